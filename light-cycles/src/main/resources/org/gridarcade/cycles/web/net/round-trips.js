import { Samples } from "../game/samples.js";

/** The latest times from a request to its reply, in milliseconds. */
export class RoundTrips {
    #samples = new Samples(16);

    /** @param {number} millis */
    add(millis) {
        this.#samples.add(millis);
    }

    /** The median, which the player is shown. */
    get typical() {
        return this.#samples.quantile(0.5) ?? 0;
    }

    /** Nearly the slowest, which prediction allows for: slow ones include the time to repair a loss. */
    get slow() {
        return this.#samples.quantile(0.9) ?? 0;
    }
}
