/** @import { Wall } from "../game/grid.js" */
import { DX, DY, SIZE } from "../game/grid.js";
import { faded } from "./rider-colours.js";

/** A denser screen would cost a phone twice the work, for no difference that shows. */
const MAX_DENSITY = 2;
/** The width of each layer of a wall's glow, in widths of its core, and its opacity. */
const GLOW = [
    [9, 0.05],
    [5.5, 0.08],
    [3, 0.17],
];

/** A canvas that covers the grid. It is drawn on in the screen's pixels, so that a wall's core stays sharp. */
export class Layer {
    #canvas;
    /** Canvas pixels to a CSS pixel. */
    density = 1;

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.#canvas = canvas;
        this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    }

    get side() {
        return this.#canvas.width;
    }

    /** Follows the size of the page, and tells whether that has changed. */
    fit() {
        this.density = Math.min(MAX_DENSITY, devicePixelRatio);
        const side = Math.round(this.#canvas.clientWidth * this.density);
        const changed = side !== this.side;
        if (changed) {
            this.#canvas.width = this.#canvas.height = side;
        }
        return changed;
    }

    clear() {
        this.pen.clearRect(0, 0, this.side, this.side);
    }

    /**
     * Where the middle of a grid pixel is.
     * @param {number} coordinate
     */
    place(coordinate) {
        return ((coordinate + 0.5) * this.side) / SIZE;
    }

    /**
     * Draws every glow before any core, so that no rider's glow dims another's wall.
     * @param {{walls: Wall[], colour: string}[]} trails
     */
    drawWalls(trails) {
        const { pen } = this;
        const core = Math.max(1, Math.round(Math.max(this.density, this.side / SIZE)));
        const paths = trails.map(({ walls, colour }) => ({ path: this.#trace(walls, core), colour }));
        pen.lineJoin = "miter";
        for (const [width, opacity] of [...GLOW, [1, 1]]) {
            pen.lineWidth = width * core;
            pen.lineCap = width === 1 ? "square" : "butt";
            for (const { path, colour } of paths) {
                pen.strokeStyle = faded(colour, opacity);
                pen.stroke(path);
            }
        }
    }

    /**
     * @param {Wall[]} walls
     * @param {number} core its width
     */
    #trace(walls, core) {
        const snap = (/** @type {number} */ at) => Math.round(this.place(at) - core / 2) + core / 2;
        const path = new Path2D();
        let joined = false;
        walls.forEach(({ x, y, heading, length }, i) => {
            if (!joined) {
                path.moveTo(snap(x), snap(y));
            }
            // A run ends a pixel short of the corner on which the next begins.
            const next = walls[i + 1];
            joined = next?.x === x + DX[heading] * length && next.y === y + DY[heading] * length;
            const reach = joined ? length : length - 1;
            // A line of no length would not be drawn at all.
            path.lineTo(snap(x + DX[heading] * reach) + (joined ? 0 : 0.01), snap(y + DY[heading] * reach));
        });
        return path;
    }
}
