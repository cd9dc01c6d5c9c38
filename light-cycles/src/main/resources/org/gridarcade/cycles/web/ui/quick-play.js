/** @import { ServerSession } from "../net/server-session.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
import { LEVELS } from "../net/preferences.js";

const SEATS_WITH_BOTS = 4;

/** The ways into a game that take one tap, and the way back out. */
export class QuickPlay {
    #session;
    #profile;
    #tab;

    /**
     * @param {ServerSession} session
     * @param {SettingsStore} profile
     * @param {SettingsStore} tab
     */
    constructor(session, profile, tab) {
        this.#session = session;
        this.#profile = profile;
        this.#tab = tab;
    }

    /** Starts a game against bots: here for a host who is in line, and otherwise in a new private room. */
    playBots() {
        const session = this.#session;
        const { room, seat } = session;
        if (room.isHost && room.settings && seat.place) {
            this.#startWithBots(room.settings.seats - 1);
        } else {
            session.create(SEATS_WITH_BOTS, true, () => {
                this.#tab.set(`before-${session.room.code}`, room.code);
                this.#ride(() => this.#startWithBots(SEATS_WITH_BOTS - 1));
            });
        }
    }

    playWithPeople() {
        const { room, seat } = this.#session;
        this.#session.find(() => {
            if (this.#session.room === room && seat.wanted) {
                this.#session.onMessage("no other room has people and a seat to spare");
            } else {
                this.#ride();
            }
        });
    }

    /** From a room that was made for playing bots, goes back to the room before. */
    goBack() {
        const before = this.#tab.get(`before-${this.#session.room.code}`);
        if (before) {
            this.#session.enter(before);
        }
    }

    /** @param {() => void} [joined] */
    #ride(joined) {
        if (!this.#profile.get("name")) {
            this.#profile.set("name", `Rider${100 + Math.floor(Math.random() * 900)}`);
        }
        this.#session.seat.ride({ joined });
    }

    /** @param {number} bots */
    #startWithBots(bots) {
        const level = this.#profile.get("level") || LEVELS[0];
        // A room that the bots have filled may have started already, so a refusal of BEGIN is not shown.
        this.#session.command(`SET bots ${bots} ${level}`, () => this.#session.connection.ask("BEGIN"));
    }
}
