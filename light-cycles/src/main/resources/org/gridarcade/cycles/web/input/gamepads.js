/** @import { Control } from "../game/grid.js" */
/** @import { Actions } from "./keyboard.js" */
import { headingOf } from "../game/grid.js";
import { Held } from "./held.js";

const A = 0;
const START = 9;
/** @type {[number, Control][]} In the standard layout: A, the shoulders, the triggers and the cross. */
const BUTTONS = [
    [A, "wall"],
    [4, "slower"],
    [5, "faster"],
    [6, "slower"],
    [7, "faster"],
    [12, "N"],
    [13, "S"],
    [14, "W"],
    [15, "E"],
];
const DEAD_ZONE = 0.55;
/** How much one axis must outweigh the other, so that a stick held on a diagonal does not flutter. */
const CLEAR_LEAN = 1.3;

/** Gamepads have no events for their buttons, so they are read before each picture. */
export class Gamepads {
    #actions;
    #held;
    #confirming = false;
    /** @type {Control[]} */
    #stick = [];

    /** @param {Actions} actions */
    constructor(actions) {
        this.#actions = actions;
        this.#held = new Held(actions.press);
    }

    /** @param {number} now in milliseconds */
    poll(now) {
        // Some browsers keep gamepads from a page that is not served over TLS.
        const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
        const isDown = (/** @type {number} */ button) => pads.some((pad) => pad.buttons[button]?.pressed);
        const [x, y] = pads.find(({ axes }) => Math.hypot(axes[0], axes[1]) > DEAD_ZONE)?.axes ?? [0, 0];
        if (x === 0 && y === 0) {
            this.#stick = [];
        } else if (Math.abs(x) > CLEAR_LEAN * Math.abs(y) || Math.abs(y) > CLEAR_LEAN * Math.abs(x)) {
            this.#stick = [headingOf(x, y)];
        }
        const buttons = BUTTONS.filter(([button]) => isDown(button)).map(([, control]) => control);
        this.#held.update([...buttons, ...this.#stick], now);

        const confirming = isDown(A) || isDown(START);
        if (confirming && !this.#confirming && !this.#actions.isSteering()) {
            this.#actions.confirm();
        }
        this.#confirming = confirming;
    }
}
