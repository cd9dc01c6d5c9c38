/** @import { SettingsStore } from "../net/settings-store.js" */
/** @import { GameView } from "./game-view.js" */
/** @import { Cycle } from "./grid.js" */

/**
 * @typedef {object} Notes
 * @property {string} [name] the player's, once they have pressed a control
 * @property {{cycle: Cycle, setsOff: boolean} | null} [choice] from the countdown, until the server has taken it
 * @property {boolean} [hasChosenSpeed]
 * @property {RecordEntry} [entry]
 */

/**
 * @typedef {object} RecordEntry How a game stands in the player's record.
 * @property {string} level
 * @property {number} streakBefore
 * @property {boolean} isFinal whether its result is in
 * @property {boolean} isLongestWall
 */

/**
 * What the page knows of the player's ride and the server does not. It outlasts a reload or a lost connection, after
 * which the server tells the game afresh. Games have no number, so one is known by where its riders started.
 */
export class RideNotes {
    #game;
    #store;

    /**
     * @param {GameView} game
     * @param {SettingsStore} store holds the notes of one game
     */
    constructor(game, store) {
        this.#game = game;
        this.#store = store;
    }

    /** @returns {Notes} empty if those stored are about another game */
    read() {
        const { starts, frame, ...notes } = this.#store.getObject("ride");
        // One match is enough: a rider who sets off with the wall off leaves no sign of their start.
        const isSame = this.#starts().some((start, rider) => start === starts?.[rider]);
        // A server with a fixed seed repeats its starts, but a game never goes back.
        return isSame && frame <= this.#game.frame ? notes : {};
    }

    /** @param {Notes} changes */
    write(changes) {
        // Before its first count or frame, a game may still lack the walls that it is known by.
        const { countdown, frame } = this.#game;
        if (countdown > 0 || frame >= 0) {
            this.#store.set("ride", JSON.stringify({ ...this.read(), ...changes, starts: this.#starts(), frame }));
        }
    }

    #starts() {
        const { riders, walls, cycles } = this.#game;
        return riders.map(({ name }, rider) => {
            const { x, y } = walls.runs[rider][0] ?? cycles[rider];
            return `${name},${x},${y}`;
        });
    }
}
