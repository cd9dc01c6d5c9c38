/** @import { Rider } from "../game/grid.js" */
import { GameView, records } from "../game/game-view.js";

/** @typedef {{name: string, points: number}} Standing */

export const MAIN = "main";

/** A room, as the server has confirmed it. */
export class RoomView {
    isPrivate = false;
    /** @type {{seats: number, riders: Rider[]} | null} Present while seats are being filled. */
    lobby = null;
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

    get freeSeats() {
        return this.lobby ? this.lobby.seats - this.lobby.riders.length : 0;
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
        } else if (kind === "LOBBY") {
            const riders = records(words.slice(1), 2).map(([name, colour]) => ({ name, colour }));
            this.lobby = { seats: Number(words[0]), riders };
            this.game = null;
        } else if (kind === "START") {
            this.game = new GameView(words);
            this.lobby = null;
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
