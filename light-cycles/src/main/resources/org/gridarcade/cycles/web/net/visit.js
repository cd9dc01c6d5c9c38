/** @import { RideOptions } from "./seating.js" */
/** @import { ServerSession } from "./server-session.js" */
/** @import { SettingsStore } from "./settings-store.js" */
import { chosenLevel, chosenRules } from "./preferences.js";
import { MAIN } from "./room-view.js";

/** As long as the server remembers an absent player. */
const REMEMBERED_SECONDS = 600;
const SEATS_WITH_BOTS = 4;

/** The player's ways into rooms and out of them. The last room is stored, so that any tab can go on there. */
export class Visit {
    #session;
    #profile;
    #player;

    /**
     * @param {ServerSession} session
     * @param {SettingsStore} profile
     * @param {SettingsStore} player keeps the last `room`, the one `before` it, and whether `inside` and `riding`
     */
    constructor(session, profile, player) {
        this.#session = session;
        this.#profile = profile;
        this.#player = player;
        if (session.connection.lease.ageSeconds > REMEMBERED_SECONDS) {
            player.set("room", "");
        }
        session.seat.wanted = this.isInside && this.#wasRiding;
    }

    /** The room that the player was last inside, if they can return to it. */
    get lastRoom() {
        return this.#player.get("room");
    }

    /** Whether the player is in the room, rather than at its start screen. */
    get isInside() {
        return this.lastRoom === this.#session.room.code && this.#player.get("inside") === "true";
    }

    get #wasRiding() {
        return this.#player.get("riding") === "true";
    }

    /** Keeps up with the player's seat. Call it after every change. Only the tab that is connected does so. */
    follow() {
        const { seat, connection } = this.#session;
        if (connection.state !== "open") {
            return;
        }
        if (seat.refusal) {
            this.#player.set("inside", "false");
        } else if (seat.place || this.isInside) {
            this.goInside();
        }
    }

    goInside() {
        const { room, seat } = this.#session;
        seat.refusal = null;
        this.#player.set("room", room.code);
        this.#player.set("inside", "true");
        this.#player.set("riding", String(seat.wanted));
    }

    /** Goes to the start screen. A host is only away, and is the host again on returning. */
    stepOut() {
        const { room, seat } = this.#session;
        this.#player.set("inside", "false");
        seat.leave();
        this.#enter(this.#roomBefore ?? (room.role === "guest" ? room.code : MAIN));
    }

    /** Leaves the room, and gives up the host's role. */
    leave() {
        const before = this.#roomBefore;
        this.#player.set("inside", "false");
        this.#session.seat.forget();
        this.#session.send("LEAVE room", () => this.#enter(before ?? MAIN));
    }

    /** Leaves a room that has kicked the player out, with no way back to it. */
    forget() {
        this.#player.set("room", "");
        this.#enter(MAIN);
    }

    returnToLastRoom() {
        const session = this.#session;
        const wasRiding = this.#wasRiding;
        const entered = () => {
            this.goInside();
            if (wasRiding) {
                session.seat.ride();
            }
        };
        session.send(`ENTER ${this.lastRoom}`, entered, (reason) => {
            this.#player.set("room", "");
            session.onMessage(reason);
        });
    }

    /** Goes on where another tab was, unless this one was opened by the link to another room. */
    continueHere() {
        const { room, seat } = this.#session;
        const isInvited = room.code !== MAIN && !room.settings;
        this.#session.takeOver((!isInvited && this.#player.get("inside") === "true" && this.lastRoom) || room.code);
        seat.wanted = this.isInside && this.#wasRiding;
    }

    /**
     * @param {number} seats
     * @param {boolean} isPrivate
     * @param {() => void} done
     */
    create(seats, isPrivate, done) {
        this.#session.send(`CREATE ${seats} ${isPrivate ? "private" : "public"}`, () => {
            this.#session.send(`SET rules ${chosenRules(this.#profile)}`);
            done();
        });
    }

    /** Starts a game against bots: here if the server offers that, and otherwise in a new private room. */
    playBots() {
        const session = this.#session;
        const { code, may, settings, next, people } = session.room;
        if (may.has("set") && settings && session.seat.place) {
            this.#seatBots(settings.seats - 1, next.watching === 0 && people.length <= 1);
        } else if (may.has("bots")) {
            session.send(`BOTS ${chosenLevel(this.#profile)}`);
        } else {
            this.create(SEATS_WITH_BOTS, true, () => {
                this.#player.set("before", `${session.room.code} ${code}`);
                this.#ride({ joined: () => this.#seatBots(SEATS_WITH_BOTS - 1, true), refused: () => this.leave() });
            });
        }
    }

    /**
     * Takes the host's role in the main room, even from another tab.
     * @param {string} key that of the link which the server's console printed
     */
    host(key) {
        const session = this.#session;
        if (session.connection.state === "elsewhere") {
            session.takeOver(MAIN);
        }
        this.#enter(MAIN);
        const refused = (/** @type {string} */ reason) => session.onMessage(`you are not the host: ${reason}`);
        session.send(`HOST ${key}`, () => this.goInside(), refused);
    }

    /** Rides in the room that the player was invited to, or else in one that has people and a seat to spare. */
    playWithPeople() {
        const { room, seat } = this.#session;
        if (!this.isInside && (room.code !== MAIN || room.isHosted || room.people.length > 0)) {
            this.#ride();
            return;
        }
        this.#session.send("FIND", () => {
            if (this.#session.room === room && seat.wanted) {
                this.#session.onMessage("no other room has people and a seat to spare");
            } else {
                this.#ride();
            }
        });
    }

    /** Where the player came from, if the present room was made for playing bots. */
    get #roomBefore() {
        const [code, before] = this.#player.get("before").split(" ");
        return code === this.#session.room.code ? before : null;
    }

    /** @param {string} code */
    #enter(code) {
        if (code !== this.#session.room.code) {
            this.#session.send(`ENTER ${code}`);
        }
    }

    /** @param {RideOptions} [options] */
    #ride(options) {
        if (!this.#profile.get("name")) {
            this.#profile.set("name", `Rider${100 + Math.floor(Math.random() * 900)}`);
        }
        this.#session.seat.ride(options);
    }

    /**
     * @param {number} bots
     * @param {boolean} isAlone anyone else is given the time to get ready
     */
    #seatBots(bots, isAlone) {
        const session = this.#session;
        // Bots that fill the room may have started the game already, so a refusal of BEGIN is not shown.
        const begin = () => isAlone && session.send("BEGIN", undefined, () => {});
        session.send(`SET bots ${bots} ${chosenLevel(this.#profile)}`, begin);
    }
}
