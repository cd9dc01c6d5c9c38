/** @import { GameView } from "../game/game-view.js" */
/** @import { PredictedGame } from "../game/predicted-game.js" */
/** @import { RoomView } from "../net/room-view.js" */
import { gameColours } from "../draw/rider-colours.js";
import { TEAMS } from "../game/teams.js";
import { derezText } from "./derez-text.js";
import { byId, coloured, fill, make, write } from "./dom.js";
import { championName, contenders, matchText, resultText } from "./result-text.js";
import { several } from "./words.js";

/** @typedef {{name: string, gained: string, figure: string, share: number, presence?: string, team?: number | null}} Row */

/**
 * Shows the result card: the player's derez, then the winner or champion, and what the round did for each rider.
 * @param {RoomView} room
 * @param {PredictedGame} prediction
 * @param {string | null} name the player's, who may be sitting this game out
 */
export function showVerdict(room, { game, own }, name) {
    const match = game.outcome && room.match;
    const champion = championName(match);
    const { title, detail } = resultText(game, own);
    const colours = game.outcome ? gameColours(game) : [];
    const riderOf = (/** @type {unknown} */ who) => game.riders.findIndex((rider) => rider.name === who);

    byId("verdict").classList.toggle("champion", Boolean(champion));
    coloured(byId("verdict-title"), colours[riderOf(match?.champion ?? game.outcome?.winner)] ?? "transparent");
    write("#verdict-title", champion ? `Champion: ${champion}` : title);
    write("#verdict-detail", champion ? `Last game: ${title.replace(/!?$/, ".")} ${detail}` : detail);
    write("#verdict-match", match ? matchText(match) : "");

    const ownTeam = room.teamOf(name);
    const rows = (game.outcome ? roundRows(room, game) : []).map((row) => {
        if (typeof row.team === "number") {
            return {
                ...row,
                end: row.team === ownTeam ? "your team" : "",
                colour: TEAMS[row.team].colour,
                own: row.team === ownTeam,
            };
        }
        const rider = riderOf(row.name);
        const derez = game.derezOf(rider);
        const end = derez ? derezText(game, derez, rider === own) : rider < 0 ? "sat out" : "";
        return {
            ...row,
            name: rider in game.teams ? `${TEAMS[game.teams[rider]].symbol} ${row.name}` : row.name,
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
    write("#more", `▾ Scroll for all ${rows.length}`);
    byId("more").hidden = rows.length === 0 || byId("round").scrollHeight <= byId("round").clientHeight + 1;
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
        return contenders(match).map(({ name, total, gained, presence, team }) => {
            const share = Math.min(1, total / match.target);
            return { name, gained: gained > 0 ? `+${gained}` : "", figure: String(total), share, presence, team };
        });
    }
    const survivors = game.riders.filter((_, rider) => game.isRiding(rider));
    const derezzed = game.derezzes.map(({ rider }) => game.riders[rider]).reverse();
    return [...survivors, ...derezzed].map(({ name }) => {
        const wins = tally.find((standing) => standing.name === name)?.points;
        return { name, gained: "", figure: wins ? several(wins, "win") : "", share: 0 };
    });
}
