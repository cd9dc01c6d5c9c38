/** Keeps an entry in the browser's history for each screen that is open, so that Back closes one. */
export class BackButton {
    /** How many screens deep the present entry is. It outlives a reload. */
    #depth = entryDepth();
    /**
     * The depth that Back has just left. If that screen stays open, the page goes forward to its entry again: once a
     * page has added one without a tap or a key, Chrome's Back passes over all of that page's entries.
     */
    #backFrom = 0;
    /** Whether the page itself is moving through the history, which the browser does some time later. */
    #isMoving = false;

    /**
     * @param {(step: number) => void} moved the step is negative for Back, and 0 for a move that the page made
     * @param {() => boolean} isRiding
     */
    constructor(moved, isRiding) {
        addEventListener("popstate", () => {
            const step = this.#isMoving ? 0 : entryDepth() - this.#depth;
            this.#backFrom = step < 0 ? this.#depth : 0;
            this.#depth = entryDepth();
            this.#isMoving = false;
            moved(step);
        });
        // A second Back may come before the page has undone the first. It would leave the site, so the browser asks.
        addEventListener("beforeunload", (event) => {
            if (this.#depth === 0 && isRiding()) {
                event.preventDefault();
                // That Back has cancelled the page's own move. If the rider stays, their next press restores the entry.
                for (const press of ["keyup", "pointerup"]) {
                    addEventListener(press, () => (this.#isMoving = false), { once: true });
                }
            }
        });
    }

    /**
     * @param {number} depth the number of screens open above the first
     * @param {string} query what the address should have after its path
     */
    follow(depth, query) {
        if (this.#isMoving) {
            return;
        }
        const address = location.pathname + query;
        if (location.search !== query) {
            history.replaceState({ depth: this.#depth }, "", address);
        }
        if (this.#depth > depth || (this.#depth < depth && depth === this.#backFrom)) {
            this.#isMoving = true;
            history.go(depth - this.#depth);
        } else {
            while (this.#depth < depth) {
                history.pushState({ depth: ++this.#depth }, "", address);
            }
        }
        this.#backFrom = 0;
    }
}

function entryDepth() {
    return Number(history.state?.depth ?? 0);
}
