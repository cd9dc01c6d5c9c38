/** @import { Ask } from "./server-connection.js" */
/** @import { SettingsStore } from "./settings-store.js" */
/** @import { RoomView } from "./room-view.js" */
import { freeColour } from "../game/palette.js";

/** @typedef {{field: "name" | "colour", reason: string}} FormError */

/**
 * The refusals that the player has to put right, and where. A malformed request comes from a name of several words.
 * @type {Map<string, FormError["field"]>}
 */
const FIELD_BY_CODE = new Map([
    ["bad-request", "name"],
    ["bad-name", "name"],
    ["name-taken", "name"],
    ["bad-colour", "colour"],
    ["colour-taken", "colour"],
]);

/** Gets the player a seat as soon as one is free, and remembers the one that they hold. */
export class Seating {
    #ask;
    #profile;
    #asking = false;
    /** @type {string[]} Colours that were refused since the last `LOBBY` notice. */
    #refusedColours = [];
    /** @type {string | null} The name under which the seat is held. */
    name = null;
    wanted = false;
    /** @type {FormError | null} */
    refusal = null;

    /**
     * @param {Ask} ask
     * @param {SettingsStore} profile holds the name, and the colour if one was chosen
     */
    constructor(ask, profile) {
        this.#ask = ask;
        this.#profile = profile;
    }

    /** Whether the player has a seat, or nothing but a full room keeps them from one. */
    get isSettled() {
        return !this.#asking && (this.name !== null || this.wanted);
    }

    /**
     * Asks for a seat now, or else in the next game. Even a full room says what is wrong with a name.
     * @param {RoomView} room
     * @param {boolean} insist on the chosen colour, rather than take another if that one has gone
     */
    want(room, insist = false) {
        const name = this.#profile.get("name");
        this.refusal = name ? null : { field: "name", reason: "type a name first" };
        this.wanted = name !== "" && !this.isFor(room);
        if (this.wanted && !this.#asking) {
            this.#request(room, name, insist ? this.#profile.get("colour") : "");
        }
    }

    /**
     * Whether the seat is held for a game that has yet to start.
     * @param {RoomView} room
     */
    isFor(room) {
        return this.name !== null && (room.game?.frame ?? -1) < 0;
    }

    /** @param {RoomView} room */
    leave(room) {
        if (this.isFor(room) || this.#asking) {
            this.#ask("LEAVE", () => (this.name = null));
            this.name = null;
        }
        this.wanted = false;
    }

    /**
     * Adopts the seat that the server reports, on entering a room or coming back to it.
     * @param {string | null} name
     * @param {boolean} wanted whether to ask for one as soon as a lobby has room
     */
    resume(name, wanted) {
        this.name = name;
        this.wanted = wanted;
        this.#asking = false;
    }

    /**
     * @param {RoomView} room one whose `LOBBY` notice has just arrived
     * @param {boolean} isNew whether a game has ended since the last, which frees every seat
     */
    lobbyChanged(room, isNew) {
        this.#refusedColours = [];
        if (isNew || !room.lobby?.riders.some((rider) => rider.name === this.name)) {
            this.name = null;
        }
        if (this.wanted && (this.name !== null || room.freeSeats > 0)) {
            this.want(room);
        }
    }

    /**
     * @param {RoomView} room
     * @param {string} name
     * @param {string} demanded a colour, or nothing if any will do
     */
    #request(room, name, demanded) {
        const taken = [...(room.lobby?.riders ?? []).map((rider) => rider.colour), ...this.#refusedColours];
        const favourite = this.#profile.get("colour") || this.#profile.get("last-colour");
        const colour = demanded || freeColour(favourite, taken);
        this.#asking = true;
        this.#ask(`ADD USER ${name} CYCLE COLOUR ${colour}`, ({ okay, code, words }) => {
            const field = FIELD_BY_CODE.get(code);
            this.#asking = false;
            if (okay) {
                this.name = name;
                this.wanted = false;
                this.#profile.set("last-colour", colour);
            } else if (code === "colour-taken" && !demanded && !taken.includes(colour) && this.wanted) {
                // Somebody else was given it a moment sooner.
                this.#refusedColours.push(colour);
                this.#request(room, name, "");
            } else if (field) {
                this.refusal = { field, reason: words.join(" ") };
                this.wanted = false;
            }
        });
    }
}
