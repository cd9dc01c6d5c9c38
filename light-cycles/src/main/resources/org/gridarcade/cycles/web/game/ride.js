/** @import { Ask } from "../net/connection.js" */
/** @import { Game } from "./game.js" */
/** @import { Control, Cycle, Wall } from "./grid.js" */
import { Course } from "./course.js";
import { FrameClock } from "./frame-clock.js";
import { FRAME_MILLIS } from "./grid.js";
import { Helm } from "./helm.js";

/** @typedef {{rider: number, own: boolean, cycle: Cycle, walls: Wall[]}} Figure A cycle, and its unconfirmed walls. */

/** A turn has to reach the server this long before its frame, to allow for jitter. */
const MARGIN_FRAMES = 0.5;
const MAX_LEAD_FRAMES = 10;
/** When the news stops, cycles are carried on for this long, and then the picture waits. */
const MAX_PREDICTED_FRAMES = 16;
/** The share of a wrong guess that is left on screen after one frame. */
const ERROR_LEFT_PER_FRAME = 0.45;
const MAX_EASED_FRAMES = 4;

/** One game as this page plays or watches it: its clock, the cycle that it steers, and what to draw. */
export class Ride {
    #clock = new FrameClock();
    #helm;
    #shown = -Infinity;
    /** @type {Figure[]} */
    figures = [];

    /**
     * @param {Game} game
     * @param {string | null} name the player's, if they have a seat
     * @param {Ask} ask
     */
    constructor(game, name, ask) {
        this.game = game;
        /** The player's number; -1 for a spectator. */
        this.own = game.riders.findIndex((rider) => rider.name === name);
        this.#helm = this.own < 0 ? null : new Helm(game, this.own, ask);
    }

    /** Whether the player has a cycle to steer, now or when the countdown ends. */
    get isSteering() {
        return this.game.isRiding(this.own) && !this.game.outcome;
    }

    /** @param {Control} control */
    press(control) {
        this.#helm?.press(control, this.#nextFrame());
    }

    /** @param {number} now in milliseconds */
    frameArrived(now) {
        this.#clock.heard(this.game.frame, now);
        this.#helm?.frameArrived(this.#nextFrame());
    }

    /**
     * Moves the figures on. They run a round trip ahead of the news, so a command arrives just as its frame is due.
     * @param {number} now in milliseconds
     * @param {number} roundTripMillis
     */
    tick(now, roundTripMillis) {
        const { game } = this;
        const lead = Math.min(MAX_LEAD_FRAMES, roundTripMillis / FRAME_MILLIS + MARGIN_FRAMES);
        this.#clock.tick(now, this.#helm ? lead : 0);
        const before = this.#shown;
        const furthest = game.frame + (game.outcome ? 0 : MAX_PREDICTED_FRAMES);
        this.#shown = Math.max(game.frame, Math.min(this.#clock.time, furthest));
        this.figures = [...game.riders.keys()]
            .filter((rider) => game.isRiding(rider))
            .map((rider) => this.#figure(rider, before));
    }

    /** The frame that starts on the pixel where the player sees their cycle. */
    #nextFrame() {
        return Math.max(Math.round(this.#shown), this.game.frame) + 1;
    }

    /**
     * @param {number} rider
     * @param {number} before the time of the last picture
     * @returns {Figure}
     */
    #figure(rider, before) {
        const helm = rider === this.own ? this.#helm : null;
        const course = new Course(this.game, rider, helm?.orders ?? [], this.#shown);
        const cycle = course.at(this.#shown);
        cycle.heading = helm?.chosenEarly ?? cycle.heading;

        // A cycle glides from where it was drawn to where it turns out to be, instead of jumping.
        const drawn = this.figures.find((figure) => figure.rider === rider)?.cycle;
        const elapsed = this.#shown - before;
        if (drawn && elapsed >= 0 && elapsed <= MAX_EASED_FRAMES && !this.game.outcome) {
            const truth = course.at(before);
            cycle.x += (drawn.x - truth.x) * ERROR_LEFT_PER_FRAME ** elapsed;
            cycle.y += (drawn.y - truth.y) * ERROR_LEFT_PER_FRAME ** elapsed;
        }
        return { rider, own: rider === this.own, cycle, walls: course.walls(this.#shown) };
    }
}
