/** @import { Ask, Reply } from "./server-connection.js" */

/** @typedef {{request: string, answered: (reply: Reply) => void}} Entry */

/** Keeps the player's requests until they are answered, so that those which an outage cuts off are sent after it. */
export class Outbox {
    #ask;
    /** @type {Entry[]} */
    #entries = [];
    isPaused = true;

    /** @param {Ask} ask */
    constructor(ask) {
        this.#ask = ask;
    }

    /** @param {Entry} entry ignored if it repeats the last unanswered request, as a double tap does */
    add(entry) {
        if (this.#entries[this.#entries.length - 1]?.request !== entry.request) {
            this.#entries.push(entry);
            this.#send(entry);
        }
    }

    /** @param {RegExp} pattern */
    has(pattern) {
        return this.#entries.some(({ request }) => pattern.test(request));
    }

    /** @param {(request: string) => boolean} isWanted */
    keep(isWanted) {
        this.#entries = this.#entries.filter(({ request }) => isWanted(request));
    }

    resume() {
        this.isPaused = false;
        this.#entries.forEach((entry) => this.#send(entry));
    }

    /** @param {Entry} entry */
    #send(entry) {
        if (!this.isPaused) {
            this.#ask(entry.request, (reply) => {
                this.#entries = this.#entries.filter((other) => other !== entry);
                entry.answered(reply);
            });
        }
    }
}
