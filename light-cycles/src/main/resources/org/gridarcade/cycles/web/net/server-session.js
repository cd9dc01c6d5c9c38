/** @import { Reply } from "./server-connection.js" */
/** @import { SettingsStore } from "./settings-store.js" */
/** @import { Standing } from "./room-view.js" */
import { records } from "../game/game-view.js";
import { PredictedGame } from "../game/predicted-game.js";
import { ServerConnection } from "./server-connection.js";
import { MAIN, readStandings, RoomView } from "./room-view.js";
import { Seating } from "./seating.js";

/** @typedef {{code: string, state: string, riders: number, seats: number}} Listing */

/** This tab's session on the server: the room that it is in, its seat there, and the game that it sees. */
export class ServerSession {
    #tab;
    /** Until the server has put us in our room, its notices are about another. */
    #entered = false;
    /** @type {PredictedGame | null} */
    prediction = null;
    /** @type {Standing[]} */
    leaders = [];
    /** @type {Listing[]} */
    listings = [];
    /** The server's reason for the last thing that it refused, other than a seat. */
    problem = "";
    /** Called whenever there may be something new to show. */
    onChange = () => {};

    /**
     * @param {string} url the WebSocket's
     * @param {string} code the room to be in
     * @param {SettingsStore} profile the rider's name and colour
     * @param {SettingsStore} tab what this tab needs to come back to its seat
     */
    constructor(url, code, profile, tab) {
        this.#tab = tab;
        this.room = new RoomView(roomCode(code));
        this.connection = new ServerConnection(url, {
            opened: () => this.#sayHello(),
            noticed: (kind, words) => this.#notice(kind, words),
            changed: () => this.changed(),
        });
        this.seat = new Seating(this.connection.ask, profile);
        this.seat.wanted = tab.get("wished-in") === this.room.code;
    }

    changed() {
        this.#tab.set("wished-in", this.seat.wanted ? this.room.code : "");
        if (this.#entered) {
            this.#tab.set("waiting-in", this.seat.isFor(this.room) ? this.room.code : "");
        }
        this.onChange();
    }

    /**
     * @param {string} code
     * @param {() => void} done
     */
    enter(code, done) {
        this.#changeRoom(`ENTER ${roomCode(code)}`, done);
    }

    /**
     * @param {number} seats
     * @param {boolean} isPrivate
     * @param {() => void} done
     */
    create(seats, isPrivate, done) {
        this.#changeRoom(`CREATE ${seats} ${isPrivate ? "private" : "public"}`, done);
    }

    /** @param {string} level */
    fillWithBots(level) {
        this.connection.ask(`BOTS ${level}`, (reply) => this.#check(reply));
    }

    listRooms() {
        this.connection.ask("ROOMS", ({ okay, words }) => {
            this.listings = records(okay ? words : [], 4).map(([code, state, riders, seats]) => {
                return { code, state, riders: Number(riders), seats: Number(seats) };
            });
        });
    }

    listLeaders() {
        this.connection.ask("GET LEADERBOARD", ({ okay, words }) => {
            this.leaders = okay ? readStandings(words) : this.leaders;
        });
    }

    #sayHello() {
        this.#entered = false;
        this.connection.ask(`HELLO 1 ${this.#tab.get("secret")}`.trim(), (reply) => {
            if (this.#check(reply)) {
                this.#tab.set("secret", reply.words[0]);
                this.connection.useCodes();
                this.#reenter(this.room.code);
                this.listLeaders();
            } else {
                this.connection.retry();
            }
        });
    }

    /**
     * Goes back to a room, or to the main one if that cannot be.
     * @param {string} code
     */
    #reenter(code) {
        this.connection.ask(`ENTER ${code}`, (reply) => {
            if (this.#check(reply)) {
                const lapsed = this.#tab.get("waiting-in") === code && reply.words.length === 1;
                this.#arrive(reply, lapsed || (code === this.room.code && this.seat.wanted));
            } else if (code === MAIN) {
                this.connection.retry();
            } else {
                this.#reenter(MAIN);
            }
        });
    }

    /**
     * @param {string} request
     * @param {() => void} done
     */
    #changeRoom(request, done) {
        this.problem = "";
        this.connection.ask(request, (reply) => {
            if (this.#check(reply)) {
                this.#arrive(reply, false);
                done();
            }
        });
    }

    /**
     * @param {Reply} reply
     * @param {boolean} wantsSeat
     */
    #arrive({ words: [code, name] }, wantsSeat) {
        this.seat.resume(name ?? null, wantsSeat);
        this.#entered = true;
        if (code !== this.room.code) {
            this.room = new RoomView(code);
            this.prediction = null;
        }
        this.room.game = null;
    }

    /**
     * @param {string} kind
     * @param {string[]} words
     */
    #notice(kind, words) {
        if (!this.#entered) {
            return;
        }
        const wasPlayed = (this.room.game?.frame ?? -1) >= 0;
        this.room.apply(kind, words);
        if (kind === "LOBBY") {
            this.prediction = null;
            this.seat.lobbyChanged(this.room, wasPlayed);
        } else if (kind === "START" && this.room.game) {
            this.prediction = new PredictedGame(this.room.game, this.seat.name, this.connection.ask);
        } else if (kind === "FRAME") {
            this.prediction?.frameArrived(performance.now());
        } else if (kind === "OVER") {
            this.listLeaders();
        }
    }

    /** @param {Reply} reply */
    #check(reply) {
        this.problem = reply.okay ? this.problem : reply.words.join(" ");
        return reply.okay;
    }
}

/**
 * A code as the server writes it, from one that was typed, or from a whole link.
 * @param {string} text
 */
function roomCode(text) {
    const code = (/room=([^&#]*)/.exec(text)?.[1] ?? text).replace(/\s/g, "").slice(0, 32).toUpperCase();
    return code === "" || code === "MAIN" ? MAIN : code;
}
