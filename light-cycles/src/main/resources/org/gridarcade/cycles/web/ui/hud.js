/** @import { GameView } from "../game/game-view.js" */
/** @import { PredictedGame } from "../game/predicted-game.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
import { riderColours } from "../draw/rider-colours.js";
import { FRAMES_PER_SECOND } from "../game/grid.js";
import { byId, coloured, fill, make, named, write } from "./dom.js";
import { derezText } from "./derez-text.js";
import { capitalised, pixels } from "./words.js";

const EDGE_WARNING_FRAMES = 5 * FRAMES_PER_SECOND;
/** A ride that is shorter than this leaves no time to read the hints on the controls. */
const READING_FRAMES = 8 * FRAMES_PER_SECOND;

/** The head-up display: the riders, the clock and the player's instruments. */
export class Hud {
    #profile;
    /** @type {GameView | null} */
    #game = null;
    /** @type {string[]} */
    #colours = [];

    /** @param {SettingsStore} profile remembers under which rules the player has seen the hints */
    constructor(profile) {
        this.#profile = profile;
    }

    /**
     * @param {PredictedGame} prediction
     * @param {number} roundTripMillis
     */
    show(prediction, roundTripMillis) {
        const { game, own } = prediction;
        const hints = `hints-${game.rules.name}`;
        if (game !== this.#game) {
            this.#game = game;
            this.#colours = riderColours(game.riders);
            byId("arena").classList.toggle("first-game", this.#profile.get(hints) !== "seen");
        }
        if (prediction.isSteering && game.frame >= READING_FRAMES) {
            this.#profile.set(hints, "seen");
        }
        const screen = coloured(byId("arena"), this.#colours[own] ?? "var(--accent)");
        screen.dataset.role = game.outcome ? "over" : prediction.isSteering ? "riding" : "watching";
        write("#left", String(game.riders.length - game.derezzes.length));
        write("#left-of", `of ${game.riders.length} left`);
        write("#clock", clock(game));
        write("#ping", `Ping ${Math.round(roundTripMillis)} ms`);
        write("#rules-note", rulesText(prediction));
        screen.classList.toggle("has-charge", game.rules.hasCharge);
        screen.style.setProperty("--floor", String(game.rules.speedFloor(prediction.shownFrame)));
        this.#showRiders(prediction);

        const cycle = prediction.figures.find((figure) => figure.own)?.cycle ?? game.cycles[own];
        if (cycle) {
            write(".speed", String(cycle.speed));
            write(".wall-state", cycle.wallOn ? "Wall on" : "Wall off");
            screen.style.setProperty("--speed", String(cycle.speed));
            screen.style.setProperty("--charge", String(game.rules.charge(cycle)));
            screen.classList.toggle("wall-off", !cycle.wallOn);
        }
    }

    /** @param {PredictedGame} prediction */
    #showRiders({ game, own }) {
        const rows = game.riders.map(({ name }, rider) => {
            const derez = game.derezOf(rider);
            const end = derez ? derezText(game, derez, rider === own) : "";
            return { name, end, colour: this.#colours[rider], own: rider === own };
        });
        fill("#riders", rows, (row) => {
            const parts = [...named(row.name, row.own && "you"), make("span", "figure")];
            return coloured(make("li", row.end && "out", ...parts, make("span", "derez-text", row.end)), row.colour);
        });
        game.walls.lengths.forEach((length, i) => write(`#riders li:nth-child(${i + 1}) .figure`, pixels(length)));
    }
}

/**
 * The time left, or if there is no limit, the time so far.
 * @param {GameView} game
 */
function clock({ frame, limitFrames }) {
    const played = Math.max(0, frame);
    const seconds = Math.floor((limitFrames > 0 ? Math.max(0, limitFrames - played) : played) / FRAMES_PER_SECOND);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * How far rules with a speed floor have tightened.
 * @param {PredictedGame} prediction
 */
export function rulesText({ game: { rules, outcome }, shownFrame }) {
    const floor = rules.speedFloor(shownFrame);
    const closes = rules.edgeInset(shownFrame + EDGE_WARNING_FRAMES) > 0 ? " · the edge closes in" : "";
    return floor > 0 && !outcome ? `${capitalised(rules.name)} · lowest speed ${floor}${closes}` : "";
}
