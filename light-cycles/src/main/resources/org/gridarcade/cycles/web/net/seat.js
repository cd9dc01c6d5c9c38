/** @import { Ask } from "./connection.js" */
/** @import { Memory } from "./memory.js" */
/** @import { Room } from "./room.js" */
import { freeColour } from "../game/palette.js";

/** @typedef {{field: "name" | "colour", reason: string}} Refusal */

/** The player's seat, or their wish for one, which stands until a lobby has room. */
export class Seat {
    #ask;
    #profile;
    #asking = false;
    /** @type {string[]} Colours that were refused since the lobby was last told. */
    #refusedColours = [];
    /** @type {string | null} The name under which the seat is held. */
    name = null;
    wished = false;
    /** @type {Refusal | null} */
    refusal = null;

    /**
     * @param {Ask} ask
     * @param {Memory} profile holds the name, and the colour if one was chosen
     */
    constructor(ask, profile) {
        this.#ask = ask;
        this.#profile = profile;
    }

    /** Whether the player has a seat, or nothing but a full room keeps them from one. */
    get isSettled() {
        return !this.#asking && (this.name !== null || this.wished);
    }

    /**
     * Asks for a seat now, or else in the next game. Even a full room says what is wrong with a name.
     * @param {Room} room
     * @param {boolean} insist on the chosen colour, rather than take another if that one has gone
     */
    wish(room, insist = false) {
        const name = this.#profile.get("name");
        this.refusal = name ? null : { field: "name", reason: "type a name first" };
        this.wished = name !== "" && !this.isFor(room);
        if (this.wished && !this.#asking) {
            this.#request(room, name, insist ? this.#profile.get("colour") : "");
        }
    }

    /**
     * Whether the seat is held for a game that has yet to start.
     * @param {Room} room
     */
    isFor(room) {
        return this.name !== null && (room.game?.frame ?? -1) < 0;
    }

    /** @param {Room} room */
    leave(room) {
        if (this.isFor(room) || this.#asking) {
            this.#ask("LEAVE", () => (this.name = null));
            this.name = null;
        }
        this.wished = false;
    }

    /**
     * Takes the server's word for the seat, on entering a room or coming back to it.
     * @param {string | null} name
     * @param {boolean} wanted whether to ask for one as soon as a lobby has room
     */
    resume(name, wanted) {
        this.name = name;
        this.wished = wanted;
        this.#asking = false;
    }

    /**
     * @param {Room} room one that has just told its lobby
     * @param {boolean} isNew whether a game has ended since the last, which frees every seat
     */
    lobbyTold(room, isNew) {
        this.#refusedColours = [];
        if (isNew || !room.lobby?.riders.some((rider) => rider.name === this.name)) {
            this.name = null;
        }
        if (this.wished && (this.name !== null || room.freeSeats > 0)) {
            this.wish(room);
        }
    }

    /**
     * @param {Room} room
     * @param {string} name
     * @param {string} demanded a colour, or nothing if any will do
     */
    #request(room, name, demanded) {
        const taken = [...(room.lobby?.riders ?? []).map((rider) => rider.colour), ...this.#refusedColours];
        const favourite = this.#profile.get("colour") || this.#profile.get("last-colour");
        const colour = demanded || freeColour(favourite, taken);
        this.#asking = true;
        this.#ask(`ADD USER ${name} CYCLE COLOUR ${colour}`, ({ okay, words }) => {
            const field = words.find((word) => word === "name" || word === "colour");
            this.#asking = false;
            if (okay) {
                this.name = name;
                this.wished = false;
                this.#profile.set("last-colour", colour);
            } else if (field === "colour" && !demanded && !taken.includes(colour) && this.wished) {
                // Somebody else was given it a moment sooner.
                this.#refusedColours.push(colour);
                this.#request(room, name, "");
            } else if (field) {
                this.refusal = { field, reason: words.join(" ") };
                this.wished = false;
            }
        });
    }
}
