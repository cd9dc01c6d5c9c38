/** Calls a player whose game begins in a hidden tab, which draws no pictures and so triggers no sounds. */
export class TabAlert {
    #page;
    #sound;
    /** @type {string | null} The page's own title, while the alert stands in its place. */
    #title = null;

    /**
     * @param {{hidden: boolean, title: string}} page
     * @param {() => void} sound
     */
    constructor(page, sound) {
        this.#page = page;
        this.#sound = sound;
    }

    /** @param {boolean} isSteering whether the player has a cycle, in the countdown or after it */
    follow(isSteering) {
        const isCalled = isSteering && this.#page.hidden;
        if (isCalled && this.#title === null) {
            this.#title = this.#page.title;
            this.#page.title = `Your game is on! · ${this.#title}`;
            this.#sound();
        } else if (!isCalled && this.#title !== null) {
            this.#page.title = this.#title;
            this.#title = null;
        }
    }
}
