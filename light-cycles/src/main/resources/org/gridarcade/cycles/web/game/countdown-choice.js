/** @import { Control, Cycle } from "./grid.js" */
import { CLOCKWISE, headingFor, obey } from "./grid.js";

/** What a rider asked for during the countdown, when the server takes no commands, to be sent at the start. */
export class CountdownChoice {
    #speedFloor;
    #behind;
    #cruisingSpeed;
    /** Whether a direction or a speed has been chosen. */
    setsOff = false;

    /**
     * @param {Cycle} cycle as the game starts it, which is at the speed floor
     * @param {number} cruisingSpeed
     */
    constructor(cycle, cruisingSpeed) {
        /** The cycle as the presses so far will leave it. */
        this.cycle = cycle;
        this.#speedFloor = cycle.speed;
        this.#behind = CLOCKWISE[CLOCKWISE[cycle.heading]];
        this.#cruisingSpeed = cruisingSpeed;
    }

    /** @param {Control} control */
    press(control) {
        if (control === "wall") {
            this.cycle = { ...this.cycle, wallOn: !this.cycle.wallOn };
        } else if (control === "slower") {
            this.cycle = obey(this.cycle, "GO slower", this.#speedFloor);
        } else if (control === "faster") {
            this.#setOff(obey(this.cycle, "GO faster"));
        } else {
            const heading = headingFor(control, this.cycle.heading);
            // A cycle that starts out moving cannot reverse.
            const isReverse = this.#speedFloor > 0 && heading === this.#behind;
            this.#setOff(isReverse ? this.cycle : { ...this.cycle, heading });
        }
    }

    /** @param {Cycle} cycle */
    #setOff(cycle) {
        this.cycle = this.setsOff ? cycle : { ...cycle, speed: Math.max(cycle.speed, this.#cruisingSpeed) };
        this.setsOff = true;
    }
}
