/** The colours that riders are drawn in: their own, unless those are too dark to see or too alike to tell apart. */

/** @import { GameView } from "../game/game-view.js" */
/** @import { Rider } from "../game/grid.js" */
import { PALETTE } from "../game/palette.js";
import { TEAMS } from "../game/teams.js";

export const NIGHT = "#04070F";

const MIN_LIGHTNESS = 48;
const MIN_DISTANCE = 22;
const LIGHTENING_STEP = 0.04;

/**
 * The colour of each rider in a game: their team's, if there are teams.
 * @param {GameView} game
 */
export function gameColours({ riders, teams }) {
    return teams.length > 0 ? teams.map((team) => TEAMS[team].colour) : riderColours(riders);
}

/**
 * A colour for each rider, in order. Of two that clash, the earlier rider keeps theirs.
 * @param {Rider[]} riders
 */
export function riderColours(riders) {
    /** @type {string[]} */
    const taken = [];
    const kept = riders.map((rider) => {
        const colour = visible(rider.colour);
        return clearance(colour, taken) >= MIN_DISTANCE ? take(colour) : null;
    });
    return kept.map((colour) => colour ?? take(spare(taken)));

    /** @param {string} colour */
    function take(colour) {
        taken.push(colour);
        return colour;
    }
}

/**
 * The colour with an opacity.
 * @param {string} colour
 * @param {number} opacity
 */
export function faded(colour, opacity) {
    return colour + hex(255 * Math.max(0, Math.min(1, opacity)));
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
    const rgb = channels(colour);
    const [low, high] = [Math.min(...rgb), Math.max(...rgb)];
    // The hue, as how far each channel lies from the highest towards the lowest.
    const hue = rgb.map((part) => (high === low ? 0 : (high - part) / (high - low)));
    let saturation = high === 0 ? 0 : (high - low) / high;
    let brightness = high / 255;
    let lightened = colourOf(rgb);
    while (lab(lightened)[0] < MIN_LIGHTNESS) {
        if (brightness < 1) {
            brightness = Math.min(1, brightness + LIGHTENING_STEP);
        } else {
            saturation -= LIGHTENING_STEP;
        }
        lightened = colourOf(hue.map((share) => 255 * brightness * (1 - saturation * share)));
    }
    return lightened;
}

/** @param {string[]} taken */
function spare(taken) {
    const hues = Array.from({ length: 24 }, (_, step) => {
        const sectors = [5, 3, 1].map((offset) => (offset + step / 4) % 6);
        return colourOf(sectors.map((sector) => 255 * (1 - 0.85 * Math.max(0, Math.min(sector, 4 - sector, 1)))));
    });
    return [...PALETTE.keys(), ...hues]
        .map(visible)
        .reduce((best, colour) => (clearance(colour, taken) > clearance(best, taken) ? colour : best));
}

/**
 * @param {string} colour
 * @param {string[]} others
 */
function clearance(colour, others) {
    const own = lab(colour);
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
