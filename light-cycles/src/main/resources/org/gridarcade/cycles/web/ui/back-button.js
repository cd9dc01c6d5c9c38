/** Keeps an entry in the browser's history for each screen that is open, so that Back closes one. */
export class BackButton {
    /** How many screens deep the present entry is. It outlives a reload. */
    #depth = entryDepth();
    /** Whether the page itself is going back, which the browser does some time later. */
    #isRewinding = false;

    /** @param {(step: number) => void} moved the step is negative for Back, and 0 for a move that the page made */
    constructor(moved) {
        addEventListener("popstate", () => {
            const step = this.#isRewinding ? 0 : entryDepth() - this.#depth;
            this.#depth = entryDepth();
            this.#isRewinding = false;
            moved(step);
        });
    }

    /**
     * @param {number} depth the number of screens open above the first
     * @param {string} query what the address should have after its path
     */
    follow(depth, query) {
        if (this.#isRewinding) {
            return;
        }
        const address = location.pathname + query;
        if (location.search !== query) {
            history.replaceState({ depth: this.#depth }, "", address);
        }
        while (this.#depth < depth) {
            history.pushState({ depth: ++this.#depth }, "", address);
        }
        if (this.#depth > depth) {
            this.#isRewinding = true;
            history.go(depth - this.#depth);
        }
    }
}

function entryDepth() {
    return Number(history.state?.depth ?? 0);
}
