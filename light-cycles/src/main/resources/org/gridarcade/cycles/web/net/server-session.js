/** @import { GameView } from "../game/game-view.js" */
/** @import { SettingsStore } from "./settings-store.js" */
/** @import { Standing } from "./room-view.js" */
import { records } from "../game/game-view.js";
import { PredictedGame } from "../game/predicted-game.js";
import { Outbox } from "./outbox.js";
import { cruisingSpeed } from "./preferences.js";
import { MAIN, readStandings, RoomView } from "./room-view.js";
import { Seating } from "./seating.js";
import { ServerConnection } from "./server-connection.js";
import { TabLease } from "./tab-lease.js";

/** @typedef {{code: string, state: string, riders: number, seats: number, waiting: number}} Listing */

/** The requests that take the player to another room. Their reply names it. */
const MOVES = /^(ENTER|CREATE|FIND|LEAVE room)/;
/** @type {Record<string, string | undefined>} Requests whose moment can pass, and the word in `MAY` while it lasts. */
const MOMENTARY = { READY: "ready", BEGIN: "begin", FORWARD: "forward", SKIP: "forward" };

/** The player's session on the server: the room that they are in, their place there, and the game that they see. */
export class ServerSession {
    #profile;
    #player;
    /** The room that the feed is about. After `HELLO` that is the secret's last one, which may not be ours. */
    #feedRoom = "";
    /** The steps of connecting that are still to come: the reply to `ENTER`, and the room's `MAY`. */
    #awaited = new Set();
    /** @type {string | undefined} Our rider in the game that was on when we entered. */
    #seatOnEntry;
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
    onKicked = () => {};

    /**
     * @param {string} url the WebSocket's
     * @param {string} code the room to be in
     * @param {SettingsStore} profile the rider's name, colour and preferences
     * @param {SettingsStore} player the secret, and which tab is using it
     */
    constructor(url, code, profile, player) {
        this.#profile = profile;
        this.#player = player;
        this.room = new RoomView(code);
        this.connection = new ServerConnection(url, new TabLease(player), {
            opened: () => this.#sayHello(),
            noticed: (kind, words) => this.#notice(kind, words),
            changed: () => this.onChange(),
        });
        this.outbox = new Outbox(this.connection.ask);
        /** @type {Seating} */
        this.seat = new Seating(this, profile);
    }

    get isMoving() {
        return this.outbox.has(MOVES);
    }

    /**
     * Sends a request that the player has made: now, or after an outage. By default a refusal is shown to them.
     * @param {string} request
     * @param {() => void} [done]
     * @param {(reason: string, code: string) => void} [refused]
     */
    send(request, done, refused = (reason) => this.onMessage(reason)) {
        this.outbox.add({
            request,
            answered: ({ okay, code, words }) => {
                if (!okay) {
                    refused(words.join(" "), code);
                    return;
                }
                if (MOVES.test(request)) {
                    this.#arrive(words);
                }
                done?.();
            },
        });
    }

    /**
     * Takes the connection over from another tab.
     * @param {string} code the room to go on in
     */
    takeOver(code) {
        this.outbox.keep(() => false);
        this.#changeRoom(code);
        this.connection.lease.take();
        this.connection.open();
    }

    listRooms() {
        this.connection.ask("ROOMS", ({ okay, words }) => {
            this.listings = records(okay ? words : [], 4).map(([code, state, riders, seats, waiting]) => {
                return { code, state, riders: Number(riders), seats: Number(seats), waiting: Number(waiting ?? 0) };
            });
        });
    }

    listLeaders() {
        this.connection.ask("GET LEADERBOARD", ({ okay, words }) => {
            this.leaders = okay ? readStandings(words) : this.leaders;
        });
    }

    #sayHello() {
        this.outbox.isPaused = true;
        this.#awaited = new Set(["ENTER", "MAY"]);
        this.connection.ask(`HELLO 1 ${this.#player.get("secret")}`.trim(), ({ okay, words }) => {
            if (okay) {
                this.#player.set("secret", words[0]);
                this.#seatOnEntry = words[1];
                this.connection.useFeatures();
                this.#reenter();
                this.listLeaders();
            } else {
                this.connection.retry(words.join(" "));
            }
        });
    }

    /** Goes back to our room, or to the main one if ours has gone or keeps us out. */
    #reenter() {
        this.connection.ask(`ENTER ${this.room.code}`, ({ okay, code, words }) => {
            if (okay) {
                this.connection.accepted();
                this.#arrive(words);
                this.#connected("ENTER");
            } else if (["no-such-room", "barred", "locked"].includes(code) && this.room.code !== MAIN) {
                this.onMessage(`${words.join(" ")}. You are in the main room instead`);
                this.outbox.keep((request) => MOVES.test(request));
                this.#changeRoom(MAIN);
                this.#awaited.add("MAY");
                this.#reenter();
            } else {
                this.connection.retry(words.join(" "));
            }
        });
    }

    /** @param {string} step after the last one, what the player asked for meanwhile is sent */
    #connected(step) {
        if (this.#awaited.delete(step) && this.#awaited.size === 0) {
            this.outbox.keep((request) => !MOMENTARY[request] || this.room.may.has(MOMENTARY[request]));
            this.outbox.resume();
        }
    }

    /** @param {string[]} words those of the reply to a move */
    #arrive([code, name]) {
        this.#seatOnEntry = name;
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
        this.#feedRoom = kind === "ROOM" ? words[0] : this.#feedRoom;
        if (this.#feedRoom !== this.room.code) {
            return;
        }
        this.room.apply(kind, words);
        this.seat.apply(kind, words);
        if (kind === "LOBBY") {
            this.prediction = null;
            this.#seatOnEntry = undefined;
        } else if (kind === "START" && this.room.game) {
            this.#predict(this.room.game, this.#seatOnEntry ?? this.seat.name);
            this.#seatOnEntry = undefined;
        } else if (kind === "PLACES" && this.seat.place?.position === null && this.prediction?.own === -1) {
            // Whoever fills the last seat hears of the game before they hear of their place in it.
            this.#predict(this.prediction.game, this.seat.name);
        } else if (kind === "FRAME") {
            this.#reclaimRide();
            this.prediction?.frameArrived(performance.now());
        } else if (kind === "OVER") {
            this.listLeaders();
        } else if (kind === "MAY") {
            this.#connected(kind);
        } else if (kind === "DROPPED" && words[1] === "kicked") {
            this.onKicked();
        }
    }

    /** The server no longer names our seat in a game that has ended, so after a reload only our notes do. */
    #reclaimRide() {
        const { prediction } = this;
        const name = prediction?.own === -1 && prediction.notes.read().name;
        if (name && prediction.game.riders.some((rider) => rider.name === name)) {
            this.#predict(prediction.game, name);
        }
    }

    /**
     * @param {GameView} game
     * @param {string | null} name the player's
     */
    #predict(game, name) {
        this.prediction = new PredictedGame(
            game,
            name,
            this.connection.ask,
            () => cruisingSpeed(this.#profile),
            this.#player,
        );
    }
}
