/** @import { GameView } from "../game/game-view.js" */
/** @import { PredictedGame } from "../game/predicted-game.js" */
/** @import { RoomView } from "../net/room-view.js" */
import { riderColours } from "../draw/rider-colours.js";
import { derezText } from "./derez-text.js";
import { byId, coloured, fill, make, write } from "./dom.js";
import { matchText, resultText } from "./result-text.js";
import { several } from "./words.js";

/** @typedef {{name: string, gained: string, figure: string, share: number, presence?: string}} Row */

/**
 * Shows the result card: the player's derez, then the winner or champion, and what the round did for each rider.
 * @param {RoomView} room
 * @param {PredictedGame} prediction
 * @param {string | null} name the player's, who may be sitting this game out
 */
export function showVerdict(room, { game, own }, name) {
    const match = game.outcome && room.match;
    const champion = match?.champion;
    const { title, detail } = resultText(game, own);
    const colours = game.outcome ? riderColours(game.riders) : [];
    const riderOf = (/** @type {unknown} */ who) => game.riders.findIndex((rider) => rider.name === who);

    byId("verdict").classList.toggle("champion", Boolean(champion));
    coloured(byId("verdict-title"), colours[riderOf(champion ?? game.outcome?.winner)] ?? "transparent");
    write("#verdict-title", champion ? `Champion: ${champion}` : title);
    write("#verdict-detail", champion ? `${title.replace(/!?$/, ".")} ${detail}` : detail);
    write("#verdict-match", match ? matchText(match) : "");

    const rows = (game.outcome ? roundRows(room, game) : []).map((row) => {
        const rider = riderOf(row.name);
        const derez = game.derezOf(rider);
        const end = derez ? derezText(game, derez, rider === own) : rider < 0 ? "sat out" : "";
        return {
            ...row,
            end: row.presence === "away" ? "away" : end,
            colour: colours[rider] ?? "var(--edge)",
            own: row.name === name,
        };
    });
    byId("arena").style.setProperty("--rows", String(rows.length));
    fill("#round", rows, (row) => {
        const item = make(
            "li",
            row.own ? "own" : "",
            make("bdi", "name", row.name),
            make("span", "end", row.end),
            make("span", "gained", row.gained),
            make("b", "figure", row.figure),
        );
        item.style.setProperty("--share", String(row.share));
        return coloured(item, row.colour);
    });
}

/**
 * The match's points or, with no match, the game's riders from first to last, with their wins in this room.
 * A row's `share` is of the match's target.
 * @param {RoomView} room
 * @param {GameView} game
 * @returns {Row[]}
 */
function roundRows({ match, tally }, game) {
    if (match) {
        return match.points.map(({ name, total, gained, presence }) => {
            const share = Math.min(1, total / match.target);
            return { name, gained: gained > 0 ? `+${gained}` : "", figure: String(total), share, presence };
        });
    }
    const survivors = game.riders.filter((_, rider) => game.isRiding(rider));
    const derezzed = game.derezzes.map(({ rider }) => game.riders[rider]).reverse();
    return [...survivors, ...derezzed].map(({ name }) => {
        const wins = tally.find((standing) => standing.name === name)?.points;
        return { name, gained: "", figure: wins ? several(wins, "win") : "", share: 0 };
    });
}
