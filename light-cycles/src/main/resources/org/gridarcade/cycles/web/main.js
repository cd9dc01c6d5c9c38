/** @import { Actions } from "./input/keyboard.js" */
import { Arena } from "./draw/arena.js";
import { Gamepads } from "./input/gamepads.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { Thumbs } from "./input/thumbs.js";
import { PersonalRecords } from "./net/personal-records.js";
import { roomCode } from "./net/room-code.js";
import { SettingsStore } from "./net/settings-store.js";
import { ServerSession } from "./net/server-session.js";
import { Visit } from "./net/visit.js";
import { SoundPlayer } from "./sound/sound-player.js";
import { SoundTriggers } from "./sound/sound-triggers.js";
import { ButtonPress } from "./ui/button-press.js";
import { byId, typed } from "./ui/dom.js";
import { addRecordTransfer } from "./ui/record-transfer.js";
import { guardDoubleTaps } from "./ui/double-tap.js";
import { Screens } from "./ui/screens.js";
import { addSwitches } from "./ui/switches.js";
import { TabAlert } from "./ui/tab-alert.js";
import { stayAwake } from "./ui/wake.js";

const query = new URLSearchParams(location.search);
const projector = query.has("watch");
const profile = new SettingsStore(() => localStorage);
// A projector is nobody, so that a host can open one beside their own tab.
const player = projector ? new SettingsStore() : profile;
const tab = projector ? player : new SettingsStore(() => sessionStorage);
const records = new PersonalRecords(profile);
const socketUrl = new URL("ws", location.href).href.replace(/^http/, "ws");

const session = new ServerSession(socketUrl, roomCode(query.get("room") ?? ""), profile, player);
const { connection } = session;
const visit = new Visit(session, profile, player);
const screens = new Screens(session, visit, { profile, tab, records }, projector);
const arena = new Arena(typed("settled", HTMLCanvasElement), typed("live", HTMLCanvasElement), byId("rules-note"));

/** @type {Actions} */
const actions = {
    isInArena: () => screens.current === "arena",
    isSteering: () => actions.isInArena() && session.prediction?.isSteering === true,
    press: (control) => {
        if (actions.isSteering()) {
            // On a slow screen the clock may have moved far since the last picture.
            session.prediction?.tick(performance.now(), connection.roundTrips.slow);
            session.prediction?.press(control);
        }
    },
    confirm: () => screens.confirm(),
    back: () => screens.back(),
};
listenToKeyboard(actions);
guardDoubleTaps(window);
const buttonPress = new ButtonPress(window, performance);
const gamepads = new Gamepads(actions);
const thumbs = new Thumbs(byId("arena"), byId("pad"), actions.press);
const soundPlayer = new SoundPlayer(window);
const soundTriggers = new SoundTriggers((effect) => soundPlayer.play(effect));
addSwitches(profile, soundPlayer);
addRecordTransfer(records);
const tabAlert = new TabAlert(document, () => soundPlayer.play("call"));

let stale = true;
session.onChange = () => {
    stale = true;
    visit.follow();
    records.follow(session.room, session.prediction);
    tabAlert.follow(connection.state !== "elsewhere" && session.prediction?.isSteering === true);
};

/** The key leaves the address bar at once, so that it is neither projected nor copied into an invitation. */
function followHostLink() {
    const key = /^#host=(.+)/.exec(location.hash)?.[1];
    if (key) {
        history.replaceState(history.state, "", location.pathname + location.search);
        visit.host(key);
    }
}

function drawPicture() {
    requestAnimationFrame(drawPicture);
    const now = performance.now();
    gamepads.poll(now);
    thumbs.poll(now);
    session.prediction?.tick(now, connection.roundTrips.slow);
    session.prediction?.updateFigures();
    if (stale && !buttonPress.isUnderWay) {
        stale = false;
        screens.show();
    }
    if (screens.current === "arena" && session.prediction) {
        arena.draw(session.prediction, now / 1000);
    }
    soundTriggers.follow(screens.current === "arena" ? session.prediction : null);
}

// A phone that is unlocked, or finds its network again, need not sit out the rest of a wait.
for (const event of ["visibilitychange", "online"]) {
    addEventListener(event, () => !document.hidden && connection.state === "lost" && connection.open());
}
// A browser may keep a page that was left, for its Back button. With its socket open, that would hold a seat for ever.
addEventListener("pagehide", () => {
    if (connection.state === "open") {
        connection.retry();
    }
    connection.lease.release();
});
const useThumbs = () => document.documentElement.classList.add("touch");
addEventListener("pointerup", (event) => event.pointerType === "touch" && useThumbs());
if (matchMedia("(pointer: coarse)").matches) {
    useThumbs();
}
stayAwake();
connection.open();
followHostLink();
addEventListener("hashchange", followHostLink);
drawPicture();
