/** The rules, the bots' level and the cruising speed. Each stands on several screens, and is one remembered setting. */

/** @import { SettingsStore } from "../net/settings-store.js" */
import { MAX_SPEED } from "../game/grid.js";
import { chosenLevel, chosenRules, cruisingSpeed, LEVELS, RULES } from "../net/preferences.js";
import { all, make, typed, write } from "./dom.js";
import { capitalised } from "./words.js";

/** @type {Record<string, string>} */
const RULES_TEXT = {
    classic: "Classic: ride at your own pace.",
    rush: "Rush: short rounds, ever faster.",
};

/**
 * @param {SettingsStore} profile
 * @param {() => void} onChange
 */
export function addPreferenceControls(profile, onChange) {
    const input = (/** @type {string} */ key, /** @type {Record<string, string>} */ properties) => {
        const made = make("input", "");
        Object.assign(made, properties);
        made.addEventListener("input", () => {
            profile.set(key, made.value);
            onChange();
        });
        return made;
    };
    all(".rules-choice").forEach((place, group) => {
        for (const rules of RULES) {
            const radio = input("rules", { type: "radio", name: `rules-${group}`, value: rules });
            place.append(make("label", "", radio, capitalised(rules)));
        }
    });
    for (const select of levelChoices()) {
        select.append(...LEVELS.map((level) => new Option(capitalised(level), level)));
        select.addEventListener("change", () => {
            profile.set("level", select.value);
            onChange();
        });
    }
    for (const place of all(".cruising")) {
        const slider = input("cruising-speed", { type: "range", min: "1", max: String(MAX_SPEED) });
        place.append(make("span", "heading", "Cruising speed"), slider, make("b", ""));
    }
}

/** @param {SettingsStore} profile */
export function showPreferences(profile) {
    const rules = chosenRules(profile);
    const speed = String(cruisingSpeed(profile));
    all(`.rules-choice [value=${rules}]`).forEach((radio) => Object.assign(radio, { checked: true }));
    all(".cruising input").forEach((slider) => Object.assign(slider, { value: speed }));
    for (const select of levelChoices().filter(({ value }) => value !== chosenLevel(profile))) {
        select.value = chosenLevel(profile);
    }
    write(".rules-text", RULES_TEXT[rules]);
    write(".cruising b", speed);
}

function levelChoices() {
    return ["solo-level", "vote-level"].map((id) => typed(id, HTMLSelectElement));
}
