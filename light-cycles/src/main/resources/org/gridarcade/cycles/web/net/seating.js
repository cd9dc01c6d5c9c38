/** @import { ServerSession } from "./server-session.js" */
/** @import { SettingsStore } from "./settings-store.js" */
import { records } from "../game/game-view.js";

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

/** The player's place in a room's line. One that lapses during an outage is asked for again. */
export class Seating {
    #session;
    #profile;
    /** @type {Place | null} */
    #place = null;
    /** Whether the player is in line or has asked to be, and has neither stopped nor been dropped. */
    wanted = false;
    /** Whether the server took the player out of the line for not steering. */
    wasIdle = false;
    /** @type {{field: string, reason: string} | null} What the player has to put right: the name or the colour. */
    refusal = null;

    /**
     * @param {ServerSession} session
     * @param {SettingsStore} profile holds the name, and the colour if one was chosen
     */
    constructor(session, profile) {
        this.#session = session;
        this.#profile = profile;
    }

    get place() {
        return this.wanted ? this.#place : null;
    }

    /** The name under which the player is in line. */
    get name() {
        return this.place?.name ?? null;
    }

    /**
     * Joins the line.
     * @param {RideOptions} [options]
     */
    ride(options = {}, colour = this.#profile.get("colour") || "any") {
        const name = this.#profile.get("name");
        this.refusal = name ? null : { field: "name", reason: "type a name first" };
        this.wanted = name !== "";
        this.wasIdle = false;
        if (!this.wanted) {
            return;
        }
        this.#session.send(`RIDE ${name} ${colour}`, options.joined, (reason, code) => {
            if (code === "colour-taken" && this.wanted && !options.insist && colour !== "any") {
                this.ride(options, "any");
                return;
            }
            const field = /name|colour/.exec(code)?.[0];
            this.wanted = false;
            this.refusal = field ? { field, reason } : null;
            if (!field) {
                this.#session.onMessage(reason);
            }
            options.refused?.();
        });
    }

    leave() {
        this.wanted = this.wasIdle = false;
        this.#session.send("LEAVE");
    }

    /** Forgets the place, as on moving to another room. */
    forget() {
        this.wanted = this.wasIdle = false;
        this.#place = null;
    }

    /**
     * @param {string} kind
     * @param {string[]} words
     */
    apply(kind, words) {
        if (kind === "DROPPED" && words[1] !== "away") {
            this.forget();
            this.wasIdle = words[1] === "idle";
        } else if (kind === "PLACES") {
            const [name, position, games] = records(words, 3)[0] ?? [];
            this.#place = name ? { name, position: position === "-" ? null : +position, games: +games } : null;
            if (this.#session.isMoving || this.#session.outbox.has(/^(RIDE|LEAVE)/)) {
                // The place is about to change.
            } else if (this.#place) {
                this.wanted = true;
            } else if (this.wanted) {
                const message = "your place was lost while you were away, so you have a new one";
                this.ride({ joined: () => this.#session.prediction?.isSteering || this.#session.onMessage(message) });
            }
        }
    }
}
