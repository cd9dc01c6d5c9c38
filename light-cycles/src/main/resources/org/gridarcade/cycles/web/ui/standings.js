/** @import { Match } from "../net/room-view.js" */
/** @import { ServerSession } from "../net/server-session.js" */
import { TEAMS } from "../game/teams.js";
import { all, byId, coloured, fill, make, named, write } from "./dom.js";
import { championName, contenders, matchText } from "./result-text.js";
import { pixels } from "./words.js";

/** @typedef {{kind: string, place: string, name: string, tag: string, figures: string[], colour?: string}} Row */

/** A projector shows a table in two columns from this many rows. */
const LONG_TABLE = 11;

/**
 * Shows the room's match or else its wins, the last match, and the server's leader board, wherever the page has them.
 * @param {ServerSession} session
 */
export function showStandings({ room: { code, match, lastMatch, tally, may }, leaders, seat }) {
    const isRunning = match !== null && !match.champion && match.points.length > 0;
    const isProjector = document.documentElement.classList.contains("projector");
    // A projector has room for one table: the last match's, until the next has points.
    const shown = isRunning ? match : isProjector && match ? (lastMatch ?? match) : null;
    const wins = (match ? [] : tally).map(({ name, points }, i) => {
        return { kind: "", place: String(i + 1), name, tag: "", figures: [String(points)] };
    });
    const rows = shown ? tableRows(shown, seat.name) : wins;
    write(".tally-title", shown ? matchText(shown) : "Wins in this room");
    write(".last-champion", isProjector && lastMatch ? `Last champion: ${championName(lastMatch)}` : "");
    fill(".tally", rows, tableRow);
    all(".tally").forEach((table) => table.classList.toggle("long", rows.length > LONG_TABLE));
    byId("records").classList.toggle("empty", rows.length === 0);
    all("#lobby .cards").forEach((cards) => cards.classList.toggle("no-table", rows.length === 0));
    byId("records").classList.toggle("long", rows.length > LONG_TABLE);
    byId("save-running").hidden = !isRunning || !may.has("set");
    byId("save-running").setAttribute("href", `results.csv?room=${code}&running`);

    byId("last-card").hidden = !lastMatch;
    if (lastMatch) {
        byId("save-last").setAttribute("href", `results.csv?room=${code}`);
    } else {
        byId("save-last").removeAttribute("href");
    }
    write("#last-title", `Last match · champion: ${championName(lastMatch)}`);
    fill("#last-table", lastMatch ? tableRows(lastMatch, seat.name) : [], tableRow);
    fill(".leaders", leaders, ({ name, points }) =>
        make("li", "", ...named(name), make("span", "figure", pixels(points))),
    );
}

/**
 * A match's table under its headings. A team's row has its points, and those of its members their rides and wins.
 * @param {Match} match
 * @param {string | null} own the player's name
 * @returns {Row[]}
 */
export function tableRows(match, own) {
    /** @type {(rider: Match["points"][number], place: string, points: string) => Row} */
    const riderRow = ({ name, presence, rides, wins }, place, points) => {
        const tag = name === own ? "you" : presence === "away" ? "away" : "";
        return { kind: place === "1" ? "first" : "", place, name, tag, figures: [`${rides}`, `${wins}`, points] };
    };
    const rows = contenders(match).flatMap((row) => {
        if (row.team === null) {
            return [riderRow(row, String(row.place), String(row.total))];
        }
        const { colour, symbol } = TEAMS[row.team];
        const team = {
            kind: "team",
            place: `${row.place}`,
            name: row.name,
            tag: "",
            figures: [`${row.total}`],
            colour,
        };
        return [team, ...row.members.map((member) => ({ ...riderRow(member, symbol, ""), kind: "member", colour }))];
    });
    const headings = { kind: "headings", place: "", name: "", tag: "", figures: ["Rides", "Wins", "Pts"] };
    return rows.length > 0 ? [headings, ...rows] : [];
}

/** @param {Row} row */
function tableRow({ kind, place, name, tag, figures, colour }) {
    const who = make("span", [...name].length > 11 ? "who lengthy" : "who", ...named(name, tag));
    const cells = figures.map((figure) => make("span", "cell", figure));
    return coloured(make("li", kind, make("span", "rank", place), who, ...cells), colour ?? "");
}
