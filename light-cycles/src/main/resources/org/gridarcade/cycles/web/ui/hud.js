/** @import { Game } from "../game/game.js" */
/** @import { Ride } from "../game/ride.js" */
import { inksOf } from "../draw/inks.js";
import { FRAMES_PER_SECOND } from "../game/grid.js";
import { all, byId, fill, inked, make, write } from "./dom.js";
import { fate, pixels } from "./words.js";

/** What stands round the arena: the riders, the clock, the player's instruments and the result. */
export class Hud {
    /** @type {Game | null} */
    #game = null;
    /** @type {string[]} */
    #inks = [];

    /**
     * @param {Ride} ride
     * @param {number} roundTripMillis
     */
    show(ride, roundTripMillis) {
        const { game, own } = ride;
        if (game !== this.#game) {
            this.#game = game;
            this.#inks = inksOf(game.riders);
        }
        const screen = inked(byId("arena"), this.#inks[own] ?? "var(--accent)");
        screen.dataset.role = game.outcome ? "over" : ride.isSteering ? "riding" : "watching";
        write(byId("left"), String(game.riders.length - game.derezzes.length));
        write(byId("left-of"), `of ${game.riders.length} left`);
        write(byId("clock"), clock(game));
        write(byId("ping"), `Ping ${Math.round(roundTripMillis)} ms`);
        this.#showRiders(ride);

        const cycle = ride.figures.find((figure) => figure.own)?.cycle ?? game.cycles[own];
        if (cycle) {
            all(".speed").forEach((place) => write(place, String(cycle.speed)));
            all(".wall").forEach((place) => write(place, cycle.wallOn ? "Wall on" : "Wall off"));
            screen.style.setProperty("--speed", String(cycle.speed));
            screen.classList.toggle("wall-off", !cycle.wallOn);
        }
        this.#showVerdict(ride);
    }

    /** @param {Ride} ride */
    #showRiders({ game, own }) {
        const rows = game.riders.map(({ name }, rider) => {
            const derez = game.derezOf(rider);
            const end = derez ? fate(game, derez, rider === own ? "your" : "their") : "";
            return { name, end, ink: this.#inks[rider], own: rider === own };
        });
        fill(byId("riders"), rows, (row) => {
            const parts = [
                make("bdi", "name", row.name),
                make("span", "you", row.own ? "you" : ""),
                make("span", "figure"),
                make("span", "fate", row.end),
            ];
            return inked(make("li", row.end ? "out" : "", ...parts), row.ink);
        });
        all("#riders .figure").forEach((figure, rider) => write(figure, pixels(game.walls.lengths[rider])));
    }

    /** @param {Ride} ride */
    #showVerdict({ game, own }) {
        const derez = game.derezOf(own);
        let [title, detail] = derez ? ["Derezzed", `You ${fate(game, derez, "your")}.`] : ["Watching", ""];
        let ink = "var(--text)";
        if (game.outcome) {
            const { winner, score } = game.outcome;
            const rider = game.riders.findIndex(({ name }) => name === winner);
            title = winner === null ? "A draw" : rider === own ? "You win!" : `${winner} wins`;
            detail = winner === null ? "Nobody takes this one." : `with a wall of ${pixels(score)}`;
            ink = this.#inks[rider] ?? ink;
        }
        write(inked(byId("verdict-title"), ink), title);
        write(byId("verdict-detail"), detail);
    }
}

/**
 * The time left, or if there is no limit, the time so far.
 * @param {Game} game
 */
function clock({ frame, limitFrames }) {
    const played = Math.max(0, frame);
    const seconds = Math.floor((limitFrames > 0 ? Math.max(0, limitFrames - played) : played) / FRAMES_PER_SECOND);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
