/** @import { Ask } from "../net/server-connection.js" */
/** @import { GameView } from "./game-view.js" */
/** @import { Control, Cycle, Wall } from "./grid.js" */
import { SettingsStore } from "../net/settings-store.js";
import { RideNotes } from "./ride-notes.js";
import { PredictedPath } from "./predicted-path.js";
import { FrameClock } from "./frame-clock.js";
import { CycleController } from "./cycle-controller.js";
import { leadFrames, MAX_PREDICTED_FRAMES, nextFrame } from "./stamped-steering.js";

/** @typedef {{rider: number, own: boolean, cycle: Cycle, walls: Wall[]}} Figure A cycle, and its unconfirmed walls. */

/** The share of a prediction error that is left on screen after one frame. */
const ERROR_LEFT_PER_FRAME = 0.45;
const MAX_EASED_FRAMES = 4;
const NEGLIGIBLE_PIXELS = 0.25;

/** One game as this page plays or watches it: its clock, the cycle that it steers, and what to draw. */
export class PredictedGame {
    #clock = new FrameClock();
    #controller;
    #shownTime = -Infinity;
    /** @type {Figure[]} */
    figures = [];

    /**
     * @param {GameView} game
     * @param {string | null} name the player's, if they have a seat
     * @param {Ask} ask
     * @param {() => number} [cruisingSpeed] what setting off brings the player up to
     * @param {SettingsStore} [store] keeps the notes on the player's ride
     */
    constructor(game, name, ask, cruisingSpeed = () => 1, store = new SettingsStore()) {
        this.game = game;
        this.notes = new RideNotes(game, store);
        /** The player's number; -1 for a spectator. */
        this.own = game.riders.findIndex((rider) => rider.name === name);
        this.#controller = this.own < 0 ? null : new CycleController(game, this.own, ask, cruisingSpeed, this.notes);
    }

    /** Whether the player has a cycle to steer, now or when the countdown ends. */
    get isSteering() {
        return this.game.isRiding(this.own) && !this.game.outcome;
    }

    /** The frame that the last picture lies in. */
    get shownFrame() {
        return Math.max(this.game.frame, Math.ceil(this.#shownTime));
    }

    /** @param {Control} control */
    press(control) {
        this.#controller?.press(control, this.#nextFrame());
    }

    /** @param {number} now in milliseconds */
    frameArrived(now) {
        this.#clock.frameArrived(this.game.frame, now);
        this.#controller?.frameArrived(this.#nextFrame());
    }

    /**
     * Advances the clock.
     * @param {number} now in milliseconds
     * @param {number} roundTripMillis
     */
    tick(now, roundTripMillis) {
        this.#clock.tick(now, this.#controller ? leadFrames(roundTripMillis) : 0);
    }

    /** Moves the figures to the clock's time. Commands take effect where they then show the cycle. */
    updateFigures() {
        const { game } = this;
        const before = this.#shownTime;
        this.#shownTime = Math.max(game.frame, this.#time());
        this.figures = [...game.riders.keys()]
            .filter((rider) => game.isRiding(rider))
            .map((rider) => this.#figure(rider, before));
    }

    #time() {
        return Math.min(this.#clock.time, this.game.frame + (this.game.outcome ? 0 : MAX_PREDICTED_FRAMES));
    }

    /** The frame that starts on the pixel where the player sees their cycle. */
    #nextFrame() {
        return nextFrame(this.game.frame, this.#time(), this.#shownTime);
    }

    /**
     * @param {number} rider
     * @param {number} before the time of the last picture
     * @returns {Figure}
     */
    #figure(rider, before) {
        const controller = rider === this.own ? this.#controller : null;
        const path = new PredictedPath(this.game, rider, controller?.orders ?? [], this.#shownTime);
        const cycle = { ...(controller?.countdownChoice?.cycle ?? path.at(this.#shownTime)) };

        // A cycle glides from where it was drawn to where it turns out to be, instead of jumping.
        const drawn = this.figures.find((figure) => figure.rider === rider)?.cycle;
        const elapsed = this.#shownTime - before;
        if (drawn && elapsed >= 0 && elapsed <= MAX_EASED_FRAMES && !this.game.outcome) {
            const truth = path.at(before);
            cycle.x += remainingError(drawn.x - truth.x, elapsed);
            cycle.y += remainingError(drawn.y - truth.y, elapsed);
        }
        return { rider, own: rider === this.own, cycle, walls: path.walls(this.#shownTime) };
    }
}

/**
 * @param {number} pixels a prediction error
 * @param {number} frames the time since it was on screen
 */
function remainingError(pixels, frames) {
    const left = pixels * ERROR_LEFT_PER_FRAME ** frames;
    return Math.abs(left) < NEGLIGIBLE_PIXELS ? 0 : left;
}
