/** @import { SettingsStore } from "./settings-store.js" */

/** A tab that is frozen or has crashed stops renewing its lease, and loses it after this long. */
const LEASE_SECONDS = 6;

/** Which of a browser's tabs has the connection. They share a secret, so without it each would oust the other. */
export class TabLease {
    #id = String(Math.random());
    #store;

    /** @param {SettingsStore} store one that all tabs share */
    constructor(store) {
        this.#store = store;
    }

    /** How long ago any tab last had the connection. */
    get ageSeconds() {
        return Date.now() / 1000 - Number(this.#store.get("lease-time"));
    }

    get isHeldElsewhere() {
        return !["", this.#id].includes(this.#store.get("lease")) && this.ageSeconds < LEASE_SECONDS;
    }

    take() {
        this.#store.set("lease", this.#id);
        this.#store.set("lease-time", String(Math.floor(Date.now() / 1000)));
    }

    release() {
        if (!this.isHeldElsewhere) {
            this.#store.set("lease", "");
        }
    }
}
