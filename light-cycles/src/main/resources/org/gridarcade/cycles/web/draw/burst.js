import { halo, ring } from "./cycle.js";
import { faded } from "./rider-colours.js";

const SECONDS = 1.1;
const SHARDS = 36;
/** Turning by this much spreads any number of shards evenly. */
const GOLDEN_ANGLE = 2.39996;
const CROSS = new Path2D("M-4-4L4 4M4-4L-4 4");

/**
 * Draws a derez at the origin: a burst of pixels, which leaves a small cross.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} age in seconds
 */
export function drawBurst(pen, colour, age) {
    pen.lineWidth = 1.5;
    pen.strokeStyle = faded(colour, 0.7);
    pen.stroke(CROSS);
    if (age < SECONDS) {
        const left = 1 - age / SECONDS;
        const spread = 1 - left ** 3;
        halo(pen, 70, colour, left ** 2);
        ring(pen, 60 * spread, 3 * left, faded(colour, left));
        for (let shard = 0; shard < SHARDS; shard++) {
            const reach = spread * (12 + ((shard * 29) % 70));
            const side = (2 + (shard % 4)) * left;
            pen.fillStyle = faded(shard % 3 === 0 ? "#FFFFFF" : colour, 2 * left);
            pen.fillRect(reach * Math.cos(shard * GOLDEN_ANGLE), reach * Math.sin(shard * GOLDEN_ANGLE), side, side);
        }
    }
}
