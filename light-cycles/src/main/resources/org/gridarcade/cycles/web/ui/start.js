/** @import { PersonalRecords } from "../net/personal-records.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
/** @import { ServerSession } from "../net/server-session.js" */
import { PALETTE } from "../game/palette.js";
import { chosenLevel, chosenRules } from "../net/preferences.js";
import { fittingName, typedName } from "../net/rider-name.js";
import { byId, coloured, make, onSubmit, typed, write } from "./dom.js";
import { spaceText } from "./line-text.js";
import { capitalised, roomName, sentence } from "./words.js";

/** The swatch for no choice, which has the server pick. */
const ANY_COLOUR = ["", "Any free colour"];

/** The screen that asks for a name and a colour, and offers the level of bots that fits the player. */
export class StartScreen {
    #session;
    #profile;
    #records;
    #name = typed("name", HTMLInputElement);
    #ownColour = typed("own-colour", HTMLInputElement);
    #swatches;

    /**
     * @param {ServerSession} session
     * @param {SettingsStore} profile
     * @param {PersonalRecords} records
     */
    constructor(session, profile, records) {
        this.#session = session;
        this.#profile = profile;
        this.#records = records;
        this.#swatches = [ANY_COLOUR, ...PALETTE].map(([colour, label]) => {
            const swatch = coloured(make("input", "swatch"), colour);
            Object.assign(swatch, { type: "radio", name: "colour", value: colour, title: label });
            swatch.addEventListener("click", () => this.#choose("colour", colour));
            return swatch;
        });
        this.#ownColour.before(...this.#swatches);
        this.#ownColour.addEventListener("input", () => this.#choose("colour", this.#ownColour.value.toUpperCase()));
        const takeName = () => this.#choose("name", typedName(this.#name.value));
        this.#name.addEventListener("input", takeName);
        byId("name-offer").addEventListener("click", () => {
            this.#name.value = fittingName(profile.get("name"));
            takeName();
        });
        byId("level-offer").addEventListener("click", () => {
            profile.set("level", this.#fittingLevel);
            session.onChange();
        });
        onSubmit("start-form", () => {
            takeName();
            this.#name.blur();
            session.seat.ride({ insist: true });
            session.onChange();
        });
    }

    get #fittingLevel() {
        return this.#records.fittingLevel(chosenRules(this.#profile)) ?? chosenLevel(this.#profile);
    }

    /** Puts the cursor in the name, except on a touch screen, where the keyboard would cover the buttons. */
    opened() {
        this.#name.value = this.#profile.get("name");
        if (!document.documentElement.classList.contains("touch")) {
            this.#name.focus();
        }
    }

    /** @param {string} lastRoom the one that the player can return to, if any */
    show(lastRoom) {
        const { room, seat } = this.#session;
        byId("return").hidden = lastRoom === "" || lastRoom === room.code;
        write("#return", `Return to ${roomName(lastRoom)}`);
        write("#start-state", spaceText(room));
        write("#start-rules", capitalised(room.settings?.rules ?? ""));
        const taken = room.people.map((rider) => rider.colour);
        const colour = this.#profile.get("colour");
        for (const swatch of this.#swatches) {
            swatch.checked = swatch.value === colour;
            swatch.classList.toggle("taken", taken.includes(swatch.value));
        }
        coloured(this.#ownColour, colour).classList.toggle("chosen", colour !== "" && !PALETTE.has(colour));
        const name = this.#profile.get("name");
        const offer = fittingName(name);
        byId("name-offer").hidden = offer === name || offer === "";
        write("#name-offer bdi", offer);
        byId("level-offer").hidden = this.#fittingLevel === chosenLevel(this.#profile);
        write("#level-offer", `Your record suggests ${this.#fittingLevel}`);
        for (const field of ["name", "colour"]) {
            const reason = seat.refusal?.field === field ? seat.refusal.reason : "";
            write(`#${field}-refusal`, sentence(reason));
            byId(field).setAttribute("aria-invalid", String(reason !== ""));
        }
    }

    /**
     * @param {"name" | "colour"} field
     * @param {string} value
     */
    #choose(field, value) {
        this.#profile.set(field, value);
        this.#session.seat.refusal = null;
        this.#session.onChange();
    }
}
