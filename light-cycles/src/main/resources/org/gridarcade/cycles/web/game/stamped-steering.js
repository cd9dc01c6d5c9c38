/**
 * The timing of client-side prediction. The picture runs a round trip ahead of the server's frames, and each command is
 * stamped with the frame on screen, so it reaches the server just as that frame is due.
 */

import { FRAME_MILLIS } from "./grid.js";

/** A command has to reach the server this long before its frame, to allow for jitter. */
const MARGIN_FRAMES = 0.5;
const MAX_LEAD_FRAMES = 10;

/** For how many frames cycles move on when no frames arrive, before the picture waits. */
export const MAX_PREDICTED_FRAMES = 16;

/**
 * How many frames ahead of the server's latest a rider's picture runs.
 * @param {number} roundTripMillis
 */
export function leadFrames(roundTripMillis) {
    return Math.min(MAX_LEAD_FRAMES, roundTripMillis / FRAME_MILLIS + MARGIN_FRAMES);
}

/**
 * The frame for a command that is given now: the one after the last picture, unless it is too late to reach that.
 * @param {number} confirmedFrame the latest that has arrived
 * @param {number} clockTime the game's time now, in frames
 * @param {number} shownTime the time of the last picture, in frames
 */
export function nextFrame(confirmedFrame, clockTime, shownTime) {
    return Math.max(Math.round(shownTime), Math.floor(clockTime - MARGIN_FRAMES), confirmedFrame) + 1;
}
