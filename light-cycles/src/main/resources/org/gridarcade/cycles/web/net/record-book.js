/** @import { SettingsStore } from "./settings-store.js" */
import { LEVELS, RULES } from "./preferences.js";

/**
 * @typedef {object} Figures
 * @property {number} games
 * @property {number} wins
 * @property {number} streak the wins since the last game that was not won
 * @property {number} bestStreak
 * @property {number} longestWall
 * @property {number} losses the games since the last win
 */

/** @typedef {Record<string, Record<string, string>>} Browsers The figures of each browser, by `rules-level`. */

const FORMAT = "Light Cycles records 1";

/**
 * The stored figures of the player's records. Those that were carried here are kept apart, by the browser they were
 * ridden in, so that a file can be loaded twice, or carried there and back, and each game still counts once.
 */
export class RecordBook {
    #store;

    /** @param {SettingsStore} store one that all tabs share */
    constructor(store) {
        this.#store = store;
    }

    /**
     * The figures of every browser together. A streak that was carried here goes on.
     * @param {string} key `rules-level`
     * @returns {Figures}
     */
    total(key) {
        const own = this.#own(key);
        const parts = [own, ...Object.values(this.#carried).map((records) => parse(records[key]))];
        const sum = (/** @type {keyof Figures} */ figure) => parts.reduce((all, part) => all + part[figure], 0);
        const most = (/** @type {keyof Figures} */ figure) => Math.max(...parts.map((part) => part[figure]));
        return {
            games: sum("games"),
            wins: sum("wins"),
            streak: own.games > 0 ? own.streak : most("streak"),
            bestStreak: most("bestStreak"),
            longestWall: most("longestWall"),
            losses: own.games > 0 ? own.losses : most("losses"),
        };
    }

    /**
     * Changes this browser's figures.
     * @param {string} key
     * @param {(own: Figures) => Partial<Figures>} change
     */
    update(key, change) {
        const own = this.#own(key);
        this.#store.set(`record-${key}`, Object.values({ ...own, ...change(own) }).join(" "));
    }

    /** The text of a file that has every record. */
    export() {
        const keys = RULES.flatMap((rules) => LEVELS.map((level) => `${rules}-${level}`));
        const own = keys.filter((key) => this.#own(key).games).map((k) => [k, Object.values(this.#own(k)).join(" ")]);
        const browsers = { ...this.#carried, [this.#id]: Object.fromEntries(own) };
        return JSON.stringify({ format: FORMAT, browsers }, null, 2);
    }

    /**
     * Merges an exported file into the records, and tells how many games were new.
     * @param {string} text
     * @throws {Error} with the reason, and nothing changed, if the file is not a sound one
     */
    import(text) {
        const carried = this.#carried;
        let added = 0;
        for (const [id, records] of Object.entries(readFile(text))) {
            for (const [key, line] of Object.entries(records)) {
                const [here, there] = [id === this.#id ? this.#own(key) : parse(carried[id]?.[key]), parse(line)];
                if (isLater(there, here)) {
                    added += there.games - here.games;
                    if (id === this.#id) {
                        this.update(key, () => there);
                    } else {
                        carried[id] = { ...carried[id], [key]: line };
                    }
                }
            }
        }
        this.#store.set("carried-records", JSON.stringify(carried));
        return added;
    }

    /** @param {string} key */
    #own(key) {
        return parse(this.#store.get(`record-${key}`));
    }

    /** @returns {Browsers} */
    get #carried() {
        return this.#store.getObject("carried-records");
    }

    /** This browser's, at this address. */
    get #id() {
        if (!this.#store.get("records-id")) {
            this.#store.set("records-id", crypto.getRandomValues(new Uint32Array(2)).join("-"));
        }
        return this.#store.get("records-id");
    }
}

/** @returns {Figures} */
function parse(line = "") {
    const figures = line.split(" ").map((n) => +n || 0);
    const [games = 0, wins = 0, streak = 0, bestStreak = 0, longestWall = 0] = figures;
    // A line of five figures has no run of losses, which is then known only if every game was lost.
    return { games, wins, streak, bestStreak, longestWall, losses: figures[5] ?? (wins > 0 ? 0 : games) };
}

/**
 * Compares two states of one browser's record. A game is counted first, and its result follows.
 * @param {Figures} one
 * @param {Figures} other
 */
function isLater(one, other) {
    return (one.games - other.games || one.wins - other.wins || one.longestWall - other.longestWall) > 0;
}

/**
 * @param {string} text
 * @returns {Browsers}
 */
function readFile(text) {
    let file;
    try {
        file = JSON.parse(text);
    } catch {
        throw new Error("that is not a file of records, or it is cut short");
    }
    if (file?.format !== FORMAT) {
        throw new Error("that is not a file of records that this version can read");
    }
    const isLine = (/** @type {unknown} */ line) =>
        typeof line === "string" && /^\d{1,9}( \d{1,9}){4,5}$/.test(line) && parse(line).wins <= parse(line).games;
    if (!isTable(file.browsers, /^\d+-\d+$/, (records) => isTable(records, /^[a-z]+-[a-z-]+$/, isLine))) {
        throw new Error("the records in that file are damaged");
    }
    return file.browsers;
}

/**
 * @param {unknown} table
 * @param {RegExp} keys
 * @param {(value: unknown) => boolean} isValue
 */
function isTable(table, keys, isValue) {
    return table instanceof Object && Object.entries(table).every(([key, value]) => keys.test(key) && isValue(value));
}
