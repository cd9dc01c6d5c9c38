/** @import { PredictedGame } from "../game/predicted-game.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
import { FRAMES_PER_SECOND } from "../game/grid.js";
import { byId } from "./dom.js";

/** A ride that is shorter than this leaves no time to read. */
const READING_FRAMES = 8 * FRAMES_PER_SECOND;

/** Says on the controls what speed and the wall switch are for, in the player's first game under each set of rules. */
export class Hints {
    #profile;
    /** @type {PredictedGame | null} */
    #prediction = null;

    /** @param {SettingsStore} profile */
    constructor(profile) {
        this.#profile = profile;
    }

    /** @param {PredictedGame} prediction */
    show(prediction) {
        const { rules, frame } = prediction.game;
        const key = `hints-${rules.name}`;
        if (prediction !== this.#prediction) {
            this.#prediction = prediction;
            byId("arena").classList.toggle("first-game", this.#profile.get(key) !== "seen");
        }
        if (prediction.isSteering && frame >= READING_FRAMES) {
            this.#profile.set(key, "seen");
        }
    }
}
