/** @import { GameView } from "../game/game-view.js" */
/** @import { Match } from "../net/room-view.js" */
import { derezText } from "./derez-text.js";
import { firstTo, pixels, several, teamName } from "./words.js";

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
    const rider = game.riders.findIndex(({ name }) => name === winner);
    const team = game.teams[rider];
    if (team !== undefined) {
        const title = team === game.teams[own] ? "Your team wins!" : `${teamName(team)} win`;
        const wasTimed = game.teams.some((other, i) => other !== team && game.isRiding(i));
        return {
            title,
            detail: `${wasTimed ? decider(game, winner, score) : "The last team riding."} ${cause}`.trim(),
        };
    }
    const title = winner === null ? "A draw" : rider === own ? "You win!" : `${winner} wins`;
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
export function matchText(match) {
    const { target, rounds, champion, phase } = match;
    const [first, second] = contenders(match);
    if (champion) {
        return `${firstTo(target)} · won in ${several(rounds, "round")}`;
    }
    if (phase === "final") {
        return `${firstTo(target)} · a shared lead goes to a final`;
    }
    if (phase === "closing" || first?.total >= target) {
        return `${firstTo(target)} · reached; ends when all have had equal rides`;
    }
    if (!first || first.total === 0) {
        return firstTo(target);
    }
    const leader = first.team === null ? `${first.name} needs` : `${first.name} need`;
    return `${firstTo(target)} · ${first.total === second?.total ? "the leaders need" : leader} ${target - first.total} more`;
}

/**
 * Those who play for the title, best first: the riders, or else the teams. Equal points share a place, as in the CSV.
 * @param {Match} match
 */
export function contenders({ points, champion }) {
    const firsts = points.filter((row, i) => row.team === null || row.team !== points[i - 1]?.team);
    return firsts.map((row, i) => ({
        ...row,
        name: row.team === null ? row.name : teamName(row.team),
        place: 1 + firsts.slice(0, i).filter((other, j) => other.total > row.total || (champion && j === 0)).length,
        members: points.filter(({ team }) => team !== null && team === row.team),
    }));
}

/**
 * The rider or the team that has won a match; empty until one has.
 * @param {Match | null} match
 */
export function championName(match) {
    return match?.champion ? (contenders(match)[0]?.name ?? match.champion) : "";
}
