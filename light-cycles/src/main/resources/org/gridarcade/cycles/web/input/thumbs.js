/** @import { Control } from "../game/grid.js" */
import { headingOf } from "../game/grid.js";
import { Held } from "./held.js";

/** The middle of the pad, as a share of its width, where a thumb chooses no direction. */
const DEAD_ZONE = 0.07;
/** How much one direction must outweigh the other for a sliding thumb to change direction. */
const CLEAR_LEAN = 1.4;

/** The controls on a touch screen: a compass pad to tap or roll one thumb on, and buttons for the other. */
export class Thumbs {
    #held;
    #buttons;
    /** @type {Map<number, Control | null>} What each finger is on. */
    #fingers = new Map();

    /**
     * @param {HTMLElement} screen
     * @param {HTMLElement} pad
     * @param {(control: Control) => void} press
     */
    constructor(screen, pad, press) {
        this.#held = new Held(press);
        this.#buttons = [...screen.querySelectorAll("button")].filter((button) => button.dataset.control);
        for (const button of this.#buttons.filter((any) => !pad.contains(any))) {
            const control = /** @type {Control} */ (button.dataset.control);
            button.addEventListener("pointerdown", (event) => this.#put(event, control));
        }
        pad.addEventListener("pointerdown", (event) => this.#put(event, direction(pad, event, 1)));
        pad.addEventListener("pointermove", (event) => {
            const before = this.#fingers.get(event.pointerId);
            if (before !== undefined) {
                this.#put(event, direction(pad, event, CLEAR_LEAN) ?? before);
            }
        });
        addEventListener("pointerup", (event) => this.#lift(event));
        addEventListener("pointercancel", (event) => this.#lift(event));
        addEventListener("blur", () => this.#fingers.clear());
        screen.addEventListener("contextmenu", (event) => event.preventDefault());
        // Safari zooms on a double tap and shows a loupe on a long one, whatever the style sheet says.
        for (const area of [pad, ...this.#buttons]) {
            area.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
        }
    }

    /** @param {number} now in milliseconds */
    poll(now) {
        const controls = [...this.#fingers.values()].filter((control) => control !== null);
        this.#held.update(controls, now);
        for (const button of this.#buttons) {
            const down = controls.some((control) => control === button.dataset.control);
            button.classList.toggle("down", down);
        }
    }

    /**
     * @param {PointerEvent} event
     * @param {Control | null} control
     */
    #put(event, control) {
        this.#fingers.set(event.pointerId, control);
        this.poll(performance.now());
    }

    /** @param {PointerEvent} event */
    #lift(event) {
        this.#fingers.delete(event.pointerId);
        this.poll(performance.now());
    }
}

/**
 * @param {HTMLElement} pad
 * @param {PointerEvent} event
 * @param {number} lean
 */
function direction(pad, event, lean) {
    const box = pad.getBoundingClientRect();
    const dx = event.clientX - (box.left + box.right) / 2;
    const dy = event.clientY - (box.top + box.bottom) / 2;
    const [lesser, greater] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
    return greater > DEAD_ZONE * box.width && greater >= lean * lesser ? headingOf(dx, dy) : null;
}
