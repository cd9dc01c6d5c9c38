/** @import { Standing } from "../net/room-view.js" */
/** @import { ServerSession } from "../net/server-session.js" */
import { all, fill, make } from "./dom.js";
import { pixels, several } from "./words.js";

/**
 * Shows the room's tally and the server's leader board, wherever the page has them.
 * @param {ServerSession} session
 */
export function showStandings({ room, leaders }) {
    show(".tally", room.tally, (wins) => several(wins, "win"));
    show(".leaders", leaders, pixels);
}

/**
 * @param {string} selector
 * @param {Standing[]} standings
 * @param {(points: number) => string} figure
 */
function show(selector, standings, figure) {
    for (const list of all(selector)) {
        fill(list, standings, ({ name, points }) => {
            return make("li", "", make("bdi", "name", name), make("span", "figure", figure(points)));
        });
    }
}
