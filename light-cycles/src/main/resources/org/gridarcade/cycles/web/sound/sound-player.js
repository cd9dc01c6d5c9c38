/** @import { Effect } from "./effects.js" */
import { EFFECTS, SAMPLES_PER_SECOND } from "./effects.js";

/** Safari's. Unless its type is `playback`, an iPhone that is on silent mutes Web Audio, and the page cannot tell. */
export function audioSession() {
    return /** @type {{audioSession?: {type: string}}} */ (navigator).audioSession;
}

/** Plays effects through Web Audio. A browser allows that only once the page has been touched or typed at. */
export class SoundPlayer {
    /** @type {AudioContext | null} */
    #context = null;
    /** @type {Map<Effect, AudioBuffer>} */
    #buffers = new Map();
    muted = false;

    /** @param {EventTarget} page whose touches, clicks and keys unlock the sound */
    constructor(page) {
        // The listeners stay, because a phone suspends sound again after a call or a spell in another app.
        for (const gesture of ["touchend", "click", "keydown"]) {
            page.addEventListener(gesture, () => this.#unlock());
        }
    }

    /**
     * Drops the effect while sound is locked, or else all that were missed would play at the first touch.
     * @param {Effect} effect
     */
    play(effect) {
        if (!this.muted && this.#context?.state === "running") {
            const source = new AudioBufferSourceNode(this.#context, { buffer: this.#buffer(effect) });
            source.connect(this.#context.destination);
            source.start();
        }
    }

    #unlock() {
        // Escape, a modifier key and the end of a scroll do not count as gestures.
        if (!this.muted && navigator.userActivation?.hasBeenActive !== false) {
            Object.assign(audioSession() ?? {}, { type: "playback" });
            this.#context ??= new AudioContext();
            this.#context.resume();
        }
    }

    /** @param {Effect} effect */
    #buffer(effect) {
        let buffer = this.#buffers.get(effect);
        if (!buffer) {
            const samples = EFFECTS[effect]();
            buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLES_PER_SECOND });
            buffer.copyToChannel(samples, 0);
            this.#buffers.set(effect, buffer);
        }
        return buffer;
    }
}
