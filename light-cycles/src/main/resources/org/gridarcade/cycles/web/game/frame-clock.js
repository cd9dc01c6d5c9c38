import { FRAME_MILLIS, FRAMES_PER_SECOND } from "./grid.js";
import { Samples } from "./samples.js";

const MAX_DRIFT = 0.15;
const JUMP_FRAMES = 6;

/**
 * The time in a game, in frames, that the player is shown. It runs ahead of the frames that have arrived by a lead, and
 * follows a change of lead by running a little fast or slow rather than by jumping.
 */
export class FrameClock {
    /** When frame 0 would have arrived, judged by each recent frame. The earliest estimate is the least delayed. */
    #origins = new Samples(2 * FRAMES_PER_SECOND);
    #lastTick = 0;
    time = -Infinity;

    /**
     * @param {number} frame
     * @param {number} now in milliseconds
     */
    frameArrived(frame, now) {
        this.#origins.add(now - frame * FRAME_MILLIS);
    }

    /**
     * @param {number} now in milliseconds
     * @param {number} leadFrames
     */
    tick(now, leadFrames) {
        const origin = this.#origins.quantile(0);
        if (origin !== undefined) {
            const target = (now - origin) / FRAME_MILLIS + leadFrames;
            const elapsed = (now - this.#lastTick) / FRAME_MILLIS;
            const error = target - (this.time + elapsed);
            const drift = MAX_DRIFT * elapsed;
            const jump = this.time < 0 || Math.abs(error) > JUMP_FRAMES;
            this.time = jump ? target : this.time + elapsed + Math.max(-drift, Math.min(drift, error));
            this.#lastTick = now;
        }
    }
}
