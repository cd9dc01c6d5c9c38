/** Draws a cycle at the origin. The tip of its nose is the pixel that it stands on, and the only part that can hit. */

/** @import { Figure } from "../game/predicted-game.js" */
import { DX, DY } from "../game/grid.js";
import { faded, NIGHT } from "./rider-colours.js";

const HULL = new Path2D("M0 0Q-5-4.2-19-5L-16 0L-19 5Q-5 4.2 0 0Z");
const RING = 23;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Figure} figure
 * @param {string} colour
 * @param {number} seconds for what pulses
 */
export function drawCycle(pen, { cycle, own }, colour, seconds) {
    halo(pen, 26, colour, 0.4);
    if (own) {
        ring(pen, RING, 2, faded("#FFFFFF", 0.85));
    }
    if (own && cycle.speed === 0) {
        // Rings that close in lead the eye to the cycle.
        for (const closed of [(seconds / 1.2) % 1, (seconds / 1.2 + 0.5) % 1]) {
            ring(pen, RING + 60 * (1 - closed), 2.5, faded(colour, 0.9 * closed));
        }
    }
    pen.rotate(Math.atan2(DY[cycle.heading], DX[cycle.heading]));
    pen.lineJoin = pen.lineCap = "round";
    pen.lineWidth = 1.1;
    pen.fillStyle = cycle.wallOn ? colour : NIGHT;
    pen.strokeStyle = cycle.wallOn ? faded("#FFFFFF", 0.85) : colour;
    pen.fill(HULL);
    pen.stroke(HULL);
    pen.fillStyle = cycle.wallOn ? NIGHT : colour;
    pen.beginPath();
    pen.ellipse(-10, 0, 4, 1.5, 0, 0, 2 * Math.PI);
    pen.fill();
    if (cycle.speed === 0) {
        pen.lineWidth = 2;
        for (let i = 0; i < 3; i++) {
            pen.strokeStyle = faded(colour, 1 - 0.75 * ((seconds / 0.75 + 1 - i / 3) % 1));
            pen.stroke(new Path2D(`M${29 + 9 * i} -5l5 5l-5 5`));
        }
    }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} radius
 * @param {string} colour
 * @param {number} opacity at the centre
 */
export function halo(pen, radius, colour, opacity) {
    const light = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    light.addColorStop(0, faded(colour, opacity));
    light.addColorStop(0.45, faded(colour, opacity / 4));
    light.addColorStop(1, faded(colour, 0));
    pen.fillStyle = light;
    pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} radius
 * @param {number} width
 * @param {string} colour
 */
export function ring(pen, radius, width, colour) {
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.stroke();
}
