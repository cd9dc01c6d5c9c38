/** @import { PredictedGame } from "../game/predicted-game.js" */
/** @import { RoomView } from "./room-view.js" */
/** @import { SettingsStore } from "./settings-store.js" */
import { LEVELS, RULES } from "./preferences.js";

/**
 * @typedef {object} PersonalRecord
 * @property {string} rules
 * @property {string} level
 * @property {number} games
 * @property {number} wins
 * @property {number} streak the wins since the last game that was not won
 * @property {number} bestStreak
 * @property {number} longestWall
 */

/** How the player has done alone against bots, for each set of rules and level. */
export class PersonalRecords {
    #store;
    /** @type {PredictedGame | null} */
    #followed = null;
    /** The first frame of that game to arrive. */
    #firstFrame = -1;
    /** The level of its bots, from when it is known to count until it has been counted. */
    #level = "";
    /** @type {(PersonalRecord & {isLongestWall: boolean}) | null} The record as the game on screen left it. */
    latest = null;

    /** @param {SettingsStore} store one that all tabs share */
    constructor(store) {
        this.#store = store;
    }

    /** The records that have a game in them. */
    get all() {
        return RULES.flatMap((rules) => LEVELS.map((level) => this.#read(rules, level))).filter(({ games }) => games);
    }

    /** The level above that of the game on screen, if the player has won it and there is one. */
    get nextLevel() {
        const { latest } = this;
        return latest && latest.streak > 0 ? LEVELS[LEVELS.indexOf(latest.level) + 1] : undefined;
    }

    /**
     * Counts a game as soon as the player has won it or is out. Call it after every notice.
     * @param {RoomView} room
     * @param {PredictedGame | null} prediction
     */
    follow(room, prediction) {
        if (prediction !== this.#followed) {
            this.#followed = prediction;
            this.#firstFrame = -1;
            this.#level = "";
            this.latest = null;
        }
        if (prediction?.isSteering) {
            this.#followRide(room, prediction);
        } else if (prediction && this.#level) {
            this.#count(prediction, this.#level);
            this.#level = "";
        }
    }

    /**
     * A page that reloads is told even a finished game again, with one frame. So only a second frame makes it count.
     * @param {RoomView} room
     * @param {PredictedGame} prediction
     */
    #followRide({ bots }, { game: { frame, riders }, own }) {
        if (this.#firstFrame < 0) {
            this.#firstFrame = frame;
        } else if (frame === this.#firstFrame + 1) {
            const [level, ...others] = riders.filter((_, rider) => rider !== own).map(({ name }) => bots.get(name));
            this.#level = level && others.every((other) => other === level) ? level : "";
        }
    }

    /**
     * @param {PredictedGame} prediction
     * @param {string} level
     */
    #count({ game, own }, level) {
        const before = this.#read(game.rules.name, level);
        const won = game.outcome?.winner === game.riders[own].name;
        const streak = won ? before.streak + 1 : 0;
        const figures = {
            games: before.games + 1,
            wins: before.wins + Number(won),
            streak,
            bestStreak: Math.max(before.bestStreak, streak),
            longestWall: Math.max(before.longestWall, game.walls.lengths[own]),
        };
        this.#store.set(keyOf(before.rules, level), Object.values(figures).join(" "));
        const isLongestWall = before.games > 0 && figures.longestWall > before.longestWall;
        this.latest = { ...before, ...figures, isLongestWall };
    }

    /**
     * @param {string} rules
     * @param {string} level
     * @returns {PersonalRecord}
     */
    #read(rules, level) {
        const [games = 0, wins = 0, streak = 0, bestStreak = 0, longestWall = 0] = this.#store
            .get(keyOf(rules, level))
            .split(" ")
            .map((word) => Number(word) || 0);
        return { rules, level, games, wins, streak, bestStreak, longestWall };
    }
}

/**
 * @param {string} rules
 * @param {string} level
 */
function keyOf(rules, level) {
    return `record-${rules}-${level}`;
}
