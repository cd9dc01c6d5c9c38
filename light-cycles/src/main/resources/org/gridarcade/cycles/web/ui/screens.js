/** @import { PersonalRecords } from "../net/personal-records.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
/** @import { ServerSession } from "../net/server-session.js" */
import { BackButton } from "./back-button.js";
import { all } from "./dom.js";
import { Hints } from "./hints.js";
import { HostControls } from "./host-controls.js";
import { Hud } from "./hud.js";
import { Invitation, queryFor } from "./invitation.js";
import { showLobby } from "./lobby.js";
import { offers, showNextGame } from "./next-game.js";
import { Notices } from "./notices.js";
import { PreferenceControls } from "./preference-controls.js";
import { QuickPlay } from "./quick-play.js";
import { RoomsScreen } from "./rooms.js";
import { SoloPlay } from "./solo-play.js";
import { showStandings } from "./standings.js";
import { StartScreen } from "./start.js";
import { showVerdict } from "./verdict.js";

const LISTING_MILLIS = 1500;
const SECOND_PRESS_MILLIS = 2000;

/** Decides which screen is shown, and what the buttons that lead between them do. */
export class Screens {
    #session;
    #tab;
    #projector;
    #start;
    #rooms;
    #hostControls;
    #quickPlay;
    #soloPlay;
    #preferenceControls;
    #hints;
    #backButton;
    #hud = new Hud();
    #invitation = new Invitation();
    #notices = new Notices();
    #leavePressedAt = -Infinity;
    current = "";

    /**
     * @param {ServerSession} session
     * @param {{profile: SettingsStore, tab: SettingsStore, records: PersonalRecords}} stores `tab` keeps the screen
     * @param {boolean} projector whether the page only watches
     */
    constructor(session, { profile, tab, records }, projector) {
        this.#session = session;
        this.#tab = tab;
        this.#projector = projector;
        this.#hostControls = new HostControls(session, profile);
        this.#quickPlay = new QuickPlay(session, profile, tab);
        this.#soloPlay = new SoloPlay(session, profile, records);
        this.#preferenceControls = new PreferenceControls(profile);
        this.#hints = new Hints(profile);
        this.#backButton = new BackButton(
            () => this.back(),
            () => session.changed(),
        );
        this.#start = new StartScreen(session, profile, () => session.seat.ride({ insist: true }));
        this.#rooms = new RoomsScreen(session, () => {
            this.#open("");
            if (profile.get("name") && !session.seat.wanted) {
                session.seat.ride();
            }
        });
        session.onMessage = (message) => this.#notices.tell(message);
        document.documentElement.classList.toggle("projector", projector);
        this.#listenToButtons();
        setInterval(() => this.#refresh(), LISTING_MILLIS);
    }

    #listenToButtons() {
        const session = this.#session;
        /** @type {Record<string, () => void>} */
        const actions = {
            ride: () => session.seat.ride(),
            ready: () => session.seat.ready(),
            stop: () => session.seat.leave(),
            begin: () => session.command("BEGIN"),
            forward: () => session.command("FORWARD"),
            skip: () => session.command("SKIP"),
            promote: () => this.#soloPlay.tryNextLevel(),
            bots: () => this.#quickPlay.playBots(),
            people: () => this.#quickPlay.playWithPeople(),
            space: () => this.#quickPlay.playWithPeople(),
            watch: () => this.#setInRoom(true),
            lobby: () => this.#open("lobby"),
            rooms: () => this.#open("rooms"),
            leaders: () => this.#open("leaders"),
            back: () => this.back(),
            share: () => this.#invitation.share(),
            reclaim: () => session.connection.open(),
            // Every button clears the notice, and this one does no more.
            dismiss: () => {},
        };
        for (const button of all("[data-action]")) {
            button.addEventListener("click", () => {
                this.#notices.tell("");
                actions[button.dataset.action ?? ""]();
                session.changed();
            });
        }
    }

    /** What Enter does: joins the line, or says that the player is ready. */
    confirm() {
        const { seat, prediction } = this.#session;
        if (this.#projector || ["rooms", "leaders"].includes(this.current)) {
            return;
        }
        if (!seat.wanted) {
            seat.ride({ insist: this.current === "start" });
        } else if (!prediction?.isSteering && offers(this.#session).ready) {
            seat.ready();
        }
        this.#session.changed();
    }

    /** Goes back a screen. A rider who is still steering has to press twice. */
    back() {
        const { seat, prediction } = this.#session;
        const isFirstPress = performance.now() - this.#leavePressedAt > SECOND_PRESS_MILLIS;
        if (this.#overlay) {
            this.#open("");
        } else if (this.current === "arena" && prediction?.isSteering && isFirstPress) {
            this.#leavePressedAt = performance.now();
            this.#notices.tell("press again to leave", SECOND_PRESS_MILLIS);
        } else if (this.#isInRoom) {
            this.#notices.tell("");
            seat.leave();
            this.#setInRoom(false);
            this.#quickPlay.goBack();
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
            this.#preferenceControls.show();
            if (screen === "start") {
                this.#start.opened();
            }
        }
        if (screen === "start") {
            this.#start.show();
        } else if (screen === "rooms") {
            this.#rooms.show();
        } else if (screen === "leaders") {
            this.#soloPlay.showRecords();
        } else if (screen === "lobby") {
            showLobby(session);
            this.#hostControls.show();
        } else if (screen === "arena" && prediction) {
            this.#hud.show(prediction, connection.roundTrips.typical);
            this.#hints.show(prediction);
            showVerdict(room, prediction, seat.name);
            this.#soloPlay.showOnResultCard();
        }
        document.documentElement.classList.toggle("overlaid", this.#overlay !== "");
        showNextGame(session);
        showStandings(session);
        this.#invitation.show(room, connection.state === "open");
        this.#notices.show(connection);
        const depth = Number(this.#isInRoom && !this.#projector) + Number(this.#overlay !== "");
        this.#backButton.follow(depth, queryFor(room.code, this.#projector));
    }

    #choose() {
        const { seat, prediction, room } = this.#session;
        if (seat.refusal) {
            this.#setInRoom(false);
        } else if (seat.place) {
            this.#setInRoom(true);
        }
        const isCalledToRide = this.#isInRoom && prediction?.isSteering;
        if (isCalledToRide || (this.#overlay === "lobby" && (!this.#isInRoom || (room.settings && !room.game)))) {
            this.#open("");
        }
        return this.#overlay || (!this.#isInRoom ? "start" : prediction ? "arena" : "lobby");
    }

    /** Whether the player is in the room, rather than at its start screen. */
    get #isInRoom() {
        return this.#projector || this.#tab.get("inside") === this.#session.room.code;
    }

    /** @param {boolean} inside */
    #setInRoom(inside) {
        this.#tab.set("inside", inside ? this.#session.room.code : "");
        if (inside) {
            this.#session.seat.refusal = null;
        }
    }

    /** The screen that was opened on top of the others, if any. */
    get #overlay() {
        return this.#tab.get("overlay");
    }

    /** @param {"lobby" | "rooms" | "leaders" | ""} overlay */
    #open(overlay) {
        this.#tab.set("overlay", overlay);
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
