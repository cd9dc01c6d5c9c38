/** @import { Cycle, Heading, Rider } from "./grid.js" */
/** @import { RuleSet } from "./rule-set.js" */
import { distance } from "./grid.js";
import { CLASSIC } from "./rule-set.js";
import { Walls } from "./walls.js";

/** @typedef {{rider: number, x: number, y: number, cause: string, other: number, frame: number}} Derez */

/** One game, as the server has confirmed it. */
export class GameView {
    /** The latest frame received; -1 before the first. */
    frame = -1;
    /** The frames left of the countdown; 0 if no `COUNT` has arrived. */
    countdown = 0;
    /** @type {Derez[]} */
    derezzes = [];
    /** @type {{winner: string | null, score: number} | null} */
    outcome = null;

    /**
     * @param {string[]} words those of a `START` notice
     * @param {RuleSet} [rules]
     * @param {number[]} [teams] each rider's; empty if everyone rides for themselves
     */
    constructor([launch, limit, ...entries], rules = CLASSIC, teams = []) {
        const fields = entries.map((entry) => entry.split(",")).filter((entry) => entry.length >= 7);
        this.rules = rules;
        this.teams = teams;
        this.launchFrame = Number(launch) || Infinity;
        this.limitFrames = Number(limit);
        /** @type {Rider[]} */
        this.riders = fields.map(([name, colour]) => ({ name, colour }));
        this.cycles = fields.map((entry) => readCycle(entry.slice(2)));
        this.walls = new Walls(fields.length);
    }

    /**
     * Applies a notice, and ignores an unknown one.
     * @param {string} kind
     * @param {string[]} words
     */
    apply(kind, [first, ...rest]) {
        if (kind === "COUNT") {
            this.countdown = Number(first);
        } else if (kind === "FRAME") {
            this.frame = Number(first);
            for (const [rider, ...cycle] of records(rest, 6)) {
                this.#move(Number(rider), readCycle(cycle));
            }
        } else if (kind === "WALLS") {
            for (const [x, y, heading, length] of records(rest, 4)) {
                const wall = { x: Number(x), y: Number(y), heading: readHeading(heading), length: Number(length) };
                this.walls.lay(Number(first), wall);
            }
        } else if (kind === "DEREZ") {
            const [x, y, , other] = rest.map(Number);
            this.derezzes.push({ rider: Number(first), x, y, cause: rest[2], other, frame: this.frame });
        } else if (kind === "OVER") {
            this.outcome = { winner: first === "-" ? null : first, score: Number(rest[0]) };
        }
    }

    /** @param {number} rider */
    derezOf(rider) {
        return this.derezzes.find((derez) => derez.rider === rider);
    }

    /** @param {number} rider */
    isRiding(rider) {
        return rider in this.cycles && !this.derezOf(rider);
    }

    /**
     * Whether a rider has won, alone or with their team.
     * @param {number} rider
     */
    hasWon(rider) {
        const winner = this.riders.findIndex(({ name }) => name === this.outcome?.winner);
        return winner >= 0 && (rider === winner || (rider in this.teams && this.teams[rider] === this.teams[winner]));
    }

    /**
     * Within a frame a cycle rides straight, and its wall covers every pixel that it left.
     * @param {number} rider
     * @param {Cycle} now
     */
    #move(rider, now) {
        if (this.isRiding(rider)) {
            const before = this.cycles[rider];
            this.cycles[rider] = now;
            if (now.wallOn) {
                this.walls.lay(rider, {
                    x: before.x,
                    y: before.y,
                    heading: now.heading,
                    length: distance(before, now),
                });
            }
        }
    }
}

/**
 * The fields of each word that has enough of them.
 * @param {string[]} words
 * @param {number} fields
 */
export function records(words, fields) {
    return words.map((word) => word.split(",")).filter((record) => record.length >= fields);
}

/**
 * @param {string[]} fields
 * @returns {Cycle}
 */
function readCycle([x, y, heading, speed, wall, drain]) {
    return {
        x: Number(x),
        y: Number(y),
        heading: readHeading(heading),
        speed: Number(speed),
        wallOn: wall === "on",
        drain: Number(drain) || 0,
    };
}

/** @param {string} letter */
function readHeading(letter) {
    return /** @type {Heading} */ (letter);
}
