/** The colours that riders are drawn in: their own, unless those are too dark to see or too alike to tell apart. */

/** @import { Rider } from "../game/grid.js" */
import { PALETTE } from "../game/palette.js";

export const NIGHT = "#04070F";

const MIN_LIGHTNESS = 48;
const MIN_DISTANCE = 22;

/**
 * An ink for each rider, in order. Of two that clash, the earlier rider keeps theirs.
 * @param {Rider[]} riders
 */
export function inksOf(riders) {
    /** @type {string[]} */
    const taken = [];
    const kept = riders.map(({ colour }) => {
        const ink = visible(colour);
        return clearance(ink, taken) >= MIN_DISTANCE ? take(ink) : null;
    });
    return kept.map((ink) => ink ?? take(spare(taken)));

    /** @param {string} ink */
    function take(ink) {
        taken.push(ink);
        return ink;
    }
}

/**
 * The ink, letting through what lies behind it.
 * @param {string} ink
 * @param {number} opacity
 */
export function faded(ink, opacity) {
    return ink + hex(255 * Math.max(0, Math.min(1, opacity)));
}

/**
 * A colour in CIELAB, where distance is roughly how different two colours look.
 * @param {string} colour
 */
export function lab(colour) {
    const [r, g, b] = channels(colour)
        .map((channel) => channel / 255)
        .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
    const [x, y, z] = [
        (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.95047,
        0.2126 * r + 0.7152 * g + 0.0722 * b,
        (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.08883,
    ].map((part) => (part > 0.008856 ? Math.cbrt(part) : 7.787 * part + 16 / 116));
    return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/**
 * The colour, made light enough to shine on the grid: first brighter, and if that is not enough, paler.
 * @param {string} colour
 */
function visible(colour) {
    let rgb = channels(colour);
    while (lab(colourOf(rgb))[0] < MIN_LIGHTNESS) {
        const top = Math.max(...rgb);
        const brighter = Math.min(255, top + 10);
        rgb = rgb.map((part) => (top > 0 && top < 255 ? (part / top) * brighter : Math.min(255, part + 10)));
    }
    return colourOf(rgb);
}

/** @param {string[]} taken */
function spare(taken) {
    const hues = Array.from({ length: 24 }, (_, step) => {
        const sectors = [5, 3, 1].map((offset) => (offset + step / 4) % 6);
        return colourOf(sectors.map((sector) => 255 * (1 - 0.85 * Math.max(0, Math.min(sector, 4 - sector, 1)))));
    });
    return [...PALETTE.keys(), ...hues]
        .map(visible)
        .reduce((best, ink) => (clearance(ink, taken) > clearance(best, taken) ? ink : best));
}

/**
 * @param {string} ink
 * @param {string[]} others
 */
function clearance(ink, others) {
    const own = lab(ink);
    return Math.min(...others.map((other) => Math.hypot(...lab(other).map((part, i) => part - own[i]))));
}

/** @param {string} colour */
function channels(colour) {
    return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** @param {number[]} rgb */
function colourOf(rgb) {
    return `#${rgb.map(hex).join("")}`;
}

/** @param {number} channel */
function hex(channel) {
    return Math.round(channel).toString(16).padStart(2, "0").toUpperCase();
}
