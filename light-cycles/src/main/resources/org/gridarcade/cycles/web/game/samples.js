/** A sliding window of measurements, and their quantiles. */
export class Samples {
    #capacity;
    /** @type {number[]} */
    #values = [];

    /** @param {number} capacity */
    constructor(capacity) {
        this.#capacity = capacity;
    }

    /** @param {number} value */
    add(value) {
        this.#values = [...this.#values, value].slice(-this.#capacity);
    }

    /**
     * @param {number} share 0 for the least, 0.5 for the median
     * @returns {number | undefined} nothing until there is a measurement
     */
    quantile(share) {
        return [...this.#values].sort((a, b) => a - b)[Math.round(share * (this.#values.length - 1))];
    }
}
