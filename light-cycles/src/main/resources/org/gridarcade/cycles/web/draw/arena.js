/** @import { Derez, GameView } from "../game/game-view.js" */
/** @import { PredictedGame } from "../game/predicted-game.js" */
/** @import { Box } from "./labels.js" */
import { FRAMES_PER_SECOND, SIZE } from "../game/grid.js";
import { TEAMS } from "../game/teams.js";
import { drawBurst } from "./burst.js";
import { drawCycle } from "./cycle.js";
import { faded, gameColours, NIGHT } from "./rider-colours.js";
import { placeLabel } from "./labels.js";
import { Layer } from "./layer.js";
import { drawNumber } from "./neon.js";
import { drawCharge, drawClosingEdge } from "./rush.js";
import { drawBadge, drawWallMark, markedPixels } from "./team-marks.js";

/** On a small screen, cycles and lettering are drawn larger than to scale: at least this many CSS pixels to a unit. */
const MIN_ZOOM = 0.7;
const NAMED_FRAMES = 3 * FRAMES_PER_SECOND;
/** With fewer CSS pixels of the arena's side to a rider, their names would cover the cycles. */
const MIN_SIDE_PER_NAME = 40;
const CAPTION_SECONDS = 2.5;
/** The side of the square round a cycle and its badge that labels keep clear of, in units of a drawing. */
const CYCLE_ROOM = 68;

/** The picture of a game. Confirmed walls have a canvas of their own, which is redrawn only when they grow. */
export class Arena {
    #settled;
    #live;
    #note;
    /** @type {PredictedGame | null} */
    #prediction = null;
    /** @type {string[]} */
    #colours = [];
    #wallsDrawn = -1;
    /** @type {Map<Derez, number>} When each was first drawn, in seconds. */
    #bursts = new Map();
    /** @type {Box[]} The places in this picture that a label must not cover. */
    #taken = [];
    #calm = matchMedia("(prefers-reduced-motion: reduce)");

    /**
     * @param {HTMLCanvasElement} settled
     * @param {HTMLCanvasElement} live
     * @param {HTMLElement} note the line of text in the arena's corner, which labels keep clear of
     */
    constructor(settled, live, note) {
        this.#note = note;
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
            this.#colours = gameColours(game);
            this.#wallsDrawn = -1;
            this.#bursts.clear();
        }
        this.#live.fit();
        if (this.#settled.fit() || this.#wallsDrawn !== game.walls.total) {
            this.#wallsDrawn = game.walls.total;
            this.#drawSettled(game);
        }
        const { pen } = this.#live;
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
        game.derezzes.forEach((derez) => this.#drawDerez(derez, seconds));
        for (const figure of figures) {
            const team = TEAMS[game.teams[figure.rider]];
            const colour = this.#colours[figure.rider];
            this.#at(figure.cycle, () => drawCycle(pen, figure, colour, this.#calm.matches ? 0.9 : seconds));
            if (team) {
                this.#at(figure.cycle, () => drawBadge(pen, team, figure.cycle));
            }
            if (figure.own && figure.cycle.drain > 0 && !game.outcome) {
                this.#at(figure.cycle, () => drawCharge(pen, game.rules.charge(figure.cycle)));
            }
        }
        // The result card says what became of everyone, and beside it the arena is too small for labels.
        if (!game.outcome) {
            this.#drawLabels(prediction, seconds);
        }
    }

    /** @param {GameView} game */
    #drawSettled({ walls, teams }) {
        const layer = this.#settled;
        layer.clear();
        // The marks lie under every wall, so that none hides one.
        teams.forEach((team, rider) => {
            for (const pixel of markedPixels(walls.runs[rider])) {
                this.#at(pixel, () => drawWallMark(layer.pen, TEAMS[team]), layer);
            }
        });
        layer.drawWalls(walls.runs.map((runs, rider) => ({ walls: runs, colour: this.#colours[rider] })));
    }

    /**
     * @param {Derez} derez
     * @param {number} seconds
     */
    #drawDerez(derez, seconds) {
        // A derez that arrived before any frame happened before this page joined.
        const start = this.#bursts.get(derez) ?? (derez.frame < 0 ? -Infinity : seconds);
        this.#bursts.set(derez, start);
        const age = this.#calm.matches ? Infinity : seconds - start;
        this.#at(derez, () => drawBurst(this.#live.pen, this.#colours[derez.rider], age));
    }

    /**
     * Names the riders at the start, and those who derez. The player's label is first to get room.
     * @param {PredictedGame} prediction
     * @param {number} seconds
     */
    #drawLabels({ game, figures }, seconds) {
        const layer = this.#live;
        const marked = (/** @type {number} */ rider, text = game.riders[rider].name) =>
            `${TEAMS[game.teams[rider]]?.symbol ?? ""} ${text}`.trim();
        const [width, height] = [CYCLE_ROOM * this.#zoom, CYCLE_ROOM * this.#zoom];
        this.#taken = figures.map(({ cycle }) => ({ x: layer.place(cycle.x), y: layer.place(cycle.y), width, height }));
        this.#taken.push(this.#noteBox);
        if (game.frame < NAMED_FRAMES) {
            const namesFit = layer.side / layer.density >= MIN_SIDE_PER_NAME * game.riders.length;
            const others = namesFit ? figures.filter(({ own }) => !own) : [];
            for (const { rider, own, cycle } of [...figures.filter((figure) => figure.own), ...others]) {
                const text = own ? marked(rider, "YOU") : marked(rider);
                const opacity = (NAMED_FRAMES - game.frame) / 10;
                this.#label(text, cycle, cycle.heading === "N" ? 1 : -1, this.#colours[rider], opacity);
            }
        }
        for (const [derez, start] of this.#bursts) {
            const left = CAPTION_SECONDS - (seconds - start);
            if (left > 0) {
                this.#label(`${marked(derez.rider)} derezzed`, derez, -1, this.#colours[derez.rider], 2 * left);
            }
        }
    }

    get #noteBox() {
        const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.#note;
        const [left, top, width, height] = [offsetLeft, offsetTop, offsetWidth, offsetHeight].map(
            (n) => n * this.#live.density,
        );
        return { x: left + width / 2, y: top + height / 2, width, height };
    }

    /** Canvas pixels to a unit of a drawing. */
    get #zoom() {
        return Math.max(this.#live.side / SIZE, MIN_ZOOM * this.#live.density);
    }

    /**
     * @param {{x: number, y: number}} pixel
     * @param {() => void} draw draws round the origin
     * @param {Layer} [layer]
     */
    #at({ x, y }, draw, layer = this.#live) {
        const { pen } = layer;
        pen.setTransform(this.#zoom, 0, 0, this.#zoom, layer.place(x), layer.place(y));
        draw();
        pen.resetTransform();
    }

    /**
     * Writes near a pixel, if there is room.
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
        const width = Math.min(layer.side, pen.measureText(text).width + height / 2);
        const box = placeLabel({ x: layer.place(x), y: layer.place(y), width, height }, side, layer.side, this.#taken);
        if (!box) {
            return;
        }
        this.#taken.push(box);
        pen.lineJoin = "round";
        pen.lineWidth = height / 4;
        pen.strokeStyle = faded(NIGHT, Math.min(0.8, opacity));
        pen.strokeText(text, box.x, box.y, width);
        pen.fillStyle = faded(colour, opacity);
        pen.fillText(text, box.x, box.y, width);
    }
}
