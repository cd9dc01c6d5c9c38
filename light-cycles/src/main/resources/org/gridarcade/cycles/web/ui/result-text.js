/** @import { GameView } from "../game/game-view.js" */
/** @import { Match } from "../net/room-view.js" */
import { derezText } from "./derez-text.js";
import { firstTo, pixels, several } from "./words.js";

/**
 * How a game stands for someone who is not steering in it, or how it ended.
 * @param {GameView} game
 * @param {number} own the player's number; -1 for a spectator
 * @returns {{title: string, detail: string}}
 */
export function resultText(game, own) {
    const derez = game.derezOf(own);
    const cause = derez ? `You ${derezText(game, derez, true)}.` : "";
    if (!game.outcome) {
        return { title: derez ? "Derezzed" : "Watching", detail: cause };
    }
    const { winner, score } = game.outcome;
    const title = winner === null ? "A draw" : winner === game.riders[own]?.name ? "You win!" : `${winner} wins`;
    return { title, detail: `${decider(game, winner, score)} ${cause}`.trim() };
}

/**
 * @param {GameView} game
 * @param {string | null} winner
 * @param {number} score
 */
function decider({ riders, derezzes }, winner, score) {
    if (riders.length - derezzes.length > 1) {
        return `Time ran out, and the longest ${winner ? `wall won: ${pixels(score)}` : "walls were equal"}.`;
    }
    if (winner) {
        return `Last one riding, with a wall of ${pixels(score)}.`;
    }
    const wasCalledOff = derezzes[derezzes.length - 1]?.cause === "retired";
    return wasCalledOff ? "The last riders were taken out." : "The last riders went out together.";
}

/**
 * How far a match has to go.
 * @param {Match} match
 */
export function matchText({ target, rounds, champion, points: [first, second] }) {
    if (champion) {
        return `${firstTo(target)} · won in ${several(rounds, "round")}`;
    }
    if (!first || first.total === 0) {
        return firstTo(target);
    }
    if (first.total >= target) {
        return `${firstTo(target)} · a tie plays on`;
    }
    const leaders = first.total === second?.total ? "the leaders need" : `${first.name} needs`;
    return `${firstTo(target)} · ${leaders} ${target - first.total} more`;
}
