/** @import { PredictedGame } from "../game/predicted-game.js" */
/** @import { RecordEntry } from "../game/ride-notes.js" */
/** @import { Figures } from "./record-book.js" */
/** @import { RoomView } from "./room-view.js" */
/** @import { SettingsStore } from "./settings-store.js" */
import { LEVELS, RULES } from "./preferences.js";
import { RecordBook } from "./record-book.js";

/** @typedef {Figures & {rules: string, level: string}} PersonalRecord */

const WINS_TO_STEP_UP = 2;
const LOSSES_TO_STEP_DOWN = 3;

/** How the player has done alone against bots, for each set of rules and level. */
export class PersonalRecords {
    /** @type {PredictedGame | null} The game that `latest` is about. */
    #finished = null;
    /** @type {(PersonalRecord & {isLongestWall: boolean}) | null} The record as the game on screen left it. */
    latest = null;

    /** @param {SettingsStore} store one that all tabs share */
    constructor(store) {
        this.book = new RecordBook(store);
    }

    /** The records that have a game in them. */
    get all() {
        return RULES.flatMap((rules) => LEVELS.map((level) => this.#read(rules, level))).filter(({ games }) => games);
    }

    /** The level to try next, once the game on screen has its result in the record. */
    get nextLevel() {
        return this.latest ? stepFrom(this.latest) : undefined;
    }

    /**
     * The highest level that the player has won at, or else the lowest tried, with the step that is due from it.
     * @param {string} rules
     */
    fittingLevel(rules) {
        const tried = this.all.filter((record) => record.rules === rules);
        const record = tried.filter(({ wins }) => wins > 0).pop() ?? tried.shift();
        return record && (stepFrom(record) ?? record.level);
    }

    /**
     * Counts a game as soon as the player steers in it, so that one whose end the page never hears of is not missing,
     * and adds the result once they have won or are out. Call it after every notice.
     * @param {RoomView} room
     * @param {PredictedGame | null} prediction
     */
    follow(room, prediction) {
        if (prediction === this.#finished) {
            return;
        }
        this.#finished = this.latest = null;
        if (!prediction || prediction.own < 0 || prediction.game.frame < 0) {
            return;
        }
        const notes = prediction.notes.read();
        const entry = notes.name ? (notes.entry ?? this.#begin(room, prediction)) : null;
        if (entry && !prediction.isSteering) {
            const { isLongestWall } = entry.isFinal ? entry : this.#finish(prediction, entry);
            this.latest = { ...this.#read(prediction.game.rules.name, entry.level), isLongestWall };
            this.#finished = prediction;
        }
    }

    /**
     * @param {RoomView} room
     * @param {PredictedGame} prediction
     * @returns {RecordEntry | null} nothing for a game with teams, another person or bots of several levels
     */
    #begin({ bots }, { game: { riders, rules, teams }, own, notes }) {
        const [level, ...others] = riders.filter((_, rider) => rider !== own).map(({ name }) => bots.get(name));
        if (!level || others.some((other) => other !== level) || teams.length > 0) {
            return null;
        }
        const { streak, losses } = this.#read(rules.name, level);
        const entry = { level, streakBefore: streak, isFinal: false, isLongestWall: false };
        this.book.update(`${rules.name}-${level}`, ({ games }) => ({
            games: games + 1,
            streak: 0,
            losses: losses + 1,
        }));
        notes.write({ entry });
        return entry;
    }

    /**
     * @param {PredictedGame} prediction
     * @param {RecordEntry} begun
     */
    #finish({ game, own, notes }, begun) {
        const { games, longestWall } = this.#read(game.rules.name, begun.level);
        const wall = game.walls.lengths[own];
        const streak = game.hasWon(own) ? begun.streakBefore + 1 : 0;
        this.book.update(`${game.rules.name}-${begun.level}`, (before) => ({
            wins: before.wins + Number(game.hasWon(own)),
            streak,
            bestStreak: Math.max(before.bestStreak, streak),
            longestWall: Math.max(before.longestWall, wall),
            losses: game.hasWon(own) ? 0 : before.losses,
        }));
        const entry = { ...begun, isFinal: true, isLongestWall: games > 1 && wall > longestWall };
        notes.write({ entry });
        return entry;
    }

    /**
     * @param {string} rules
     * @param {string} level
     * @returns {PersonalRecord}
     */
    #read(rules, level) {
        return { rules, level, ...this.book.total(`${rules}-${level}`) };
    }
}

/**
 * The level above a record's after a run of wins, or the one below after a run of losses.
 * @param {PersonalRecord} record
 * @returns {string | undefined}
 */
function stepFrom({ level, streak, losses }) {
    if (streak >= WINS_TO_STEP_UP) {
        return LEVELS[LEVELS.indexOf(level) + 1];
    }
    return losses >= LOSSES_TO_STEP_DOWN ? LEVELS[LEVELS.indexOf(level) - 1] : undefined;
}
