import { faded } from "./rider-colours.js";

/** The tubes of each digit, on a grid 6 wide and 8 high. */
const DIGITS = [
    "M1 0H5L6 1V7L5 8H1L0 7V1Z",
    "M1.5 2L3.5 0V8",
    "M0 0H5L6 1V3L5 4H1L0 5V8H6",
    "M0 0H5L6 1V3L5 4H2M5 4L6 5V7L5 8H0",
    "M0 0V3L1 4H6M6 0V8",
    "M6 0H0V4H5L6 5V7L5 8H0",
    "M5 0H1L0 1V7L1 8H5L6 7V5L5 4H0",
    "M0 0H6V2L2 8",
    "M1 0H5L6 1V3L5 4H1L0 3V1ZM1 4L0 5V7L1 8H5L6 7V5L5 4",
    "M1 8H5L6 7V1L5 0H1L0 1V3L1 4H6",
].map((tubes) => new Path2D(tubes));
const ADVANCE = 8.6;

/**
 * Writes a number in glowing tubes, 8 high and centred on the origin.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} number
 * @param {number} opacity
 */
export function drawNumber(pen, number, opacity) {
    const digits = [...String(number)].map((digit) => DIGITS[Number(digit)]);
    pen.lineJoin = pen.lineCap = "round";
    pen.translate(-3 - ((digits.length - 1) * ADVANCE) / 2, -4);
    for (const digit of digits) {
        for (let layer = 6; layer >= 0; layer--) {
            pen.lineWidth = 0.5 + 0.3 * layer;
            pen.strokeStyle = faded("#30D5FF", layer > 0 ? 0.045 * opacity : opacity);
            pen.stroke(digit);
        }
        pen.lineWidth = 0.2;
        pen.strokeStyle = faded("#FFFFFF", 0.8 * opacity);
        pen.stroke(digit);
        pen.translate(ADVANCE, 0);
    }
}
