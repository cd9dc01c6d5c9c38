/** The choice of rules and the cruising speed. Each stands on several screens, and is one remembered setting. */

/** @import { SettingsStore } from "../net/settings-store.js" */
import { MAX_SPEED } from "../game/grid.js";
import { chosenRules, cruisingSpeed, RULES } from "../net/preferences.js";
import { all, make, write } from "./dom.js";
import { capitalised } from "./words.js";

/** @type {Record<string, string>} */
const RULES_TEXT = {
    classic: "Classic: ride at your own pace.",
    rush: "Rush: short rounds, ever faster.",
};

/** @param {SettingsStore} profile */
export function addPreferenceControls(profile) {
    const input = (/** @type {string} */ key, /** @type {Record<string, string>} */ properties) => {
        const made = make("input", "");
        Object.assign(made, properties);
        made.addEventListener("input", () => {
            profile.set(key, made.value);
            showPreferences(profile);
        });
        return made;
    };
    all(".rules-choice").forEach((place, group) => {
        for (const rules of RULES) {
            const radio = input("rules", { type: "radio", name: `rules-${group}`, value: rules });
            place.append(make("label", "", radio, capitalised(rules)));
        }
    });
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
    write(".rules-text", RULES_TEXT[rules]);
    write(".cruising b", speed);
}
