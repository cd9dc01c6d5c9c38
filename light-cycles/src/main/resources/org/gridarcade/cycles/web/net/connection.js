import { Samples } from "../game/samples.js";

/** @typedef {{okay: boolean, words: string[]}} Reply The words are those after the first. */
/** @typedef {(request: string, answered?: (reply: Reply) => void) => void} Ask */
/** @typedef {{opened(): void, noticed(kind: string, words: string[]): void, changed(): void}} Listener */

const REPLIES = new Set(["OKAY", "FAILED", "IDLE", "WAITING", "PLAYING", "GAME"]);
const TAKEN_OVER = "this player has come back on another connection";
const PULSE_MILLIS = 500;
const PATIENCE_MILLIS = 4000;
const FIRST_RETRY_MILLIS = 200;
const LAST_RETRY_MILLIS = 3000;

/** A WebSocket that pairs replies with requests, and opens itself again when it is lost. */
export class Connection {
    #url;
    #listener;
    /** @type {WebSocket | null} */
    #socket = null;
    /** @type {{since: number, answered?: (reply: Reply) => void}[]} */
    #waiting = [];
    #roundTrips = new Samples(9);
    #heardAt = 0;
    #retryMillis = FIRST_RETRY_MILLIS;
    #retryTimer = 0;
    /** @type {"connecting" | "open" | "lost" | "replaced"} */
    state = "connecting";

    /**
     * @param {string} url
     * @param {Listener} listener
     */
    constructor(url, listener) {
        this.#url = url;
        this.#listener = listener;
        setInterval(() => this.#pulse(), PULSE_MILLIS);
    }

    get roundTripMillis() {
        return this.#roundTrips.quantile(0.5) ?? 0;
    }

    /** Connects now, unless that is done or under way. */
    open() {
        clearTimeout(this.#retryTimer);
        if (!this.#socket) {
            this.#heardAt = performance.now();
            this.#socket = new WebSocket(this.#url);
            this.#socket.onopen = () => {
                this.state = "open";
                this.#listener.opened();
            };
            this.#socket.onmessage = (message) => this.#receive(String(message.data));
            this.#socket.onclose = () => this.retry();
        }
    }

    /** Gives this socket up, and tries another after a wait that grows. Chance keeps a roomful of phones out of step. */
    retry() {
        this.#close("lost");
        this.#retryTimer = setTimeout(() => this.open(), this.#retryMillis * (0.5 + Math.random() / 2));
        this.#retryMillis = Math.min(LAST_RETRY_MILLIS, 2 * this.#retryMillis);
    }

    /** @type {Ask} A request that a lost connection cuts short is never answered. */
    ask = (request, answered) => {
        if (this.#socket?.readyState === WebSocket.OPEN) {
            this.#waiting.push({ since: performance.now(), answered });
            this.#socket.send(request);
        }
    };

    /** @param {string} line */
    #receive(line) {
        const [kind, ...words] = line.split(" ");
        this.#heardAt = performance.now();
        if (words.join(" ") === TAKEN_OVER) {
            // A duplicate of this tab has the secret too. Coming back unasked would start a tug of war.
            this.#close("replaced");
        } else if (REPLIES.has(kind)) {
            const request = this.#waiting.shift();
            if (request) {
                this.#roundTrips.add(this.#heardAt - request.since);
                request.answered?.({ okay: kind !== "FAILED", words });
            }
        } else {
            this.#retryMillis = FIRST_RETRY_MILLIS;
            this.#listener.noticed(kind, words);
        }
        this.#listener.changed();
    }

    /** A phone that changes network is told of no close, so silence has to count as one. */
    #pulse() {
        const expectedSince = this.state === "open" ? (this.#waiting[0]?.since ?? Infinity) : 0;
        if (this.#socket && performance.now() - Math.max(expectedSince, this.#heardAt) > PATIENCE_MILLIS) {
            this.retry();
        } else if (this.#waiting.length === 0) {
            this.ask("GAME STATE");
        }
    }

    /** @param {"lost" | "replaced"} state */
    #close(state) {
        if (this.#socket) {
            this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
            this.#socket.close();
        }
        this.#socket = null;
        this.#waiting = [];
        this.state = state;
        this.#listener.changed();
    }
}
