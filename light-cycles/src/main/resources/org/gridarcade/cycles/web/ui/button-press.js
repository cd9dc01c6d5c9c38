/** A press that is longer, or whose end the browser does not report, holds the page no further. */
const LONGEST_MILLIS = 1000;

/**
 * Knows whether a button is being pressed. The page stands still meanwhile: news that moved or replaced the button would
 * lose the press, or give it to the next button, such as another rider's Kick.
 */
export class ButtonPress {
    #clock;
    #beganAt = -Infinity;

    /**
     * @param {Pick<Window, "addEventListener">} page
     * @param {{now(): number}} clock in milliseconds
     */
    constructor(page, clock) {
        this.#clock = clock;
        const begin = (/** @type {Event} */ { target }) => {
            // Steering acts as the thumb comes down, and is held for long.
            if (/** @type {Element} */ (target).closest("button:not([data-control]), a, label, select")) {
                this.#beganAt = clock.now();
            }
        };
        page.addEventListener("pointerdown", begin, true);
        // A tap's click is aimed only after the finger is up.
        for (const end of ["click", "pointercancel"]) {
            page.addEventListener(end, () => (this.#beganAt = -Infinity), true);
        }
    }

    get isUnderWay() {
        return this.#clock.now() - this.#beganAt < LONGEST_MILLIS;
    }
}
