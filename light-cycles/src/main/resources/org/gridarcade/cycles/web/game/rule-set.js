/** @import { Cycle } from "./grid.js" */
import { FRAMES_PER_SECOND, MAX_SPEED, SIZE } from "./grid.js";

/** The figures in which one set of rules differs from another. Zero switches a figure off. */
export class RuleSet {
    #startSpeed;
    #speedUpFrames;
    #gapCost;
    #fullCharge;
    #edgeFrame;
    #edgeSpeed;

    /** @param {string[]} words those of a `RULES` notice */
    constructor([name, ...figures]) {
        const [startSpeed = 0, speedUpFrames = 0, gapFrames = 0, gapCost = 0, edgeFrame = 0, edgeSpeed = 0] =
            figures.map(Number);
        this.name = name;
        this.#startSpeed = startSpeed;
        this.#speedUpFrames = speedUpFrames;
        this.#gapCost = gapCost;
        this.#fullCharge = gapFrames * gapCost;
        this.#edgeFrame = edgeFrame;
        this.#edgeSpeed = edgeSpeed;
    }

    /** Whether having the wall off drains a charge. */
    get hasCharge() {
        return this.#fullCharge > 0;
    }

    /**
     * The lowest speed in a frame; 0 while a cycle may be parked.
     * @param {number} frame
     */
    speedFloor(frame) {
        const rises = this.#startSpeed && this.#speedUpFrames && Math.floor(Math.max(0, frame) / this.#speedUpFrames);
        return Math.min(MAX_SPEED, this.#startSpeed + rises);
    }

    /**
     * What is left of a cycle's charge, from 0 to 1.
     * @param {Cycle} cycle
     */
    charge({ drain }) {
        return this.hasCharge ? 1 - drain / this.#fullCharge : 1;
    }

    /**
     * A cycle once it has paid for a frame. A wall that the charge cannot keep off comes on, and stays on.
     * @param {Cycle} cycle
     * @returns {Cycle}
     */
    useCharge(cycle) {
        if (!this.hasCharge) {
            return cycle;
        }
        const wallOn = cycle.wallOn || cycle.drain + this.#gapCost > this.#fullCharge;
        return { ...cycle, wallOn, drain: wallOn ? Math.max(0, cycle.drain - 1) : cycle.drain + this.#gapCost };
    }

    /**
     * How many pixels the edge has closed in by a frame, on each of the four sides.
     * @param {number} frame
     */
    edgeInset(frame) {
        const closingFrames = this.#edgeFrame && Math.max(0, frame - this.#edgeFrame);
        return Math.min(SIZE / 2, Math.floor((closingFrames * this.#edgeSpeed) / FRAMES_PER_SECOND));
    }

    /**
     * Whether a pixel is within the edge in a frame. To enter any other is fatal.
     * @param {number} x
     * @param {number} y
     * @param {number} frame
     */
    isInside(x, y, frame) {
        const inset = this.edgeInset(frame);
        return Math.min(x, y) >= inset && Math.max(x, y) < SIZE - inset;
    }
}

export const CLASSIC = new RuleSet(["classic"]);
