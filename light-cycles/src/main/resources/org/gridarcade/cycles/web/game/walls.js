/** @import { Wall } from "./grid.js" */
import { DX, DY, SIZE } from "./grid.js";

/** A game's walls: as straight runs to draw, and as pixels to look up. */
export class Walls {
    #pixels = new Uint8Array(SIZE * SIZE);
    /** Grows whenever a wall does, so that a picture can tell when it is out of date. */
    total = 0;

    /** @param {number} riders */
    constructor(riders) {
        /** @type {Wall[][]} */
        this.runs = Array.from({ length: riders }, () => []);
        /** @type {number[]} */
        this.lengths = this.runs.map(() => 0);
    }

    /**
     * @param {number} rider
     * @param {Wall} wall
     */
    lay(rider, wall) {
        for (let i = 0; i < wall.length; i++) {
            this.#pixels[(wall.y + DY[wall.heading] * i) * SIZE + wall.x + DX[wall.heading] * i] = 1;
        }
        extend(this.runs[rider], wall);
        this.lengths[rider] += wall.length;
        this.total += wall.length;
    }

    /**
     * Whether a pixel is a wall, or beyond the edge.
     * @param {number} x
     * @param {number} y
     */
    blocks(x, y) {
        return x < 0 || y < 0 || x >= SIZE || y >= SIZE || this.#pixels[y * SIZE + x] === 1;
    }
}

/**
 * Adds a wall to some runs, as part of the last if it carries straight on from there.
 * @param {Wall[]} runs
 * @param {Wall} wall
 */
export function extend(runs, wall) {
    const last = runs[runs.length - 1];
    if (
        last?.heading === wall.heading &&
        last.x + DX[last.heading] * last.length === wall.x &&
        last.y + DY[last.heading] * last.length === wall.y
    ) {
        last.length += wall.length;
    } else if (wall.length > 0) {
        runs.push({ ...wall });
    }
}
