/** What rush adds to the arena: the closing edge, and the charge round a cycle. */

/** @import { Layer } from "./layer.js" */
import { SIZE } from "../game/grid.js";
import { faded } from "./rider-colours.js";

const DANGER = "#FF4D5E";
const CHARGE = "#5EE6A0";
const CHARGE_RADIUS = 35;

/**
 * @param {Layer} layer
 * @param {number} inset in pixels of the grid
 */
export function drawClosingEdge({ pen, side, density }, inset) {
    const near = (inset * side) / SIZE;
    const width = side - 2 * near;
    const outside = new Path2D();
    outside.rect(0, 0, side, side);
    outside.rect(near, near, width, width);
    pen.fillStyle = faded(DANGER, 0.25);
    pen.fill(outside, "evenodd");
    pen.strokeStyle = DANGER;
    pen.lineJoin = "miter";
    pen.lineWidth = 2 * density;
    pen.strokeRect(near - density, near - density, width + 2 * density, width + 2 * density);
}

/**
 * Draws an arc round the origin, so that a rider can read the charge without looking away from their cycle.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} charge from 0 to 1
 */
export function drawCharge(pen, charge) {
    pen.beginPath();
    pen.arc(0, 0, CHARGE_RADIUS, -Math.PI / 2, (2 * charge - 0.5) * Math.PI);
    pen.strokeStyle = faded(CHARGE, 0.7);
    pen.lineWidth = 4;
    pen.stroke();
}
