/** @import { SettingsStore } from "../net/settings-store.js" */
/** @import { ServerSession } from "../net/server-session.js" */
import { PALETTE } from "../game/palette.js";
import { all, byId, coloured, make, onSubmit, typed, write } from "./dom.js";
import { spaceText } from "./line-text.js";
import { isTooLong } from "./name-length.js";
import { capitalised, sentence } from "./words.js";

/** The swatch for no choice, which has the server pick. */
const ANY_COLOUR = ["", "Any free colour"];

/** The screen that asks for a name and a colour. */
export class StartScreen {
    #session;
    #profile;
    #name = typed("name", HTMLInputElement);
    #ownColour = typed("own-colour", HTMLInputElement);
    #swatches;

    /**
     * @param {ServerSession} session
     * @param {SettingsStore} profile
     * @param {() => void} requestSeat
     */
    constructor(session, profile, requestSeat) {
        this.#session = session;
        this.#profile = profile;
        this.#swatches = [ANY_COLOUR, ...PALETTE].map(([colour, label]) => {
            const swatch = coloured(make("input", "swatch"), colour);
            Object.assign(swatch, { type: "radio", name: "colour", value: colour, title: label });
            swatch.addEventListener("click", () => this.#choose("colour", colour));
            return swatch;
        });
        this.#ownColour.before(...this.#swatches);
        this.#ownColour.addEventListener("input", () => this.#choose("colour", this.#ownColour.value.toUpperCase()));
        // The protocol parts words by spaces, so a name cannot hold one.
        const takeName = () => this.#choose("name", this.#name.value.trim().replace(/\s+/g, "_"));
        this.#name.addEventListener("input", takeName);
        onSubmit("start-form", () => {
            takeName();
            this.#name.blur();
            requestSeat();
        });
    }

    /** Puts the cursor in the name, except on a touch screen, where the keyboard would cover the buttons. */
    opened() {
        this.#name.value = this.#profile.get("name");
        if (!document.documentElement.classList.contains("touch")) {
            this.#name.focus();
        }
    }

    show() {
        const { room, seat } = this.#session;
        write(byId("start-state"), spaceText(room));
        write(byId("start-rules"), capitalised(room.settings?.rules ?? ""));
        const taken = room.people.map((rider) => rider.colour);
        const colour = this.#profile.get("colour");
        for (const swatch of this.#swatches) {
            swatch.checked = swatch.value === colour;
            swatch.classList.toggle("taken", taken.includes(swatch.value));
        }
        coloured(this.#ownColour, colour).classList.toggle("chosen", colour !== "" && !PALETTE.has(colour));
        const tooLong = isTooLong(this.#profile.get("name"));
        all("#start-form button").forEach((button) => button.toggleAttribute("disabled", tooLong));
        const refusal = tooLong ? { field: "name", reason: "too long" } : seat.refusal;
        for (const field of ["name", "colour"]) {
            const reason = refusal?.field === field ? refusal.reason : "";
            write(byId(`${field}-refusal`), sentence(reason));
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
        // Shown at once: Enter may come before the next picture, and a disabled button would swallow it.
        this.show();
    }
}
