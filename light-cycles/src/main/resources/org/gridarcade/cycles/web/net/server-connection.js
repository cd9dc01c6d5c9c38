/** @import { TabLease } from "./tab-lease.js" */
import { RoundTrips } from "./round-trips.js";

/** @typedef {{okay: boolean, code: string, words: string[]}} Reply A refusal has a code, and its reason as words. */
/** @typedef {(request: string, answered?: (reply: Reply) => void) => void} Ask */
/** @typedef {{opened(): void, noticed(kind: string, words: string[]): void, changed(): void}} Listener */

const REPLIES = new Set(["OKAY", "FAILED", "IDLE", "WAITING", "PLAYING", "GAME"]);
const PING_MILLIS = 500;
const TIMEOUT_MILLIS = 4000;
const FIRST_RETRY_MILLIS = 200;
/** Short enough for many tries within the time that the server keeps a place. */
const LAST_RETRY_MILLIS = 1500;
const REFUSED_RETRY_MILLIS = 5000;

/** A WebSocket that pairs replies with requests, and opens itself again when it is lost. */
export class ServerConnection {
    #url;
    #listener;
    /** @type {WebSocket | null} */
    #socket = null;
    /** @type {{since: number, answered?: (reply: Reply) => void}[]} */
    #waiting = [];
    #hasCodes = false;
    #heardAt = 0;
    #retryMillis = FIRST_RETRY_MILLIS;
    #retryTimer = 0;
    /** @type {"connecting" | "open" | "lost" | "elsewhere"} It is elsewhere while another tab has the connection. */
    state = "connecting";
    /** Why the server last turned the connection away; empty if it did not. */
    refusal = "";
    roundTrips = new RoundTrips();

    /**
     * @param {string} url
     * @param {TabLease} lease
     * @param {Listener} listener
     */
    constructor(url, lease, listener) {
        this.lease = lease;
        this.#url = url;
        this.#listener = listener;
        setInterval(() => this.#keepAlive(), PING_MILLIS);
    }

    /** Asks for reason codes and the line. They last for one connection, so this follows every `HELLO`. */
    useFeatures() {
        this.ask("USE codes line", () => (this.#hasCodes = true));
    }

    /** Notes that the server has let us in, so that the next loss is retried at once. */
    accepted() {
        this.refusal = "";
        this.#retryMillis = FIRST_RETRY_MILLIS;
    }

    /** Connects now, unless that is done or under way, here or in another tab. */
    open() {
        clearTimeout(this.#retryTimer);
        if (!this.#socket && this.lease.isHeldElsewhere) {
            this.#close("elsewhere");
        } else if (!this.#socket) {
            this.lease.take();
            this.#heardAt = performance.now();
            this.#socket = new WebSocket(this.#url);
            this.#socket.onopen = () => {
                this.state = "open";
                this.#listener.opened();
            };
            this.#socket.onmessage = (message) => this.#receive(String(message.data));
            this.#socket.onclose = ({ reason }) => this.retry(reason);
        }
    }

    /**
     * Reconnects with exponential backoff. The jitter keeps a roomful of phones from retrying together.
     * @param {string} [refusal] the server's reason, if it gave one
     */
    retry(refusal = "") {
        this.refusal = refusal;
        this.#close("lost");
        const millis = refusal ? REFUSED_RETRY_MILLIS : this.#retryMillis;
        this.#retryTimer = setTimeout(() => this.open(), millis * (0.5 + Math.random() / 2));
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
        const code = kind === "FAILED" && this.#hasCodes ? (words.shift() ?? "") : "";
        if (code === "disconnected") {
            this.#close("elsewhere");
        } else if (REPLIES.has(kind)) {
            const request = this.#waiting.shift();
            this.lease.take();
            if (request) {
                this.roundTrips.add(this.#heardAt - request.since);
                request.answered?.({ okay: kind !== "FAILED", code, words });
            }
        } else {
            this.#listener.noticed(kind, words);
        }
        this.#listener.changed();
    }

    /** Pings, and treats silence as a lost connection: a phone that changes network gets no close event. */
    #keepAlive() {
        const expectedSince = this.state === "open" ? (this.#waiting[0]?.since ?? Infinity) : 0;
        if (this.#socket && performance.now() - Math.max(expectedSince, this.#heardAt) > TIMEOUT_MILLIS) {
            this.retry();
        } else if (this.#waiting.length === 0) {
            this.ask("GAME STATE");
        }
    }

    /** @param {"lost" | "elsewhere"} state */
    #close(state) {
        if (this.#socket) {
            this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
            this.#socket.close();
        }
        this.#socket = null;
        this.#waiting = [];
        this.#hasCodes = false;
        this.state = state;
        this.#listener.changed();
    }
}
