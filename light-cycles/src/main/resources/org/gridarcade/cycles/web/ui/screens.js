/** @import { PersonalRecords } from "../net/personal-records.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
/** @import { ServerSession } from "../net/server-session.js" */
/** @import { Visit } from "../net/visit.js" */
import { BackButton } from "./back-button.js";
import { all, byId } from "./dom.js";
import { addHostControls, showHostControls } from "./host-controls.js";
import { Hud } from "./hud.js";
import { Invitation, queryFor } from "./invitation.js";
import { showLobby } from "./lobby.js";
import { showNextGame } from "./next-game.js";
import { Notices } from "./notices.js";
import { showPeople } from "./people.js";
import { addPreferenceControls, showPreferences } from "./preference-controls.js";
import { RoomsScreen } from "./rooms.js";
import { showProgress, showRecords } from "./solo-play.js";
import { showStandings } from "./standings.js";
import { StartScreen } from "./start.js";
import { showVerdict } from "./verdict.js";
import { roomName } from "./words.js";

/** @typedef {{profile: SettingsStore, tab: SettingsStore, records: PersonalRecords}} Stores `tab` keeps the screen. */

const LISTING_MILLIS = 1500;
const SECOND_PRESS_MILLIS = 2000;
const KICKED_MILLIS = 600_000;
/** A host who used a control this recently is taken to be still at it. */
const HOSTING_MILLIS = 10_000;
/** The actions by which a host asks for a game, and so has done with the controls. */
const STARTING = ["ready", "begin", "bots", "hold"];

/** Decides which screen is shown, and what the buttons that lead between them do. */
export class Screens {
    #session;
    #visit;
    #stores;
    #projector;
    #start;
    #rooms;
    #hud;
    #backButton;
    #invitation = new Invitation();
    #notices = new Notices();
    #leavePressedAt = -Infinity;
    #hostedAt = -Infinity;
    /** @type {unknown} The game that was on at the last showing. */
    #game = null;
    /** Whether the lobby is a panel beside the arena, as it is for a host who opens it while riding. */
    #isBeside = false;
    current = "";

