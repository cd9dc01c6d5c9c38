/** @import { GameView } from "../game/game-view.js" */
/** @import { PredictedGame } from "../game/predicted-game.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
import { gameColours } from "../draw/rider-colours.js";
import { FRAMES_PER_SECOND } from "../game/grid.js";
import { TEAMS } from "../game/teams.js";
import { byId, coloured, fill, make, named, write } from "./dom.js";
import { derezText } from "./derez-text.js";
import { capitalised, pixels } from "./words.js";

const EDGE_WARNING_FRAMES = 5 * FRAMES_PER_SECOND;
/** A ride that is shorter than this leaves no time to read the hints on the controls. */
const READING_FRAMES = 8 * FRAMES_PER_SECOND;
const MAX_NAMES_PER_LINE = 5;

/** The head-up display: the riders, the clock and the player's instruments. */
export class Hud {
    #profile;
    /** @type {GameView | null} */
    #game = null;
    /** @type {string[]} */
    #colours = [];
    /** The role and the layout for which this game's names were last fitted. */
    #fittedFor = "";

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
            this.#colours = gameColours(game);
            byId("arena").classList.toggle("first-game", this.#profile.get(hints) !== "seen");
            this.#fittedFor = "";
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
        write("#rules-note", [teamText(prediction), rulesText(prediction)].filter(Boolean).join(" · "));
        screen.classList.toggle("in-team", own in game.teams);
        screen.classList.toggle("has-charge", game.rules.hasCharge);
        screen.style.setProperty("--floor", String(game.rules.speedFloor(prediction.shownFrame)));
        this.#showRiders(prediction);
        const layout = [screen.dataset.role, innerWidth, innerHeight, document.documentElement.className].join();
        if (layout !== this.#fittedFor) {
            this.#fittedFor = layout;
            fitNames();
        }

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
            return {
                rider,
                name,
                end,
                colour: this.#colours[rider],
                own: rider === own,
                team: game.teams[rider] ?? -1,
            };
        });
        rows.sort((one, other) => one.team - other.team);
        fill("#riders", rows, (row) => {
            const parts = [...named(row.name, row.own && "you"), make("span", "figure")];
            const item = make("li", row.end && "out", ...parts, make("span", "derez-text", row.end));
            if (row.team >= 0) {
                item.dataset.symbol = TEAMS[row.team].symbol;
            }
            return coloured(item, row.colour);
        });
        rows.forEach(({ rider }, i) =>
            write(`#riders li:nth-child(${i + 1}) .figure`, pixels(game.walls.lengths[rider])),
        );
    }
}

/** On a phone, names flow in lines. They are cut only if the lines would not fit, and by no more than it takes. */
function fitNames() {
    const list = byId("riders");
    for (let perLine = 1; perLine <= MAX_NAMES_PER_LINE; perLine += 0.25) {
        list.style.setProperty("--names-per-line", String(perLine));
        if (list.scrollHeight <= list.clientHeight) {
            return;
        }
    }
}

/**
 * Which team the player is in, and that it can still win when they are out.
 * @param {PredictedGame} prediction
 */
export function teamText({ game, own }) {
    const team = TEAMS[game.teams[own]];
    if (!team || game.outcome) {
        return "";
    }
    const ridesOn = game.teams.some((other, rider) => other === game.teams[own] && game.isRiding(rider));
    const title = `${team.symbol} ${team.name}`;
    return game.isRiding(own) ? `Your team: ${title}` : ridesOn ? `${title} ride on` : "";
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
