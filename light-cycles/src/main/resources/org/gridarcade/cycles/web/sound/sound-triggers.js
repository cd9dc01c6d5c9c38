/** @import { PredictedGame } from "../game/predicted-game.js" */
/** @import { Effect } from "./effects.js" */
import { FRAMES_PER_SECOND } from "../game/grid.js";

/** @typedef {ReturnType<typeof sceneOf>} Scene */

/** Chooses effects by comparing each picture with the one before, so that what is heard is what is seen. */
export class SoundTriggers {
    #play;
    /** @type {Scene | null} */
    #last = null;

    /** @param {(effect: Effect) => void} play */
    constructor(play) {
        this.#play = play;
    }

    /** @param {PredictedGame | null} prediction the game on screen, if there is one */
    follow(prediction) {
        const before = this.#last;
        this.#last = prediction && sceneOf(prediction);
        if (this.#last && before?.game === this.#last.game) {
            effectsBetween(before, this.#last).forEach((effect) => this.#play(effect));
        } else if (this.#last && this.#last.secondsToGo > 0) {
            this.#play("count");
        }
    }
}

/** @param {PredictedGame} prediction */
function sceneOf({ game, own, figures }) {
    return {
        game,
        secondsToGo: game.frame < 0 ? Math.ceil(game.countdown / FRAMES_PER_SECOND) : 0,
        started: game.frame >= 0,
        cycle: figures.find((figure) => figure.own)?.cycle,
        derezzes: game.derezzes.length,
        over: game.outcome !== null,
        won: game.hasWon(own),
    };
}

/**
 * @param {Scene} before
 * @param {Scene} after
 */
function effectsBetween(before, after) {
    /** @type {Effect[]} */
    const effects = [];
    if (after.secondsToGo > 0 && after.secondsToGo !== before.secondsToGo) {
        effects.push("count");
    }
    if (after.started && before.secondsToGo > 0 && !after.over) {
        effects.push("go");
    }
    // At the start the choices of the countdown become commands, and they have been heard already.
    if (before.cycle && after.cycle && before.started === after.started) {
        if (before.cycle.heading !== after.cycle.heading) {
            effects.push("turn");
        }
        if (before.cycle.wallOn !== after.cycle.wallOn) {
            effects.push(after.cycle.wallOn ? "wallOn" : "wallOff");
        }
    }
    // A latecomer is told of earlier derezzes before their first frame.
    if (before.started && after.derezzes > before.derezzes) {
        effects.push("derez");
    }
    if (after.over && !before.over) {
        effects.push(after.won ? "victory" : "gameOver");
    }
    return effects;
}
