/** Settings that outlive a reload. A browser may forbid storage; then they last as long as the page. */
export class SettingsStore {
    #storage;
    /** @type {Map<string, string>} The values that the storage would not take. */
    #unsaved = new Map();

    /** @param {() => Storage} [storage] without one, nothing is saved */
    constructor(storage) {
        this.#storage = storage;
    }

    /** @param {string} key */
    get(key) {
        try {
            return this.#unsaved.get(key) ?? this.#storage?.().getItem(`cycles.${key}`) ?? "";
        } catch {
            return "";
        }
    }

    /**
     * A setting that was stored as JSON; empty if it is missing or damaged.
     * @param {string} key
     * @returns {Record<string, any>}
     */
    getObject(key) {
        try {
            return { ...JSON.parse(this.get(key)) };
        } catch {
            return {};
        }
    }

    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
        this.#unsaved.set(key, value);
        try {
            if (this.#storage) {
                this.#storage().setItem(`cycles.${key}`, value);
                this.#unsaved.delete(key);
            }
        } catch {
            // The value stays in memory.
        }
    }
}
