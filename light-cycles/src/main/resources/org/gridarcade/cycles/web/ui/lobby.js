/** @import { ServerSession } from "../net/server-session.js" */
import { riderColours } from "../draw/rider-colours.js";
import { MAIN } from "../net/room-view.js";
import { byId, fill, coloured, make, write } from "./dom.js";
import { several } from "./words.js";

/**
 * Shows who has a seat so far.
 * @param {ServerSession} session
 */
export function showLobby({ room, seat }) {
    const { seats, riders } = room.lobby ?? { seats: 0, riders: [] };
    const waitingFor = seats > 0 ? `Waiting for ${several(room.freeSeats, "rider")}` : "Waiting for the host";
    write(byId("lobby-title"), room.lobby ? waitingFor : "Connecting…");
    byId("idle").hidden = room.lobby?.seats !== 0;
    const colours = riderColours(riders);
    const rows = Array.from({ length: seats }, (_, i) => {
        return riders[i] && { name: riders[i].name, colour: colours[i], own: riders[i].name === seat.name };
    });
    fill(byId("seats"), rows, (row) => {
        if (!row) {
            return make("li", "free", "Free seat");
        }
        return coloured(
            make("li", "", make("bdi", "name", row.name), make("span", "you", row.own ? "you" : "")),
            row.colour,
        );
    });
    byId("bots").hidden = room.code === MAIN || seat.name === null;
}
