/** @import { RideOptions } from "../net/seating.js" */
/** @import { ServerSession } from "../net/server-session.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
import { chosenLevel } from "../net/preferences.js";
import { MAIN } from "../net/room-view.js";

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
                this.#ride({ joined: () => this.#startWithBots(SEATS_WITH_BOTS - 1), refused: () => this.goBack() });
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

    /**
     * From a room that was made for playing bots, goes back to the room before. The host of any other goes to the main
     * room, since the role passes on only when its holder has gone.
     */
    goBack() {
        const { room } = this.#session;
        const code = this.#tab.get(`before-${room.code}`) || (room.isHost ? MAIN : room.code);
        if (code !== room.code) {
            this.#session.leaveFor(code);
        }
    }

    /** @param {RideOptions} [options] */
    #ride(options) {
        if (!this.#profile.get("name")) {
            this.#profile.set("name", `Rider${100 + Math.floor(Math.random() * 900)}`);
        }
        this.#session.seat.ride(options);
    }

    /** @param {number} bots */
    #startWithBots(bots) {
        const session = this.#session;
        session.command(`SET bots ${bots} ${chosenLevel(this.#profile)}`, () => {
            // The server's timer gives someone who is watching the time to ask for a seat.
            if (session.room.next.watching === 0) {
                // A room that the bots have filled may have started already, so a refusal is not shown.
                session.connection.ask("BEGIN");
            }
        });
    }
}
