/** @import { ServerSession } from "../net/server-session.js" */
import { riderColours } from "../draw/rider-colours.js";
import { byId, fill, coloured, make, write } from "./dom.js";
import { settingsText } from "./line-text.js";

/** @type {Record<string, string | undefined>} */
const STATES = { ready: "✓ Ready", riding: "Riding", bot: "Bot" };

/**
 * Shows the seats of the next game, and to the host those who wait behind. The host can kick other people from both.
 * @param {ServerSession} session
 */
export function showLobby(session) {
    const { room, seat } = session;
    const { riders } = room.next;
    write(byId("settings"), settingsText(room));
    byId("idle").hidden = room.settings?.seats !== 0;
    byId("records").classList.toggle("empty", !room.match?.points.length && room.tally.length === 0);
    const colours = riderColours(riders);
    const rows = Array.from({ length: room.settings?.seats ?? 0 }, (_, i) => {
        const own = riders[i]?.name === seat.name;
        const canKick = room.isHost && !own && riders[i]?.state !== "bot";
        return riders[i] && { ...riders[i], colour: colours[i], own, canKick };
    });
    fill(byId("seats"), rows, (row) => {
        if (!row) {
            return make("li", "free", "Free seat");
        }
        const item = make(
            "li",
            row.state,
            make("bdi", "name", row.name),
            make("span", "you", row.own ? "you" : ""),
            make("span", "figure", STATES[row.state] ?? ""),
        );
        if (row.canKick) {
            item.append(kickButton(session, row.name));
        }
        return coloured(item, row.colour);
    });
    showQueue(session);
}

/** @param {ServerSession} session */
function showQueue(session) {
    const rows = session.room.queue.map((name) => ({ name, own: name === session.seat.name }));
    byId("waiting").hidden = rows.length === 0;
    fill(byId("queue"), rows, ({ name, own }, index) =>
        make(
            "li",
            "",
            make("span", "position dim", String(index + 1)),
            make("bdi", "name", name),
            own ? make("span", "you", "you") : kickButton(session, name),
        ),
    );
}

/**
 * @param {ServerSession} session
 * @param {string} name
 */
function kickButton(session, name) {
    const kick = make("button", "kick player", "Kick");
    kick.setAttribute("aria-label", `Kick ${name}`);
    kick.addEventListener("click", ({ detail: clicks }) => {
        // The second click of a double one lands on whoever has moved up.
        if (clicks <= 1) {
            session.command(`KICK ${name}`);
        }
    });
    return kick;
}
