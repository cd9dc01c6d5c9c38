/** @import { Rider } from "../game/grid.js" */
import { GameView, records } from "../game/game-view.js";
import { CLASSIC, RuleSet } from "../game/rule-set.js";

/** @typedef {{name: string, points: number}} Standing */
/** @typedef {{seats: number, bots: number, level: string, match: number, rules: string}} Settings */
/** @typedef {{name: string, total: number, gained: number}} Points */
/** @typedef {{target: number, rounds: number, champion: string | null, points: Points[]}} Match */

/**
 * @typedef {object} NextGame
 * @property {number | null} frames left on the timer, if it runs
 * @property {number} missing riders still needed before it starts by itself
 * @property {number} waiting people in line behind its riders
 * @property {number} watching those present who have no rider
 * @property {(Rider & {state: string})[]} riders each `ready`, `waiting`, `riding` or `bot`
 */

export const MAIN = "main";

/** A room, as the server has confirmed it. */
export class RoomView {
    /** The rules for the `START` that comes next. */
    #announcedRules = CLASSIC;
    /** @type {Set<string>} Only `NEXT` marks the server's bots, and it omits one that is giving up its seat. */
    #botNames = new Set();
    isPrivate = false;
    /** @type {Settings | null} Absent until the server has described the room. */
    settings = null;
    /** Who is `you`, `other`, `operator` or `nobody`. The name is empty for a host who has no rider. */
    host = { who: "nobody", name: "" };
    /** @type {NextGame} */
    next = { frames: null, missing: 0, waiting: 0, watching: 0, riders: [] };
    /** @type {string[]} The first of those in line behind the next game's riders. Only the host is told. */
    queue = [];
    /** @type {Match | null} */
    match = null;
    /** @type {GameView | null} */
    game = null;
    /** @type {Standing[]} */
    tally = [];

    /** @param {string} code */
    constructor(code) {
        this.code = code;
    }

    get title() {
        return this.code === MAIN ? "Main room" : `${this.isPrivate ? "Private room" : "Room"} ${this.code}`;
    }

    get isHost() {
        return this.host.who === "you";
    }

    /** Whether a game is being counted down or played. */
    get isPlaying() {
        return this.game !== null && this.game.outcome === null;
    }

    /** Whether a cycle is still in the game that is not known to be one of the server's bots. */
    get isAnyPersonRiding() {
        const game = this.isPlaying ? this.game : null;
        return game?.riders.some(({ name }, rider) => !game.derezOf(rider) && !this.#botNames.has(name)) ?? false;
    }

    /** The riders of the next game, other than the server's bots. */
    get people() {
        return this.next.riders.filter((rider) => rider.state !== "bot");
    }

    /** Whether there is just one person in the line. */
    get hasOnePerson() {
        return this.people.length === 1 && this.next.waiting === 0;
    }

    /** The seats that a person could have in the next game. Bots give theirs up. */
    get freeSeats() {
        return Math.max(0, (this.settings?.seats ?? 0) - this.people.length - this.next.waiting);
    }

    /**
     * @param {string} kind
     * @param {string[]} words
     */
    apply(kind, words) {
        if (kind === "ROOM") {
            this.isPrivate = words[1] === "private";
        } else if (kind === "TALLY") {
            this.tally = readStandings(words);
        } else if (kind === "SETTINGS") {
            const [seats, bots, , match] = words.map(Number);
            this.settings = { seats, bots, level: words[2], match, rules: words[4] ?? CLASSIC.name };
        } else if (kind === "HOST") {
            this.host = { who: words[0], name: optional(words[1]) ?? "" };
        } else if (kind === "NEXT") {
            this.next = readNextGame(words);
            this.next.riders.forEach(({ name }) => this.#botNames.add(name));
            this.people.forEach(({ name }) => this.#botNames.delete(name));
        } else if (kind === "QUEUE") {
            this.queue = records(words, 1).map(([name]) => name);
        } else if (kind === "MATCH") {
            const [target, rounds] = words.map(Number);
            this.match = target > 0 ? { target, rounds, champion: optional(words[2]), points: [] } : null;
        } else if (kind === "POINTS") {
            for (const [name, total, gained] of records(words, 3)) {
                this.match?.points.push({ name, total: Number(total), gained: Number(gained) });
            }
        } else if (kind === "LOBBY") {
            this.game = null;
        } else if (kind === "RULES") {
            this.#announcedRules = new RuleSet(words);
        } else if (kind === "START") {
            this.game = new GameView(words, this.#announcedRules);
            this.#announcedRules = CLASSIC;
        } else {
            this.game?.apply(kind, words);
        }
    }
}

/**
 * @param {string[]} words each `name:points`
 * @returns {Standing[]}
 */
export function readStandings(words) {
    return words
        .map((word) => word.split(":"))
        .filter((fields) => fields.length >= 2)
        .map(([name, points]) => ({ name, points: Number(points) }));
}

/**
 * @param {string[]} words
 * @returns {NextGame}
 */
export function readNextGame(words) {
    const [frames, missing, waiting, watching] = words.map(Number);
    const riders = records(words.slice(4), 3).map(([name, colour, state]) => ({ name, colour, state }));
    return { frames: Number.isNaN(frames) ? null : frames, missing, waiting, watching, riders };
}

/** @param {string} word a dash stands for nothing */
function optional(word) {
    return word === "-" ? null : word;
}
