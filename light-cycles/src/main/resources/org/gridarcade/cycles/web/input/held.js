/** @import { Control } from "../game/grid.js" */

const FIRST_REPEAT_MILLIS = 250;
const REPEAT_MILLIS = 90;

/** Turns what is held down into presses: one as a control goes down, and more while it is faster or slower. */
export class Held {
    #press;
    /** @type {Map<Control, number>} When each repeats next. */
    #due = new Map();

    /** @param {(control: Control) => void} press */
    constructor(press) {
        this.#press = press;
    }

    /**
     * @param {Control[]} controls all that are down
     * @param {number} now in milliseconds
     */
    update(controls, now) {
        this.#due = new Map([...this.#due].filter(([control]) => controls.includes(control)));
        for (const control of controls) {
            const due = this.#due.get(control);
            if (due === undefined || (now >= due && (control === "faster" || control === "slower"))) {
                this.#due.set(control, now + (due === undefined ? FIRST_REPEAT_MILLIS : REPEAT_MILLIS));
                this.#press(control);
            }
        }
    }
}
