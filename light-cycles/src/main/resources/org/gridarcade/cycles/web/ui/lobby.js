/** @import { Visit } from "../net/visit.js" */
import { inksOf } from "../draw/inks.js";
import { MAIN } from "../net/room.js";
import { byId, fill, inked, make, write } from "./dom.js";
import { several } from "./words.js";

/**
 * Shows who has a seat so far.
 * @param {Visit} visit
 */
export function showLobby({ room, seat }) {
    const { seats, riders } = room.lobby ?? { seats: 0, riders: [] };
    const waitingFor = seats > 0 ? `Waiting for ${several(room.freeSeats, "rider")}` : "Waiting for the host";
    write(byId("lobby-title"), room.lobby ? waitingFor : "Connecting…");
    byId("idle").hidden = room.lobby?.seats !== 0;
    const inks = inksOf(riders);
    const rows = Array.from({ length: seats }, (_, i) => {
        return riders[i] && { name: riders[i].name, ink: inks[i], own: riders[i].name === seat.name };
    });
    fill(byId("seats"), rows, (row) => {
        if (!row) {
            return make("li", "free", "Free seat");
        }
        return inked(make("li", "", make("bdi", "name", row.name), make("span", "you", row.own ? "you" : "")), row.ink);
    });
    byId("bots").hidden = room.code === MAIN || seat.name === null;
}
