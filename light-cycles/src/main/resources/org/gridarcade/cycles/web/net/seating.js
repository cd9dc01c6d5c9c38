/** @import { Ask } from "./server-connection.js" */
/** @import { SettingsStore } from "./settings-store.js" */
import { records } from "../game/game-view.js";
import { readNextGame } from "./room-view.js";

/** @typedef {{field: "name" | "colour", reason: string}} FormError */

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {number | null} position 0 for a seat in the next game, 1 for first in line; null while in a game
 * @property {number} games the most that are still to be sat out
 */

/**
 * @typedef {object} RideOptions
 * @property {boolean} [insist] whether to take no colour but the chosen one
 * @property {() => void} [joined]
 * @property {() => void} [refused]
 */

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

/** The player's place in a room's line. What they ask for during an outage is sent when the connection is back. */
export class Seating {
    #ask;
    #profile;
    #tell;
    /** Whether the next `PLACES` is the first since the connection was made. */
    #isResuming = true;
    /** Whether a `RIDE` is unanswered, in which case there is no place yet to lose. */
    #isAsking = false;
    /** Whether a `READY` is unanswered, and so has to be said again after an outage. */
    #isSayingReady = false;
    /** Whether the player has asked to ride, and has neither stopped nor been dropped. */
    wanted = false;
    /** @type {Place | null} */
    place = null;
    /** Why the server took the player out of the line: `idle` or `kicked`. */
    dropped = "";
    /** @type {FormError | null} */
    refusal = null;

    /**
     * @param {Ask} ask
     * @param {SettingsStore} profile holds the name, and the colour if one was chosen
     * @param {(message: string) => void} tell shows the player a notice
     */
    constructor(ask, profile, tell) {
        this.#ask = ask;
        this.#profile = profile;
        this.#tell = tell;
    }

    /** The name under which the player is in line. */
    get name() {
        return this.place?.name ?? null;
    }

    /**
     * Joins the line.
     * @param {RideOptions} [options]
     */
    ride(options = {}) {
        const name = this.#profile.get("name");
        const colour = this.#profile.get("colour");
        this.refusal = name ? null : { field: "name", reason: "type a name first" };
        this.wanted = name !== "";
        this.dropped = "";
        if (this.wanted) {
            this.#request(name, colour || "any", options);
        }
    }

    ready() {
        this.#isSayingReady = true;
        this.#ask("READY", () => (this.#isSayingReady = false));
    }

    leave() {
        if (this.wanted) {
            this.#ask("LEAVE");
        }
        this.forget();
    }

    /** Forgets the place, as on moving to another room. */
    forget() {
        this.wanted = this.#isSayingReady = false;
        this.place = null;
        this.dropped = "";
    }

    /** Has the next `PLACES` checked against what the player wants, since either may have changed in an outage. */
    resume() {
        this.#isResuming = true;
    }

    /**
     * @param {string} kind
     * @param {string[]} words
     */
    apply(kind, words) {
        if (kind === "PLACES") {
            this.#placed(readPlace(words));
        } else if (kind === "NEXT" && this.#isRidingIn(words)) {
            // The game that the player was ready for has started without waiting to hear it.
            this.#isSayingReady = false;
        } else if (kind === "DROPPED" && this.wanted && words[1] !== "away") {
            this.forget();
            this.dropped = words[1];
        }
    }

    /** @param {string[]} words those of a `NEXT` notice */
    #isRidingIn(words) {
        return readNextGame(words).riders.some(({ name, state }) => name === this.name && state === "riding");
    }

    /** @param {Place | null} place */
    #placed(place) {
        if (this.#isResuming && place && !this.wanted) {
            this.#ask("LEAVE");
        } else if (this.#isResuming && !place && this.wanted) {
            const sayLost = () => this.#tell("your place was lost while you were away, so you have a new one");
            this.#isSayingReady = false;
            this.ride(this.#isAsking ? {} : { joined: sayLost });
        } else if (this.#isResuming && this.#isSayingReady) {
            this.ready();
        }
        this.#isResuming = false;
        this.place = this.wanted ? place : null;
    }

    /**
     * @param {string} name
     * @param {string} colour
     * @param {RideOptions} options
     */
    #request(name, colour, options) {
        this.#isAsking = true;
        this.#ask(`RIDE ${name} ${colour}`, ({ okay, code, words }) => {
            this.#isAsking = false;
            if (!this.wanted) {
                return;
            }
            if (okay) {
                options.joined?.();
            } else if (code === "colour-taken" && !options.insist && colour !== "any") {
                this.#request(name, "any", options);
            } else {
                this.#refuse(code, words.join(" "));
                options.refused?.();
            }
        });
    }

    /**
     * @param {string} code
     * @param {string} reason
     */
    #refuse(code, reason) {
        const field = FIELD_BY_CODE.get(code);
        this.wanted = false;
        if (field) {
            this.refusal = { field, reason };
        } else {
            this.#tell(reason);
        }
    }
}

/**
 * @param {string[]} words those of a `PLACES` notice
 * @returns {Place | null}
 */
function readPlace(words) {
    const [name, position, games] = records(words, 3)[0] ?? [];
    return name ? { name, position: position === "-" ? null : Number(position), games: Number(games) } : null;
}
