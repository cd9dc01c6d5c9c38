/** @import { GameView } from "../game/game-view.js" */
/** @import { PredictedGame } from "../game/predicted-game.js" */
import { riderColours } from "../draw/rider-colours.js";
import { FRAMES_PER_SECOND } from "../game/grid.js";
import { all, byId, fill, coloured, make, write } from "./dom.js";
import { derezText } from "./derez-text.js";
import { capitalised, pixels } from "./words.js";

const EDGE_WARNING_FRAMES = 3 * FRAMES_PER_SECOND;

/** The head-up display: the riders, the clock and the player's instruments. */
export class Hud {
    /** @type {GameView | null} */
    #game = null;
    /** @type {string[]} */
    #colours = [];

    /**
     * @param {PredictedGame} prediction
     * @param {number} roundTripMillis
     */
    show(prediction, roundTripMillis) {
        const { game, own } = prediction;
        if (game !== this.#game) {
            this.#game = game;
            this.#colours = riderColours(game.riders);
        }
        const screen = coloured(byId("arena"), this.#colours[own] ?? "var(--accent)");
        screen.dataset.role = game.outcome ? "over" : prediction.isSteering ? "riding" : "watching";
        write(byId("left"), String(game.riders.length - game.derezzes.length));
        write(byId("left-of"), `of ${game.riders.length} left`);
        write(byId("clock"), clock(game));
        write(byId("ping"), `Ping ${Math.round(roundTripMillis)} ms`);
        write(byId("rules-note"), rulesText(prediction));
        screen.classList.toggle("has-charge", game.rules.hasCharge);
        screen.style.setProperty("--floor", String(game.rules.speedFloor(prediction.shownFrame)));
        this.#showRiders(prediction);

        const cycle = prediction.figures.find((figure) => figure.own)?.cycle ?? game.cycles[own];
        if (cycle) {
            all(".speed").forEach((place) => write(place, String(cycle.speed)));
            all(".wall-state").forEach((place) => write(place, cycle.wallOn ? "Wall on" : "Wall off"));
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
        fill(byId("riders"), rows, (row) => {
            const parts = [
                make("bdi", "name", row.name),
                make("span", "you", row.own ? "you" : ""),
                make("span", "figure"),
                make("span", "derez-text", row.end),
            ];
            return coloured(make("li", row.end ? "out" : "", ...parts), row.colour);
        });
        all("#riders .figure").forEach((figure, rider) => write(figure, pixels(game.walls.lengths[rider])));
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
function rulesText({ game: { rules, outcome }, shownFrame }) {
    const floor = rules.speedFloor(shownFrame);
    const closes = rules.edgeInset(shownFrame + EDGE_WARNING_FRAMES) > 0 ? " · the edge closes in" : "";
    return floor > 0 && !outcome ? `${capitalised(rules.name)} · lowest speed ${floor}${closes}` : "";
}
