/** @import { Actions } from "./input/keyboard.js" */
import { Arena } from "./draw/arena.js";
import { Gamepads } from "./input/gamepads.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { Thumbs } from "./input/thumbs.js";
import { Memory } from "./net/memory.js";
import { Visit } from "./net/visit.js";
import { byId, typed } from "./ui/dom.js";
import { Screens } from "./ui/screens.js";
import { stayAwake } from "./ui/wake.js";

const query = new URLSearchParams(location.search);
const projector = query.has("watch");
const profile = new Memory(() => sessionStorage, new Memory(() => localStorage));
// A projector keeps out of the tab's storage, where it could find a rider's secret.
const tab = new Memory(() => (projector ? null : sessionStorage));
const socketUrl = new URL("ws", location.href).href.replace(/^http/, "ws");

const visit = new Visit(socketUrl, query.get("room") ?? "", profile, tab);
const screens = new Screens(visit, profile, tab, projector);
const arena = new Arena(typed("settled", HTMLCanvasElement), typed("live", HTMLCanvasElement));

/** @type {Actions} */
const actions = {
    isInArena: () => screens.current === "arena",
    isSteering: () => actions.isInArena() && visit.ride?.isSteering === true,
    press: (control) => {
        if (actions.isSteering()) {
            // On a slow screen the last picture may be too old for its next frame to be reached in time.
            visit.ride?.tick(performance.now(), visit.connection.roundTripMillis);
            visit.ride?.press(control);
        }
    },
    confirm: () => screens.confirm(),
    back: () => screens.back(),
};
listenToKeyboard(actions);
const gamepads = new Gamepads(actions);
const thumbs = new Thumbs(byId("arena"), byId("pad"), actions.press);

let stale = true;
visit.onChange = () => (stale = true);

function picture() {
    requestAnimationFrame(picture);
    const now = performance.now();
    gamepads.poll(now);
    thumbs.poll(now);
    visit.ride?.tick(now, visit.connection.roundTripMillis);
    if (stale) {
        stale = false;
        screens.show();
    }
    if (screens.current === "arena" && visit.ride) {
        arena.draw(visit.ride, now / 1000);
    }
}

// A phone that is unlocked, or finds its network again, need not sit out the rest of a wait.
for (const event of ["visibilitychange", "online"]) {
    addEventListener(event, () => visit.connection.state === "lost" && visit.connection.open());
}
// A browser may keep a page that was left, for its Back button. With its socket open, that would hold a seat for ever.
addEventListener("pagehide", () => visit.connection.state === "open" && visit.connection.retry());
const useThumbs = () => document.documentElement.classList.add("touch");
addEventListener("pointerup", (event) => event.pointerType === "touch" && useThumbs());
if (matchMedia("(pointer: coarse)").matches) {
    useThumbs();
}
stayAwake();
visit.connection.open();
picture();
