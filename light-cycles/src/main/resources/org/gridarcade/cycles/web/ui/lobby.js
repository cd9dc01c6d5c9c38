/** @import { ServerSession } from "../net/server-session.js" */
import { riderColours } from "../draw/rider-colours.js";
import { byId, coloured, fill, make, named, write } from "./dom.js";
import { settingsText } from "./line-text.js";

/** @type {Record<string, string | undefined>} */
const STATES = { ready: "✓ Ready", riding: "Riding", bot: "Bot" };

/**
 * Shows the seats of the next game, and to the host those who wait, are away or have been kicked out.
 * @param {ServerSession} session
 */
export function showLobby(session) {
    const { room, seat } = session;
    const { riders } = room.next;
    const points = room.match?.points ?? [];
    write("#settings", settingsText(room));
    byId("idle").hidden = room.settings?.seats !== 0;
    byId("records").classList.toggle("empty", points.length === 0 && room.tally.length === 0);
    const colours = riderColours(riders);
    const rows = Array.from({ length: room.settings?.seats ?? 0 }, (_, i) => {
        const own = riders[i]?.name === seat.name;
        const canKick = room.may.has("kick") && !own && riders[i]?.state !== "bot";
        return riders[i] && { ...riders[i], colour: colours[i], own, canKick };
    });
    fill("#seats", rows, (row) => {
        if (!row) {
            return make("li", "free", "Free seat");
        }
        const state = make("span", "figure", STATES[row.state] ?? "");
        const kick = row.canKick ? hostButton(session, "Kick", row.name) : "";
        return coloured(make("li", row.state, ...named(row.name, row.own && "you"), state, kick), row.colour);
    });
    const namesOf = (/** @type {string} */ who) => points.filter((row) => row.presence === who).map((row) => row.name);
    const away = namesOf("away");
    const formerBots = namesOf("bot").filter((name) => !room.bots.has(name) && !riders.some((r) => r.name === name));
    const absent = [...away.filter((name) => !room.barred.includes(name)), ...formerBots];
    showPeople(session, "queue", room.queue, () => ["Kick"]);
    showPeople(session, "away", absent, (name) => (away.includes(name) ? ["Free", "Kick"] : ["Free"]));
    showPeople(session, "barred", room.barred, (name) => (away.includes(name) ? ["Free", "Allow"] : ["Allow"]));
}

/**
 * @param {ServerSession} session
 * @param {string} id a list's, which has a card of its own
 * @param {string[]} names
 * @param {(name: string) => string[]} verbsFor what the host can do about each
 */
function showPeople(session, id, names, verbsFor) {
    const rows = names.map((name) => ({ name, verbs: name === session.seat.name ? [] : verbsFor(name) }));
    byId(`${id}-card`).hidden = rows.length === 0 || !session.room.may.has("kick");
    fill(`#${id}`, rows, ({ name, verbs }) => {
        const buttons = verbs.map((verb) => hostButton(session, verb, name));
        return make("li", "", ...named(name, verbs.length === 0 && "you"), ...buttons);
    });
}

/**
 * @param {ServerSession} session
 * @param {string} verb the button's label, which is also its request
 * @param {string} name
 */
function hostButton(session, verb, name) {
    const button = make("button", "kick player", verb);
    button.setAttribute("aria-label", `${verb} ${name}`);
    button.addEventListener("click", ({ detail: clicks }) => {
        // The second click of a double one lands on whoever has moved up.
        if (clicks <= 1) {
            session.send(`${verb.toUpperCase()} ${name}`);
        }
    });
    return button;
}
