/** How teams look, the same as in the window. Each has a shape as well as a hue, so that nothing rests on hue alone. */

import { PALETTE } from "./palette.js";

/**
 * @typedef {object} Team
 * @property {string} name
 * @property {string} colour
 * @property {string} symbol its shape as text
 * @property {string} path its shape for `Path2D` or SVG, within the view box `-10 -10 20 20`
 */

const HUES = [...PALETTE.keys()];

/** @type {Team[]} By the number that the server gives a team. */
export const TEAMS = [
    ["Circles", "●", "M-8 0A8 8 0 1 0 8 0A8 8 0 1 0-8 0Z"],
    ["Squares", "■", "M-7-7H7V7H-7Z"],
    ["Triangles", "▲", "M0-9.5L9.5 7H-9.5Z"],
    ["Diamonds", "◆", "M0-10L7 0L0 10L-7 0Z"],
    ["Stars", "★", "M0-10L2.5-3L10-2.7L4 1.8L6.2 9L0 4.8L-6.2 9L-4 1.8L-10-2.7L-2.5-3Z"],
].map(([name, symbol, path], team) => ({ name, colour: HUES[team], symbol, path }));
