/** @import { Derez } from "../game/game-view.js" */
/** @import { PredictedGame } from "../game/predicted-game.js" */
import { FRAMES_PER_SECOND, SIZE } from "../game/grid.js";
import { drawBurst } from "./burst.js";
import { drawCycle } from "./cycle.js";
import { faded, riderColours, NIGHT } from "./rider-colours.js";
import { Layer } from "./layer.js";
import { drawNumber } from "./neon.js";
import { drawCharge, drawClosingEdge } from "./rush.js";

/** On a small screen, cycles and lettering are drawn larger than to scale: at least this many CSS pixels to a unit. */
const MIN_ZOOM = 0.7;
const NAMED_FRAMES = 3 * FRAMES_PER_SECOND;
/** With fewer CSS pixels of the arena's side to a rider, their names would cover the cycles. */
const MIN_SIDE_PER_NAME = 40;
const CAPTION_SECONDS = 2.5;

/** The picture of a game. Confirmed walls have a canvas of their own, which is redrawn only when they grow. */
export class Arena {
    #settled;
    #live;
    /** @type {PredictedGame | null} */
    #prediction = null;
    /** @type {string[]} */
    #colours = [];
    #wallsDrawn = -1;
    /** @type {Map<Derez, number>} When each was first drawn, in seconds. */
    #bursts = new Map();
    #calm = matchMedia("(prefers-reduced-motion: reduce)");

    /**
     * @param {HTMLCanvasElement} settled
     * @param {HTMLCanvasElement} live
     */
    constructor(settled, live) {
        this.#settled = new Layer(settled);
        this.#live = new Layer(live);
    }

    /**
     * @param {PredictedGame} prediction
     * @param {number} seconds
     */
    draw(prediction, seconds) {
        const { game, figures } = prediction;
        if (prediction !== this.#prediction) {
            this.#prediction = prediction;
            this.#colours = riderColours(game.riders);
            this.#wallsDrawn = -1;
            this.#bursts.clear();
        }
        if (this.#settled.fit() || this.#wallsDrawn !== game.walls.total) {
            this.#wallsDrawn = game.walls.total;
            this.#settled.clear();
            this.#settled.drawWalls(game.walls.runs.map((walls, rider) => ({ walls, colour: this.#colours[rider] })));
        }
        const { pen } = this.#live;
        this.#live.fit();
        this.#live.clear();
        const inset = game.rules.edgeInset(prediction.shownFrame);
        if (inset > 0) {
            drawClosingEdge(this.#live, inset);
        }
        this.#live.drawWalls(figures.map(({ walls, rider }) => ({ walls, colour: this.#colours[rider] })));
        if (game.frame < 0 && game.countdown > 0) {
            this.#at({ x: SIZE / 2, y: SIZE / 2 }, () => {
                pen.scale(18, 18);
                drawNumber(pen, Math.ceil(game.countdown / FRAMES_PER_SECOND), 0.75);
            });
        }
        for (const derez of game.derezzes) {
            // The result card says what became of everyone, and beside it the arena is too small for captions.
            this.#drawDerez(derez, game.outcome ? "" : `${game.riders[derez.rider].name} derezzed`, seconds);
        }
        const namesFit = this.#live.side / this.#live.density >= MIN_SIDE_PER_NAME * game.riders.length;
        for (const figure of figures) {
            const colour = this.#colours[figure.rider];
            this.#at(figure.cycle, () => drawCycle(pen, figure, colour, this.#calm.matches ? 0.9 : seconds));
            if (figure.own && figure.cycle.drain > 0 && !game.outcome) {
                this.#at(figure.cycle, () => drawCharge(pen, game.rules.charge(figure.cycle)));
            }
            if (game.frame < NAMED_FRAMES && !game.outcome && (figure.own || namesFit)) {
                const text = figure.own ? "YOU" : game.riders[figure.rider].name;
                const side = figure.cycle.heading === "N" ? 1 : -1;
                this.#label(text, figure.cycle, side, colour, (NAMED_FRAMES - game.frame) / 10);
            }
        }
    }

    /**
     * @param {Derez} derez
     * @param {string} caption
     * @param {number} seconds
     */
    #drawDerez(derez, caption, seconds) {
        // A derez that arrived before any frame happened before this page joined.
        const start = this.#bursts.get(derez) ?? (derez.frame < 0 ? -Infinity : seconds);
        this.#bursts.set(derez, start);
        const [colour, age] = [this.#colours[derez.rider], seconds - start];
        this.#at(derez, () => drawBurst(this.#live.pen, colour, this.#calm.matches ? Infinity : age));
        if (age < CAPTION_SECONDS) {
            this.#label(caption, derez, -1, colour, 2 * (CAPTION_SECONDS - age));
        }
    }

    /** Canvas pixels to a unit of a drawing. */
    get #zoom() {
        return Math.max(this.#live.side / SIZE, MIN_ZOOM * this.#live.density);
    }

    /**
     * @param {{x: number, y: number}} pixel
     * @param {() => void} draw draws round the origin
     */
    #at({ x, y }, draw) {
        const { pen } = this.#live;
        pen.setTransform(this.#zoom, 0, 0, this.#zoom, this.#live.place(x), this.#live.place(y));
        draw();
        pen.resetTransform();
    }

    /**
     * Writes near a pixel, but inside the arena.
     * @param {string} text
     * @param {{x: number, y: number}} pixel
     * @param {number} side -1 for above, 1 for below
     * @param {string} colour
     * @param {number} opacity
     */
    #label(text, { x, y }, side, colour, opacity) {
        const layer = this.#live;
        const { pen } = layer;
        const height = 17 * this.#zoom;
        pen.font = `bold ${height}px system-ui, sans-serif`;
        pen.textAlign = "center";
        pen.textBaseline = "middle";
        const margin = (pen.measureText(text).width + height) / 2;
        const left = Math.max(margin, Math.min(layer.side - margin, layer.place(x)));
        const top = Math.max(height, Math.min(layer.side - height, layer.place(y) + side * 2.3 * height));
        pen.lineJoin = "round";
        pen.lineWidth = height / 4;
        pen.strokeStyle = faded(NIGHT, Math.min(0.8, opacity));
        pen.strokeText(text, left, top);
        pen.fillStyle = faded(colour, opacity);
        pen.fillText(text, left, top);
    }
}
