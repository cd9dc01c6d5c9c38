/** @import { Standing } from "../net/room-view.js" */
/** @import { ServerSession } from "../net/server-session.js" */
import { all, fill, make, write } from "./dom.js";
import { firstTo, pixels, several } from "./words.js";

/**
 * Shows the room's match or else its wins, and the server's leader board, wherever the page has them.
 * @param {ServerSession} session
 */
export function showStandings({ room, leaders }) {
    const { match, tally } = room;
    all(".tally-title").forEach((title) => write(title, match ? firstTo(match.target) : "Wins in this room"));
    if (match) {
        const totals = match.points.map(({ name, total }) => ({ name, points: total }));
        show(".tally", totals, (points) => several(points, "point"));
    } else {
        show(".tally", tally, (wins) => several(wins, "win"));
    }
    show(".leaders", leaders, pixels);
}

/**
 * @param {string} selector
 * @param {Standing[]} standings
 * @param {(points: number) => string} figure
 */
function show(selector, standings, figure) {
    const rows = standings.map(({ name, points }) => [name, figure(points)]);
    for (const list of all(selector)) {
        fill(list, rows, ([name, text]) => make("li", "", make("bdi", "name", name), make("span", "figure", text)));
    }
}
