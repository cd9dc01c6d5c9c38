/** @import { SettingsStore } from "../net/settings-store.js" */
/** @import { ServerSession } from "../net/server-session.js" */
import { freeColour, PALETTE } from "../game/palette.js";
import { byId, coloured, make, onSubmit, typed, write } from "./dom.js";
import { sentence, stateOf } from "./words.js";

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
        this.#swatches = [...PALETTE].map(([colour, label]) => {
            const swatch = coloured(make("input", "swatch"), colour);
            Object.assign(swatch, { type: "radio", name: "colour", value: colour, title: label });
            swatch.addEventListener("click", () => this.#choose("colour", colour));
            return swatch;
        });
        this.#ownColour.before(...this.#swatches);
        this.#ownColour.addEventListener("input", () => this.#choose("colour", this.#ownColour.value.toUpperCase()));
        this.#name.value = profile.get("name");
        // The protocol parts words by spaces, so a name cannot hold one.
        const takeName = () => this.#choose("name", this.#name.value.trim().replace(/\s+/g, "_"));
        this.#name.addEventListener("input", takeName);
        onSubmit("start-form", () => {
            takeName();
            this.#name.blur();
            requestSeat();
        });
    }

    show() {
        const { room, seat } = this.#session;
        write(byId("start-state"), stateOf(room));
        const taken = (room.lobby?.riders ?? []).map((rider) => rider.colour);
        const colour = this.#profile.get("colour") || freeColour(this.#profile.get("last-colour"), taken);
        for (const swatch of this.#swatches) {
            swatch.checked = swatch.value === colour;
            swatch.classList.toggle("taken", taken.includes(swatch.value));
        }
        coloured(this.#ownColour, colour).classList.toggle("chosen", !PALETTE.has(colour));
        for (const field of ["name", "colour"]) {
            const reason = seat.refusal?.field === field ? seat.refusal.reason : "";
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
        this.#session.changed();
    }
}
