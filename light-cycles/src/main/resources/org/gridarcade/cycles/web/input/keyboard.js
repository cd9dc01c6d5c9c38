/** @import { Control } from "../game/grid.js" */

/** @type {Record<string, Control | undefined>} By position, so that the four letters are a cluster on any layout. */
const KEYS = {
    KeyW: "N",
    KeyA: "W",
    KeyS: "S",
    KeyD: "E",
    KeyE: "faster",
    KeyQ: "slower",
    Space: "wall",
    ArrowUp: "N",
    ArrowLeft: "W",
    ArrowDown: "S",
    ArrowRight: "E",
    Period: "faster",
    Comma: "slower",
    Slash: "wall",
};

/**
 * @typedef {object} Actions What keys and buttons can do.
 * @property {() => boolean} isInArena whether a game is on the screen
 * @property {() => boolean} isSteering whether they belong to a cycle just now, rather than to the page
 * @property {(control: Control) => void} press
 * @property {() => void} confirm
 * @property {() => void} back
 */

/** @param {Actions} actions */
export function listenToKeyboard(actions) {
    addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) {
            return;
        }
        const control = KEYS[event.code];
        if (control && actions.isSteering()) {
            event.preventDefault();
            if (!event.repeat || control === "faster" || control === "slower") {
                actions.press(control);
            }
        } else if (control && actions.isInArena() && !isOnWidget(event)) {
            // A steering key just after the ride ended. Unless it is swallowed, a slash opens Firefox's quick find.
            event.preventDefault();
        } else if (event.key === "Enter" && !event.repeat && !isOnWidget(event)) {
            actions.confirm();
        } else if (event.key === "Escape" && !event.repeat) {
            actions.back();
        }
    });
}

/** @param {Event} event */
function isOnWidget({ target }) {
    return target instanceof HTMLElement && target.matches("a, button, input, select") && target.offsetParent !== null;
}
