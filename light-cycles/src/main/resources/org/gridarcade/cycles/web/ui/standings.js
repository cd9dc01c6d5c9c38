/** @import { ServerSession } from "../net/server-session.js" */
import { fill, make, named, write } from "./dom.js";
import { firstTo, pixels, several } from "./words.js";

/**
 * Shows the room's match or else its wins, and the server's leader board, wherever the page has them.
 * @param {ServerSession} session
 */
export function showStandings({ room: { match, tally }, leaders }) {
    const table = match?.points.map((row) => [row.name, several(row.total, "point"), row.presence]);
    const walls = leaders.map(({ name, points }) => [name, pixels(points)]);
    write(".tally-title", match ? firstTo(match.target) : "Wins in this room");
    fill(".tally", table ?? tally.map(({ name, points }) => [name, several(points, "win")]), row);
    fill(".leaders", walls, row);
}

/** @param {string[]} cells */
function row([name, figure, presence]) {
    return make("li", "", ...named(name, presence === "away" && "away"), make("span", "figure", figure));
}
