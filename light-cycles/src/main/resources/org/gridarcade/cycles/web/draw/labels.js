/** @typedef {{x: number, y: number, width: number, height: number}} Box Its middle, and its size. */

/** Where a label is tried: this many of its heights from its subject, on the side that it prefers or on the other. */
const OFFSETS = [2.6, -2.6, 3.7, -3.7];

/**
 * A place for a label near its subject, inside the arena and clear of the places taken; none if there is no room.
 * @param {Box} label centred on its subject
 * @param {number} side -1 if it prefers to be above, 1 for below
 * @param {number} arenaSide
 * @param {Box[]} taken
 */
export function placeLabel({ x, y, width, height }, side, arenaSide, taken) {
    const inside = (/** @type {number} */ at, /** @type {number} */ size) =>
        Math.max(size / 2, Math.min(arenaSide - size / 2, at));
    return OFFSETS.map((offset) => {
        return { x: inside(x, width), y: inside(y + side * offset * height, 2 * height), width, height };
    }).find((box) => !taken.some((other) => overlap(box, other)));
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
    return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}
