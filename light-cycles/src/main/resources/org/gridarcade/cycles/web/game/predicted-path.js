/** @import { GameView } from "./game-view.js" */
/** @import { Command, Cycle, Order, Wall } from "./grid.js" */
import { distance, DX, DY, obey } from "./grid.js";
import { extend } from "./walls.js";

/** Where a cycle is expected to go after the last confirmed frame. It waits before a wall: only the server derezzes. */
export class PredictedPath {
    #firstFrame;
    #states;

    /**
     * @param {GameView} game
     * @param {number} rider
     * @param {Order[]} orders
     * @param {number} until a time, in frames
     */
    constructor(game, rider, orders, until) {
        this.#firstFrame = Math.max(0, game.frame);
        let cycle = game.cycles[rider];
        this.#states = [cycle];
        for (let frame = this.#firstFrame + 1; frame - 1 < until; frame++) {
            const due = orders.filter((order) => order.frame === frame).map((order) => order.command);
            cycle = rideAlone(game, cycle, due, frame);
            this.#states.push(cycle);
        }
    }

    /**
     * The cycle at a time, which may be part of the way through a frame.
     * @param {number} time
     */
    at(time) {
        const cycle = this.#states[this.#index(time)];
        const short = this.#pixelsToFrameEnd(time);
        return { ...cycle, x: cycle.x - DX[cycle.heading] * short, y: cycle.y - DY[cycle.heading] * short };
    }

    /**
     * The walls that it will have added by a time.
     * @param {number} time
     */
    walls(time) {
        /** @type {Wall[]} */
        const runs = [];
        const last = this.#index(time);
        for (let i = 1; i <= last; i++) {
            const [from, to] = [this.#states[i - 1], this.#states[i]];
            const length = distance(from, to) - (i === last ? Math.ceil(this.#pixelsToFrameEnd(time)) : 0);
            if (to.wallOn) {
                extend(runs, { x: from.x, y: from.y, heading: to.heading, length });
            }
        }
        return runs;
    }

    /** @param {number} time */
    #pixelsToFrameEnd(time) {
        const index = this.#index(time);
        const pixels = index === 0 ? this.#states[0].speed : distance(this.#states[index - 1], this.#states[index]);
        return pixels * Math.max(0, this.#firstFrame + index - Math.max(0, time));
    }

    /** @param {number} time */
    #index(time) {
        return Math.max(0, Math.min(this.#states.length - 1, Math.ceil(time) - this.#firstFrame));
    }
}

/**
 * A cycle after one more frame, by the steps of the server's rules and in their order.
 * @param {GameView} game
 * @param {Cycle} before
 * @param {Command[]} commands
 * @param {number} frame
 */
function rideAlone({ rules, walls, launchFrame }, before, commands, frame) {
    const floor = rules.speedFloor(frame);
    const steered = commands.reduce((cycle, command) => obey(cycle, command, floor), before);
    const speed = Math.max(steered.speed, floor, frame >= launchFrame ? 1 : 0);
    const cycle = rules.useCharge({ ...steered, speed });
    const [dx, dy] = [DX[cycle.heading], DY[cycle.heading]];
    const isOpen = (/** @type {number} */ x, /** @type {number} */ y) =>
        rules.isInside(x, y, frame) && !walls.blocks(x, y);
    for (let step = 0; step < speed && isOpen(cycle.x + dx, cycle.y + dy); step++) {
        cycle.x += dx;
        cycle.y += dy;
    }
    return cycle;
}
