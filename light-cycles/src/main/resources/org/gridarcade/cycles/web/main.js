/** @import { Actions } from "./input/keyboard.js" */
import { Arena } from "./draw/arena.js";
import { Gamepads } from "./input/gamepads.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { Thumbs } from "./input/thumbs.js";
import { PersonalRecords } from "./net/personal-records.js";
import { SettingsStore } from "./net/settings-store.js";
import { ServerSession } from "./net/server-session.js";
import { SoundPlayer } from "./sound/sound-player.js";
import { SoundTriggers } from "./sound/sound-triggers.js";
import { byId, typed } from "./ui/dom.js";
import { Screens } from "./ui/screens.js";
import { addSwitches } from "./ui/switches.js";
import { stayAwake } from "./ui/wake.js";

const query = new URLSearchParams(location.search);
const projector = query.has("watch");
const allTabs = new SettingsStore(() => localStorage);
const profile = new SettingsStore(() => sessionStorage, allTabs);
const records = new PersonalRecords(allTabs);
// A projector keeps out of the tab's storage, where it could find a rider's secret.
const tab = new SettingsStore(() => (projector ? null : sessionStorage));
const socketUrl = new URL("ws", location.href).href.replace(/^http/, "ws");

const session = new ServerSession(socketUrl, query.get("room") ?? "", profile, tab);
const screens = new Screens(session, { profile, tab, records }, projector);
const arena = new Arena(typed("settled", HTMLCanvasElement), typed("live", HTMLCanvasElement));

/** @type {Actions} */
const actions = {
    isInArena: () => screens.current === "arena",
    isSteering: () => actions.isInArena() && session.prediction?.isSteering === true,
    press: (control) => {
        if (actions.isSteering()) {
            // On a slow screen the clock may have moved far since the last picture.
            session.prediction?.tick(performance.now(), session.connection.roundTrips.slow);
            session.prediction?.press(control);
        }
    },
    confirm: () => screens.confirm(),
    back: () => screens.back(),
};
listenToKeyboard(actions);
const gamepads = new Gamepads(actions);
const thumbs = new Thumbs(byId("arena"), byId("pad"), actions.press);
const soundPlayer = new SoundPlayer(window);
const soundTriggers = new SoundTriggers((effect) => soundPlayer.play(effect));
addSwitches(profile, soundPlayer);

let stale = true;
session.onChange = () => {
    stale = true;
    records.follow(session.room, session.prediction);
};

function drawPicture() {
    requestAnimationFrame(drawPicture);
    const now = performance.now();
    gamepads.poll(now);
    thumbs.poll(now);
    session.prediction?.tick(now, session.connection.roundTrips.slow);
    session.prediction?.updateFigures();
    if (stale) {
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
    addEventListener(event, () => session.connection.state === "lost" && session.connection.open());
}
// A browser may keep a page that was left, for its Back button. With its socket open, that would hold a seat for ever.
addEventListener("pagehide", () => session.connection.state === "open" && session.connection.retry());
const useThumbs = () => document.documentElement.classList.add("touch");
addEventListener("pointerup", (event) => event.pointerType === "touch" && useThumbs());
if (matchMedia("(pointer: coarse)").matches) {
    useThumbs();
}
stayAwake();
session.connection.open();
drawPicture();
