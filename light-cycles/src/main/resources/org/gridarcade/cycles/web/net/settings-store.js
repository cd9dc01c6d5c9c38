/** Settings that outlive a reload. A browser may forbid storage; then they last as long as the page. */
export class SettingsStore {
    #storage;
    #shared;
    /** @type {Map<string, string>} */
    #known = new Map();

    /**
     * @param {() => Storage | null} storage
     * @param {SettingsStore} [shared] gets every write, but is read once for each key, since other tabs write there too
     */
    constructor(storage, shared) {
        this.#storage = storage;
        this.#shared = shared;
    }

    /**
     * @param {string} key
     * @returns {string}
     */
    get(key) {
        const value = this.#known.get(key) ?? this.#read(key) ?? this.#shared?.get(key) ?? "";
        if (this.#shared) {
            this.#keep(key, value);
        }
        return value;
    }

    /**
     * A value that other tabs may have changed since it was last read.
     * @param {string} key
     */
    getAfresh(key) {
        return this.#read(key) ?? this.get(key);
    }

    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
        this.#keep(key, value);
        this.#shared?.set(key, value);
    }

    /** @param {string} key */
    #read(key) {
        try {
            return this.#storage()?.getItem(`cycles.${key}`);
        } catch {
            return null;
        }
    }

    /**
     * @param {string} key
     * @param {string} value
     */
    #keep(key, value) {
        if (this.#known.get(key) !== value) {
            this.#known.set(key, value);
            try {
                this.#storage()?.setItem(`cycles.${key}`, value);
            } catch {
                // The value stays in memory.
            }
        }
    }
}
