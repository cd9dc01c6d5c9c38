/** The measures of the game, and the shapes of what moves in it. */

/** @typedef {"N" | "E" | "S" | "W"} Heading */
/** @typedef {{x: number, y: number, heading: Heading, speed: number, wallOn: boolean, drain: number}} Cycle */
/** @typedef {{x: number, y: number, heading: Heading, length: number}} Wall */
/** @typedef {{name: string, colour: string}} Rider */
/** @typedef {"TURN clockwise" | "TURN anticlockwise" | "GO faster" | "GO slower" | "JETWALL on" | "JETWALL off"} Command */
/** @typedef {{frame: number, command: Command}} Order */
/** @typedef {Heading | "left" | "right" | "faster" | "slower" | "wall"} Control What a key or button asks for. */

export const SIZE = 1000;
export const MAX_SPEED = 10;
export const FRAMES_PER_SECOND = 20;
export const FRAME_MILLIS = 1000 / FRAMES_PER_SECOND;

export const DX = { N: 0, E: 1, S: 0, W: -1 };
export const DY = { N: -1, E: 0, S: 1, W: 0 };

/** @type {Record<Heading, Heading>} */
export const CLOCKWISE = { N: "E", E: "S", S: "W", W: "N" };
/** @type {Record<Heading, Heading>} */
export const ANTICLOCKWISE = { N: "W", E: "N", S: "E", W: "S" };

/**
 * The cycle once it has obeyed a command.
 * @param {Cycle} cycle
 * @param {Command} command
 * @param {number} [speedFloor]
 * @returns {Cycle}
 */
export function obey(cycle, command, speedFloor = 0) {
    switch (command) {
        case "TURN clockwise":
            return { ...cycle, heading: CLOCKWISE[cycle.heading] };
        case "TURN anticlockwise":
            return { ...cycle, heading: ANTICLOCKWISE[cycle.heading] };
        case "GO faster":
            return { ...cycle, speed: Math.min(MAX_SPEED, cycle.speed + 1) };
        case "GO slower":
            return { ...cycle, speed: cycle.speed > Math.max(1, speedFloor) ? cycle.speed - 1 : cycle.speed };
        default:
            return { ...cycle, wallOn: command === "JETWALL on" };
    }
}

/**
 * @param {Cycle} from
 * @param {Cycle} to
 */
export function distance(from, to) {
    return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

/**
 * The compass direction nearest to a movement on screen.
 * @param {number} dx
 * @param {number} dy
 * @returns {Heading}
 */
export function headingOf(dx, dy) {
    if (Math.abs(dx) > Math.abs(dy)) {
        return dx > 0 ? "E" : "W";
    }
    return dy > 0 ? "S" : "N";
}

/**
 * Where a control points a cycle. Left and right are the rider's own, whichever way the cycle faces on screen.
 * @param {Heading | "left" | "right"} control
 * @param {Heading} heading
 */
export function headingFor(control, heading) {
    if (control === "left") {
        return ANTICLOCKWISE[heading];
    }
    return control === "right" ? CLOCKWISE[heading] : control;
}
