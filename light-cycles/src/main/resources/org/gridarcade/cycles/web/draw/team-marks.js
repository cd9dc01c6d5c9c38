/** A team's shape, on its cycles and along its walls. */

/** @import { Cycle, Wall } from "../game/grid.js" */
/** @import { Team } from "../game/teams.js" */
import { DX, DY } from "../game/grid.js";
import { NIGHT } from "./rider-colours.js";

/** The pixels of wall from one mark to the next. */
const SPACING = 130;
const WALL_MARK_SCALE = 0.7;
/** How far behind a cycle's nose its badge is, which leaves the nose in sight. */
const BADGE_DISTANCE = 22;

/**
 * The pixels of a rider's walls that bear a mark. They stay where they are as the walls grow.
 * @param {Wall[]} runs
 */
export function markedPixels(runs) {
    const pixels = [];
    let along = SPACING / 5;
    for (const { x, y, heading, length } of runs) {
        for (; along < length; along += SPACING) {
            pixels.push({ x: x + DX[heading] * along, y: y + DY[heading] * along });
        }
        along -= length;
    }
    return pixels;
}

/**
 * Draws a mark for a wall at the origin.
 * @param {CanvasRenderingContext2D} pen
 * @param {Team} team
 */
export function drawWallMark(pen, { colour, path }) {
    pen.scale(WALL_MARK_SCALE, WALL_MARK_SCALE);
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
}

/**
 * Draws the badge of a cycle at the origin: upright, and hollow like the cycle while its wall is off.
 * @param {CanvasRenderingContext2D} pen
 * @param {Team} team
 * @param {Cycle} cycle
 */
export function drawBadge(pen, { colour, path }, { heading, wallOn }) {
    const shape = new Path2D(path);
    pen.translate(-BADGE_DISTANCE * DX[heading], -BADGE_DISTANCE * DY[heading]);
    pen.scale(1.2, 1.2);
    pen.lineJoin = "round";
    pen.lineWidth = 3;
    pen.strokeStyle = wallOn ? NIGHT : colour;
    pen.stroke(shape);
    pen.fillStyle = wallOn ? colour : NIGHT;
    pen.fill(shape);
}
