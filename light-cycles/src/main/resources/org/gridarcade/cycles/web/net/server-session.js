/** @import { Ask, Reply } from "./server-connection.js" */
/** @import { GameView } from "../game/game-view.js" */
/** @import { SettingsStore } from "./settings-store.js" */
/** @import { Standing } from "./room-view.js" */
import { records } from "../game/game-view.js";
import { PredictedGame } from "../game/predicted-game.js";
import { chosenRules, cruisingSpeed } from "./preferences.js";
import { ServerConnection } from "./server-connection.js";
import { roomCode } from "./room-code.js";
import { MAIN, readStandings, RoomView } from "./room-view.js";
import { Seating } from "./seating.js";

/** @typedef {{code: string, state: string, riders: number, seats: number}} Listing */

/** A duel's room is created with this many, and then made smaller by its host. */
const MIN_SEATS_TO_CREATE = 3;

/** This tab's session on the server: the room that it is in, its place there, and the game that it sees. */
export class ServerSession {
    #profile;
    #tab;
    /** Until the server has put us in our room, its notices are about another. */
    #entered = false;
    /** Whether a move to another room is unanswered. A second tap then does nothing. */
    #moving = false;
    /** @type {string | null} Our rider in the game that was on when we entered. */
    #seatOnEntry = null;
    /** @type {PredictedGame | null} */
    prediction = null;
    /** @type {Standing[]} */
    leaders = [];
    /** @type {Listing[]} */
    listings = [];
    /** Called whenever there may be something new to show. */
    onChange = () => {};
    /** @type {(message: string) => void} Called with something that the player should be told, such as a refusal. */
    onMessage = () => {};

    /**
     * @param {string} url the WebSocket's
     * @param {string} code the room to be in
     * @param {SettingsStore} profile the rider's name, colour and preferences
     * @param {SettingsStore} tab what this tab needs to come back to its place
     */
    constructor(url, code, profile, tab) {
        this.#profile = profile;
        this.#tab = tab;
        this.room = new RoomView(roomCode(code));
        this.connection = new ServerConnection(url, {
            opened: () => this.#sayHello(),
            noticed: (kind, words) => this.#notice(kind, words),
            changed: () => this.changed(),
        });
        /** @type {Ask} */
        const askInRoom = (request, answered) => {
            if (this.#entered) {
                this.connection.ask(request, answered);
            }
        };
        this.seat = new Seating(askInRoom, profile, (message) => this.onMessage(message));
        this.seat.wanted = tab.get("riding-in") === this.room.code;
    }

    changed() {
        this.#tab.set("riding-in", this.seat.wanted ? this.room.code : "");
        this.onChange();
    }

    /**
     * @param {string} code as it was typed, or a link
     * @param {() => void} [done]
     */
    enter(code, done) {
        this.#move(`ENTER ${roomCode(code)}`, done);
    }

    /**
     * Leaves the room for another at once. In an outage, the server is told when it answers again.
     * @param {string} code
     */
    leaveFor(code) {
        this.#changeRoom(code);
        if (this.#entered) {
            this.#entered = false;
            this.#reenter(code);
        }
    }

    /**
     * @param {number} seats
     * @param {boolean} isPrivate
     * @param {() => void} done
     */
    create(seats, isPrivate, done) {
        this.#move(`CREATE ${Math.max(seats, MIN_SEATS_TO_CREATE)} ${isPrivate ? "private" : "public"}`, () => {
            this.command(`SET rules ${chosenRules(this.#profile)}`);
            if (seats < MIN_SEATS_TO_CREATE) {
                this.command(`SET seats ${seats}`);
            }
            done();
        });
    }

    /**
     * Moves to a public room that has people and a seat to spare, or to a new one.
     * @param {() => void} done
     */
    find(done) {
        this.#move("FIND", done);
    }

    /**
     * Sends one of the host's requests, and shows its refusal if there is one.
     * @param {string} request
     * @param {() => void} [done]
     */
    command(request, done) {
        this.connection.ask(request, (reply) => this.#check(reply) && done?.());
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
        this.#entered = this.#moving = false;
        this.connection.ask(`HELLO 1 ${this.#tab.get("secret")}`.trim(), ({ okay, words }) => {
            if (okay) {
                this.#tab.set("secret", words[0]);
                this.connection.useFeatures();
                this.#reenter(this.room.code);
                this.listLeaders();
            } else {
                this.connection.retry(words.join(" "));
            }
        });
    }

    /**
     * Goes back to a room, or to the main one if that has gone.
     * @param {string} code
     */
    #reenter(code) {
        const { room } = this;
        this.connection.ask(`ENTER ${code}`, (reply) => {
            if (this.room !== room) {
                // The player has moved on while the request was under way.
                this.#reenter(this.room.code);
            } else if (reply.okay) {
                this.connection.accepted();
                this.#arrive(reply);
                this.seat.resume();
            } else if (reply.code === "no-such-room") {
                this.onMessage(`${reply.words.join(" ")}. This is the main room`);
                this.#reenter(MAIN);
            } else {
                this.connection.retry(reply.words.join(" "));
            }
        });
    }

    /**
     * @param {string} request
     * @param {() => void} [done]
     */
    #move(request, done) {
        if (this.#entered && !this.#moving) {
            this.#moving = true;
            this.connection.ask(request, (reply) => {
                this.#moving = false;
                if (this.#check(reply)) {
                    this.#arrive(reply);
                    done?.();
                }
            });
        }
    }

    /** @param {Reply} reply */
    #arrive({ words: [code, name] }) {
        this.#entered = true;
        this.#seatOnEntry = name ?? null;
        if (code !== this.room.code) {
            this.#changeRoom(code);
        }
    }

    /** @param {string} code */
    #changeRoom(code) {
        this.room = new RoomView(code);
        this.prediction = null;
        this.seat.forget();
    }

    /**
     * @param {string} kind
     * @param {string[]} words
     */
    #notice(kind, words) {
        if (!this.#entered) {
            return;
        }
        this.room.apply(kind, words);
        this.seat.apply(kind, words);
        if (kind === "LOBBY") {
            this.prediction = this.#seatOnEntry = null;
        } else if (kind === "START" && this.room.game) {
            const name = this.#seatOnEntry ?? this.seat.name;
            this.#predict(this.room.game, name);
            this.#seatOnEntry = null;
        } else if (kind === "PLACES" && this.seat.place?.position === null && this.prediction?.own === -1) {
            // Whoever fills the last seat hears of the game before they hear of their place in it.
            this.#predict(this.prediction.game, this.seat.name);
        } else if (kind === "FRAME") {
            this.prediction?.frameArrived(performance.now());
        } else if (kind === "OVER") {
            this.listLeaders();
        }
    }

    /**
     * @param {GameView} game
     * @param {string | null} name the player's
     */
    #predict(game, name) {
        this.prediction = new PredictedGame(game, name, this.connection.ask, () => cruisingSpeed(this.#profile));
    }

    /** @param {Reply} reply */
    #check({ okay, words }) {
        if (!okay) {
            this.onMessage(words.join(" "));
        }
        return okay;
    }
}
