/** @import { Rider } from "../game/grid.js" */
import { GameView, records } from "../game/game-view.js";
import { CLASSIC, RuleSet } from "../game/rule-set.js";

/** @typedef {{name: string, points: number}} Standing */
/** @typedef {{seats: number, bots: number, level: string, match: number, rules: string, teams: number}} Settings */

/**
 * @typedef {object} Points
 * @property {string} name
 * @property {number} total with teams, the team's
 * @property {number} gained in the last round
 * @property {string} presence `here`, `away` or `bot`
 * @property {number} rides
 * @property {number} wins
 * @property {number | null} team
 */

/**
 * @typedef {object} Match
 * @property {number} target
 * @property {number} rounds
 * @property {string | null} champion
 * @property {string} phase `closing`, `final` or empty
 * @property {Points[]} points best first
 */

/**
 * @typedef {object} NextGame
 * @property {number | null} frames left on the timer, if it runs
 * @property {number} missing riders still needed before it starts by itself
 * @property {number} waiting people in line behind its riders
 * @property {number} watching those present who have no rider
 * @property {(Rider & {state: string, team: number | null})[]} riders each `ready`, `waiting`, `riding` or `bot`
 */

export const MAIN = "main";

/** A room, as the server has confirmed it. */
export class RoomView {
    /** The rules for the `START` that comes next. */
    #announcedRules = CLASSIC;
    /** @type {number[]} The teams for the `START` that comes next. */
    #announcedTeams = [];
    isPrivate = false;
    /** @type {Settings | null} Absent until the server has described the room. */
    settings = null;
    /** @type {"" | "host" | "stand-in" | "guest"} The player's; empty until the server has said. */
    role = "";
    /** @type {{name: string, isStandIn: boolean} | null} The host, if that is another player who has a rider. */
    otherHost = null;
    /** Whether a player has the host's role, be it this one or another. */
    isHosted = false;
    isLocked = false;
    /** What keeps the next game back, besides riders and the timer: `hold`, `busy`, `bots` or `nothing`. */
    wait = "nothing";
    /** @type {{name: string, level: string | null}[]} Everyone with a vote for bots, while one is open. */
    votes = [];
    /** @type {string[][]} Each team's people. */
    members = [];
    /** @type {Set<string>} The actions that the server offers the player now. */
    may = new Set();
    /** @type {Map<string, string>} The levels of the server's bots in the present game, by name. */
    bots = new Map();
    /** @type {NextGame} */
    next = { frames: null, missing: 0, waiting: 0, watching: 0, riders: [] };
    /** @type {string[]} The first of those in line behind the next game's riders. Only the host is told. */
    queue = [];
    /** @type {string[]} Those who have been kicked out. Only the host is told. */
    barred = [];
    /** @type {Match | null} */
    match = null;
    /** @type {Match | null} The last one that was finished. */
    lastMatch = null;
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

    /** Whether a game is being counted down or played. */
    get isPlaying() {
        return this.game !== null && this.game.outcome === null;
    }

    /** The riders of the next game, other than the server's bots. */
    get people() {
        return this.next.riders.filter((rider) => rider.state !== "bot");
    }

    /** The seats of the next game. A final has them for its riders alone, and even teams can leave some unused. */
    get nextSeats() {
        const { seats = 0, teams = 0 } = this.settings ?? {};
        const isFinalNext = this.match?.phase === "final" && !this.isPlaying;
        return isFinalNext ? this.next.riders.length : seats - (seats % Math.max(1, teams));
    }

    /** The seats that a person could have in the next game. Bots give theirs up. */
    get freeSeats() {
        return Math.max(0, this.nextSeats - this.people.length - this.next.waiting);
    }

    /**
     * The team of someone who is in line, if there are teams.
     * @param {string | null} name
     */
    teamOf(name) {
        const team = this.members.findIndex((names) => names.includes(name ?? ""));
        return team < 0 ? null : team;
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
            const [seats, bots, , match, , teams = 0] = words.map(Number);
            this.settings = { seats, bots, level: words[2], match, rules: words[4], teams };
            this.members = this.members.slice(0, teams);
        } else if (kind === "HOST") {
            const isStandIn = words[2] === "stand-in";
            this.role = words[0] !== "you" ? "guest" : isStandIn ? "stand-in" : "host";
            this.otherHost = words[0] === "other" && words[1] !== "-" ? { name: words[1], isStandIn } : null;
            this.isHosted = ["you", "other"].includes(words[0]);
        } else if (kind === "LOCK") {
            this.isLocked = words[0] === "on";
        } else if (kind === "WAIT") {
            this.wait = words[0];
        } else if (kind === "VOTES") {
            this.votes = records(words, 2).map(([name, level]) => ({ name, level: level === "-" ? null : level }));
        } else if (kind === "MEMBERS") {
            this.members[Number(words[0])] = words.slice(1);
        } else if (kind === "MAY") {
            this.may = new Set(words);
        } else if (kind === "BOTS") {
            this.bots = new Map(records(words, 2).map(([name, level]) => [name, level]));
        } else if (kind === "NEXT") {
            const [frames, missing, waiting, watching] = words.map(Number);
            const riders = records(words.slice(4), 3).map(([name, colour, state, team]) => {
                return { name, colour, state, team: readTeam(team) };
            });
            this.next = { frames: Number.isNaN(frames) ? null : frames, missing, waiting, watching, riders };
        } else if (kind === "QUEUE") {
            this.queue = words;
        } else if (kind === "BARRED") {
            this.barred = words;
        } else if (kind === "MATCH") {
            this.match = readMatch(words);
        } else if (kind === "POINTS") {
            this.match?.points.push(...readPoints(words));
        } else if (kind === "RESULT") {
            this.lastMatch = readMatch(words);
        } else if (kind === "STANDINGS") {
            this.lastMatch?.points.push(...readPoints(words));
        } else if (kind === "LOBBY") {
            this.game = null;
        } else if (kind === "RULES") {
            this.#announcedRules = new RuleSet(words);
        } else if (kind === "TEAMS") {
            this.#announcedTeams = words.map(Number);
        } else if (kind === "START") {
            this.game = new GameView(words, this.#announcedRules, this.#announcedTeams);
            this.#announcedTeams = [];
            this.#announcedRules = CLASSIC;
        } else {
            this.game?.apply(kind, words);
        }
    }
}

/**
 * @param {string[]} words
 * @returns {Match | null}
 */
function readMatch([target, rounds, winner, phase = ""]) {
    const champion = winner === "-" ? null : winner;
    return +target > 0 ? { target: +target, rounds: +rounds, champion, phase, points: [] } : null;
}

/**
 * @param {string[]} words
 * @returns {Points[]}
 */
function readPoints(words) {
    return records(words, 4).map(([name, total, gained, presence, rides, wins, team]) => {
        return { name, total: +total, gained: +gained, presence, rides: +rides, wins: +wins, team: readTeam(team) };
    });
}

function readTeam(field = "-") {
    return field === "-" ? null : Number(field);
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