    /**
     * @param {ServerSession} session
     * @param {Visit} visit
     * @param {Stores} stores
     * @param {boolean} projector whether the page only watches
     */
    constructor(session, visit, stores, projector) {
        const { profile } = stores;
        this.#session = session;
        this.#visit = visit;
        this.#stores = stores;
        this.#projector = projector;
        this.#hud = new Hud(profile);
        this.#backButton = new BackButton(
            (step) => {
                if (step < 0) {
                    this.back();
                } else if (step > 0 && this.current === "start" && visit.lastRoom) {
                    visit.returnToLastRoom();
                }
                session.onChange();
            },
            () => this.current === "arena" && session.prediction?.isSteering === true,
        );
        this.#start = new StartScreen(session, profile, stores.records);
        this.#rooms = new RoomsScreen(session, visit, () => {
            this.#open("");
            if (profile.get("name") && !session.seat.wanted) {
                session.seat.ride();
            }
        });
        session.onMessage = (message) => this.#notices.tell(message);
        session.onKicked = () => {
            this.#notices.tell(`the host has kicked you out of ${roomName(session.room.code)}`, KICKED_MILLIS);
            this.#open("");
            visit.forget();
        };
        document.documentElement.classList.toggle("projector", projector);
        addHostControls(session, profile);
        addPreferenceControls(profile, () => session.onChange());
        for (const event of ["pointerdown", "keydown", "change"]) {
            all(".hosting").forEach((card) => card.addEventListener(event, () => (this.#hostedAt = performance.now())));
        }
        addEventListener("resize", () => session.onChange());
        this.#listenToButtons();
        setInterval(() => this.#refresh(), LISTING_MILLIS);
    }

    #listenToButtons() {
        const session = this.#session;
        const visit = this.#visit;
        /** @type {Record<string, () => void>} */
        const actions = {
            ride: () => session.seat.ride(),
            ready: () => session.send("READY"),
            stop: () => session.seat.leave(),
            begin: () => session.send("BEGIN"),
            hold: () => session.send(`HOLD ${session.room.wait === "hold" ? "off" : "on"}`),
            lock: () => session.send(`LOCK ${session.room.isLocked ? "off" : "on"}`),
            "ride-too": () => (session.seat.wanted ? this.#isSure() && session.seat.leave() : session.seat.ride()),
            forward: () => session.send("FORWARD"),
            skip: () => session.send("SKIP"),
            promote: () => this.#tryNextLevel(),
            bots: () => visit.playBots(),
            people: () => visit.playWithPeople(),
            watch: () => visit.goInside(),
            return: () => visit.returnToLastRoom(),
            reclaim: () => visit.continueHere(),
            leave: () => this.#isSure() && visit.leave(),
            lobby: () => this.#open("lobby"),
            rooms: () => this.#open("rooms"),
            leaders: () => this.#open("leaders"),
            back: () => this.back(),
            share: () => this.#invitation.share(),
            // Every button clears the notice, and this one does no more.
            dismiss: () => {},
        };
        byId("join").addEventListener("click", () => this.#notices.tell(""));
        for (const button of all("[data-action]")) {
            button.addEventListener("click", () => {
                this.#notices.tell("");
                if (STARTING.includes(button.dataset.action ?? "")) {
                    this.#hostedAt = -Infinity;
                }
                actions[button.dataset.action ?? ""]();
                session.onChange();
            });
        }
    }

    #tryNextLevel() {
        const session = this.#session;
        const { profile, records } = this.#stores;
        const { settings, bots } = session.room;
        profile.set("level", records.nextLevel ?? "");
        session.send(`SET bots ${settings?.bots || bots.size} ${records.nextLevel}`, () => session.send("READY"));
    }

    /** What Enter does: joins the line, or says that the player is ready. */
    confirm() {
        const { seat, room } = this.#session;
        if (this.current === "elsewhere") {
            this.#visit.continueHere();
        } else if (this.#projector || ["rooms", "leaders"].includes(this.current)) {
            return;
        } else if (!seat.wanted) {
            seat.ride({ insist: this.current === "start" });
        } else if (room.may.has("ready")) {
            this.#hostedAt = -Infinity;
            this.#session.send("READY");
        }
        this.#session.onChange();
    }

    /** Goes back a screen. */
    back() {
        if (this.#overlay) {
            this.#open("");
        } else if (["lobby", "arena"].includes(this.current) && !this.#projector && this.#isSure()) {
            this.#visit.stepOut();
        }
        this.#session.onChange();
    }

    /** A rider who is still steering has to press twice to leave. */
    #isSure() {
        const isFirstPress = performance.now() - this.#leavePressedAt > SECOND_PRESS_MILLIS;
        const mustAsk = this.#session.prediction?.isSteering && isFirstPress;
        this.#leavePressedAt = performance.now();
        this.#notices.tell(mustAsk ? "press again to leave" : "", SECOND_PRESS_MILLIS);
        return !mustAsk;
    }

    show() {
        const session = this.#session;
        const { seat, prediction, room, connection } = session;
        const { profile, records } = this.#stores;
        const isInside = this.#projector || this.#visit.isInside;
        const screen = connection.state === "elsewhere" ? "elsewhere" : this.#choose(isInside);
        if (screen !== this.current) {
            this.current = document.documentElement.dataset.screen = screen;
            all("main").forEach((main) => (main.hidden = main.id !== screen));
            scrollTo(0, 0);
            if (screen === "start") {
                this.#start.opened();
            }
        }
        document.documentElement.classList.toggle("beside", this.#isBeside);
        byId("lobby").hidden = screen !== "lobby" && !(this.#isBeside && screen === "arena");
        if (!byId("lobby").hidden) {
            showLobby(room, seat.name);
            showPeople(session);
        }
        showPreferences(profile);
        showHostControls(session, profile);
        showNextGame(session);
        if (screen === "start") {
            this.#start.show(this.#visit.lastRoom);
        } else if (screen === "rooms") {
            this.#rooms.show();
        } else if (screen === "leaders") {
            showRecords(records);
        } else if (screen === "arena" && prediction) {
            this.#hud.show(prediction, connection.roundTrips.typical);
            showProgress(room, records);
            showVerdict(room, prediction, seat.name);
        }
        document.documentElement.classList.toggle("overlaid", this.#overlay !== "");
        showStandings(session);
        this.#invitation.show(room, connection.state === "open");
        this.#notices.show(session);
        if (!session.isMoving && screen !== "elsewhere") {
            const depth = Number(isInside && !this.#projector) + Number(this.#overlay !== "");
            this.#backButton.follow(depth, queryFor(room.code, this.#projector));
        }
    }

    /** @param {boolean} isInside */
    #choose(isInside) {
        const { prediction, room } = this.#session;
        const isSteering = isInside && prediction?.isSteering === true;
        const isHost = room.may.has("set");
        if (room.game && room.game !== this.#game && ["lobby", "arena"].includes(this.current)) {
            // A countdown leaves the lobby open for a host who is at its controls.
            if (isHost && performance.now() - this.#hostedAt < HOSTING_MILLIS && !byId("lobby").hidden) {
                this.#open("lobby");
            } else if (isSteering) {
                this.#open("");
            }
        }
        this.#game = room.game;
        const isLobbyOver = this.#overlay === "lobby" && (!isInside || (room.settings && !room.game));
        if (isLobbyOver || (isSteering && !(isHost && this.#overlay === "lobby"))) {
            this.#open("");
        }
        this.#isBeside = this.#overlay === "lobby" && isHost && (isSteering || this.#isBeside) && prediction !== null;
        if (this.#isBeside) {
            return "arena";
        }
        return this.#overlay || (!isInside ? "start" : prediction ? "arena" : "lobby");
    }

    /** The screen that was opened on top of the others, if any. */
    get #overlay() {
        return this.#stores.tab.get("overlay");
    }

    /** @param {"lobby" | "rooms" | "leaders" | ""} overlay */
    #open(overlay) {
        this.#stores.tab.set("overlay", overlay);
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
