/** @import { SettingsStore } from "../net/settings-store.js" */
/** @import { ServerSession } from "../net/server-session.js" */
import { all, byId, write } from "./dom.js";
import { Hud } from "./hud.js";
import { Invitation } from "./invitation.js";
import { showLobby } from "./lobby.js";
import { RoomsScreen } from "./rooms.js";
import { showStandings } from "./standings.js";
import { StartScreen } from "./start.js";
import { sentence } from "./words.js";

const LISTING_MILLIS = 1500;
const SECOND_PRESS_MILLIS = 2000;

/** Decides which screen is shown, and what the buttons that lead between them do. */
export class Screens {
    #session;
    #tab;
    #projector;
    #start;
    #rooms;
    #hud = new Hud();
    #invitation = new Invitation();
    /** @type {"rooms" | "leaders" | null} A screen that was opened on top of the others. */
    #overlay = null;
    #leavePressedAt = -Infinity;
    current = "";

    /**
     * @param {ServerSession} session
     * @param {SettingsStore} profile
     * @param {SettingsStore} tab
     * @param {boolean} projector whether the page only watches
     */
    constructor(session, profile, tab, projector) {
        this.#session = session;
        this.#tab = tab;
        this.#projector = projector;
        this.#start = new StartScreen(session, profile, () => this.#requestSeat(true));
        this.#rooms = new RoomsScreen(session, () => {
            this.#overlay = null;
            if (profile.get("name")) {
                this.#requestSeat(false);
            }
        });
        document.documentElement.classList.toggle("projector", projector);

        /** @type {Record<string, (button: HTMLElement) => void>} */
        const actions = {
            ride: () => (session.seat.wanted ? session.seat.leave(session.room) : this.#requestSeat(false)),
            watch: () => this.#setInRoom(true),
            rooms: () => this.#open("rooms"),
            leaders: () => this.#open("leaders"),
            back: () => this.back(),
            bots: (button) => session.fillWithBots(button.dataset.level ?? ""),
            share: () => this.#invitation.share(),
            reclaim: () => session.connection.open(),
            dismiss: () => {},
        };
        for (const button of all("[data-action]")) {
            button.addEventListener("click", () => {
                session.problem = "";
                actions[button.dataset.action ?? ""](button);
                session.changed();
            });
        }
        setInterval(() => this.#refresh(), LISTING_MILLIS);
    }

    /** What Enter does: asks for a seat. */
    confirm() {
        if (!this.#projector && !this.#overlay && !this.#session.prediction?.isSteering) {
            this.#requestSeat(this.current === "start");
            this.#session.changed();
        }
    }

    /** Goes back a screen. A rider who is still steering has to press twice. */
    back() {
        const { seat, room, prediction } = this.#session;
        if (this.#overlay) {
            this.#overlay = null;
        } else if (prediction?.isSteering && !this.#isLeaving()) {
            this.#leavePressedAt = performance.now();
        } else {
            seat.leave(room);
            this.#setInRoom(false);
        }
        this.#session.changed();
    }

    show() {
        const session = this.#session;
        const { seat, prediction, room, connection } = session;
        const screen = this.#choose();
        if (screen !== this.current) {
            this.current = document.documentElement.dataset.screen = screen;
            all("main").forEach((main) => (main.hidden = main.id !== screen));
            scrollTo(0, 0);
        }
        if (screen === "start") {
            this.#start.show();
        } else if (screen === "rooms") {
            this.#rooms.show();
        } else if (screen === "lobby") {
            showLobby(session);
        } else if (screen === "arena" && prediction) {
            this.#hud.show(prediction, connection.roundTrips.typical);
        }
        for (const button of all("[data-action=ride]")) {
            const offer = room.freeSeats > 0 ? "Ride" : seat.name === null ? "Ride the next game" : "Rematch";
            write(button, seat.wanted ? "✓ In the next game" : offer);
            button.setAttribute("aria-pressed", String(seat.wanted));
            button.hidden = seat.isFor(room);
        }
        showStandings(session);
        this.#invitation.show(room, connection.state === "open");
        write(byId("problem"), this.#isLeaving() ? "Press again to leave." : sentence(session.problem));
        byId("lost").hidden = connection.state !== "lost";
        byId("replaced").hidden = connection.state !== "replaced";
    }

    #choose() {
        const { seat, prediction, room } = this.#session;
        if (seat.refusal) {
            this.#setInRoom(false);
        } else if (seat.isSettled && (seat.wanted || seat.isFor(room))) {
            this.#setInRoom(true);
        }
        const inside = this.#projector || this.#tab.get("inside") === room.code;
        if (inside && prediction?.isSteering) {
            this.#overlay = null;
        }
        return this.#overlay ?? (!inside ? "start" : prediction ? "arena" : "lobby");
    }

    /** @param {boolean} insist on the chosen colour */
    #requestSeat(insist) {
        const { seat, room, prediction } = this.#session;
        this.#session.problem = "";
        if (prediction?.isSteering && seat.name !== null) {
            // The cycle that they left is still riding.
            this.#setInRoom(true);
        } else {
            seat.want(room, insist);
        }
        this.#session.changed();
    }

    /** @param {boolean} inside the room, rather than at its start screen */
    #setInRoom(inside) {
        this.#tab.set("inside", inside ? this.#session.room.code : "");
        if (inside) {
            this.#session.seat.refusal = null;
        }
    }

    #isLeaving() {
        return this.current === "arena" && performance.now() - this.#leavePressedAt < SECOND_PRESS_MILLIS;
    }

    /** @param {"rooms" | "leaders"} overlay */
    #open(overlay) {
        this.#overlay = overlay;
        this.#refresh();
    }

    /** Polls for the room list and the leader board, whose changes the feed does not send. */
    #refresh() {
        if (this.#overlay === "rooms") {
            this.#session.listRooms();
        } else if (this.#overlay === "leaders" || this.#projector) {
            this.#session.listLeaders();
        }
    }
}
