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

/** The choice of rules and the cruising speed. Each stands on several screens, and is one remembered setting. */
export class PreferenceControls {
    #profile;
    #radios;
    #sliders;

    /** @param {SettingsStore} profile */
    constructor(profile) {
        this.#profile = profile;
        this.#radios = all(".rules-choice").flatMap((place, group) =>
            RULES.map((rules) => {
                const radio = this.#input("rules", { type: "radio", name: `rules-${group}`, value: rules });
                place.append(make("label", "", radio, capitalised(rules)));
                return radio;
            }),
        );
        this.#sliders = all(".cruising").map((place) => {
            const slider = this.#input("cruising-speed", { type: "range", min: "1", max: String(MAX_SPEED) });
            place.append(make("span", "heading", "Cruising speed"), slider, make("b", ""));
            return slider;
        });
    }

    show() {
        const rules = chosenRules(this.#profile);
        const speed = String(cruisingSpeed(this.#profile));
        this.#radios.forEach((radio) => (radio.checked = radio.value === rules));
        this.#sliders.forEach((slider) => (slider.value = speed));
        all(".rules-text").forEach((place) => write(place, RULES_TEXT[rules]));
        all(".cruising b").forEach((place) => write(place, speed));
    }

    /**
     * @param {string} key the setting that it changes
     * @param {Partial<HTMLInputElement>} properties
     */
    #input(key, properties) {
        const input = make("input", "");
        Object.assign(input, properties);
        input.addEventListener("input", () => {
            this.#profile.set(key, input.value);
            this.show();
        });
        return input;
    }
}
