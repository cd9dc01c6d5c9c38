/** Texts that outlive a reload. A browser may forbid storage; then they last as long as the page. */
export class Memory {
    #storage;
    /** @type {Map<string, string>} */
    #known = new Map();

    /** @param {() => Storage | null} storage */
    constructor(storage) {
        this.#storage = storage;
    }

    /** @param {string} key */
    get(key) {
        try {
            return this.#known.get(key) ?? this.#storage()?.getItem(`cycles.${key}`) ?? "";
        } catch {
            return "";
        }
    }

    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
        if (this.#known.get(key) !== value) {
            this.#known.set(key, value);
            try {
                this.#storage()?.setItem(`cycles.${key}`, value);
            } catch {
                // It is still known here.
            }
        }
    }
}
