/** @import { Memory } from "../net/memory.js" */
/** @import { Visit } from "../net/visit.js" */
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
    #visit;
    #tab;
    #projector;
    #start;
    #rooms;
    #hud = new Hud();
    #invitation = new Invitation();
    /** @type {"rooms" | "leaders" | null} A screen that was opened on top of the others. */
    #detour = null;
    #leavePressedAt = -Infinity;
    current = "";

    /**
     * @param {Visit} visit
     * @param {Memory} profile
     * @param {Memory} tab
     * @param {boolean} projector whether the page only watches
     */
    constructor(visit, profile, tab, projector) {
        this.#visit = visit;
        this.#tab = tab;
        this.#projector = projector;
        this.#start = new StartScreen(visit, profile, () => this.#ride(true));
        this.#rooms = new RoomsScreen(visit, () => {
            this.#detour = null;
            if (profile.get("name")) {
                this.#ride(false);
            }
        });
        document.documentElement.classList.toggle("projector", projector);

        /** @type {Record<string, (button: HTMLElement) => void>} */
        const actions = {
            ride: () => (visit.seat.wished ? visit.seat.leave(visit.room) : this.#ride(false)),
            watch: () => this.#goInside(true),
            rooms: () => this.#open("rooms"),
            leaders: () => this.#open("leaders"),
            back: () => this.back(),
            bots: (button) => visit.fillWithBots(button.dataset.level ?? ""),
            share: () => this.#invitation.share(),
            reclaim: () => visit.connection.open(),
            dismiss: () => {},
        };
        for (const button of all("[data-action]")) {
            button.addEventListener("click", () => {
                visit.problem = "";
                actions[button.dataset.action ?? ""](button);
                visit.changed();
            });
        }
        setInterval(() => this.#refresh(), LISTING_MILLIS);
    }

    /** What Enter does: asks for a seat. */
    confirm() {
        if (!this.#projector && !this.#detour && !this.#visit.ride?.isSteering) {
            this.#ride(this.current === "start");
            this.#visit.changed();
        }
    }

    /** Goes back a screen. A rider has to ask twice. */
    back() {
        const { seat, room, ride } = this.#visit;
        if (this.#detour) {
            this.#detour = null;
        } else if (ride?.isSteering && !this.#isLeaving()) {
            this.#leavePressedAt = performance.now();
        } else {
            seat.leave(room);
            this.#goInside(false);
        }
        this.#visit.changed();
    }

    show() {
        const visit = this.#visit;
        const { seat, ride, room, connection } = visit;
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
            showLobby(visit);
        } else if (screen === "arena" && ride) {
            this.#hud.show(ride, connection.roundTripMillis);
        }
        for (const button of all("[data-action=ride]")) {
            const offer = room.freeSeats > 0 ? "Ride" : seat.name === null ? "Ride the next game" : "Rematch";
            write(button, seat.wished ? "✓ In the next game" : offer);
            button.setAttribute("aria-pressed", String(seat.wished));
            button.hidden = seat.isFor(room);
        }
        showStandings(visit);
        this.#invitation.show(room, connection.state === "open");
        write(byId("problem"), this.#isLeaving() ? "Press again to leave." : sentence(visit.problem));
        byId("lost").hidden = connection.state !== "lost";
        byId("replaced").hidden = connection.state !== "replaced";
    }

    #choose() {
        const { seat, ride, room } = this.#visit;
        if (seat.refusal) {
            this.#goInside(false);
        } else if (seat.isSettled && (seat.wished || seat.isFor(room))) {
            this.#goInside(true);
        }
        const inside = this.#projector || this.#tab.get("inside") === room.code;
        if (inside && ride?.isSteering) {
            this.#detour = null;
        }
        return this.#detour ?? (!inside ? "start" : ride ? "arena" : "lobby");
    }

    /** @param {boolean} insist on the chosen colour */
    #ride(insist) {
        const { seat, room, ride } = this.#visit;
        this.#visit.problem = "";
        if (ride?.isSteering && seat.name !== null) {
            // The cycle that they left is still riding.
            this.#goInside(true);
        } else {
            seat.wish(room, insist);
        }
        this.#visit.changed();
    }

    /** @param {boolean} inside the room, rather than at its start screen */
    #goInside(inside) {
        this.#tab.set("inside", inside ? this.#visit.room.code : "");
        if (inside) {
            this.#visit.seat.refusal = null;
        }
    }

    #isLeaving() {
        return this.current === "arena" && performance.now() - this.#leavePressedAt < SECOND_PRESS_MILLIS;
    }

    /** @param {"rooms" | "leaders"} detour */
    #open(detour) {
        this.#detour = detour;
        this.#refresh();
    }

    /** The feed tells nothing of other rooms, nor of the wins there. */
    #refresh() {
        if (this.#detour === "rooms") {
            this.#visit.listRooms();
        } else if (this.#detour === "leaders" || this.#projector) {
            this.#visit.listLeaders();
        }
    }
}
