/** @import { RoomView } from "../net/room-view.js" */
/** @import { ServerSession } from "../net/server-session.js" */
import { fill, make, named } from "./dom.js";
import { teamName } from "./words.js";

/** @type {Record<string, string>} */
const LABELS = { KICK: "Kick", FREE: "Free", ALLOW: "Let back" };

/**
 * The names of everyone in line, in the order of the alphabet.
 * @param {RoomView} room
 */
export function peopleInLine({ people, queue, members }) {
    return [...new Set([...people.map(({ name }) => name), ...queue, ...members.flat()])].sort(byName);
}

/**
 * Everyone that a host can act on, and with which requests. They go by name, so that no game reorders them.
 * @param {RoomView} room
 * @param {string | null} own the host's name
 */
export function peopleRows(room, own) {
    const { game, bots, next, barred, match } = room;
    /** @type {Map<string, {tag: string, requests: string[]}>} */
    const rows = new Map();
    for (const { name, presence } of match?.points ?? []) {
        if (presence === "away") {
            rows.set(name, { tag: "away", requests: ["FREE", "KICK"] });
        } else if (presence === "here") {
            rows.set(name, { tag: "watching", requests: ["KICK"] });
        } else if (!bots.has(name) && !next.riders.some((rider) => rider.name === name)) {
            rows.set(name, { tag: "bot", requests: ["FREE"] });
        }
    }
    const riding = game?.riders.filter(({ name }, rider) => room.isPlaying && game.isRiding(rider) && !bots.has(name));
    for (const name of [...peopleInLine(room), ...(riding ?? []).map((rider) => rider.name)]) {
        rows.set(name, { tag: "", requests: ["KICK"] });
    }
    for (const name of barred) {
        rows.set(name, { tag: "kicked", requests: rows.get(name)?.tag === "away" ? ["FREE", "ALLOW"] : ["ALLOW"] });
    }
    if (own) {
        rows.set(own, { tag: "you", requests: [] });
    }
    return [...rows].sort(([a], [b]) => byName(a, b)).map(([name, row]) => ({ name, ...row, team: room.teamOf(name) }));
}

/**
 * Shows the host's list of people.
 * @param {ServerSession} session
 */
export function showPeople(session) {
    const { room, seat } = session;
    const rows = peopleRows(room, seat.name).map((row) => ({ ...row, teams: room.members.length }));
    fill("#people", rows, ({ name, tag, requests, team, teams }) => {
        const buttons = requests.map((request) => {
            const button = make("button", "", LABELS[request]);
            button.setAttribute("aria-label", `${LABELS[request]} ${name}`);
            button.addEventListener("click", () => session.send(`${request} ${name}`));
            return button;
        });
        const choice = team === null ? "" : teamChoice(session, name, team, teams);
        return make("li", "", make("span", "who", ...named(name, tag)), choice, ...buttons);
    });
}

/**
 * @param {ServerSession} session
 * @param {string} name
 * @param {number} team
 * @param {number} teams
 */
function teamChoice(session, name, team, teams) {
    const options = Array.from({ length: teams }, (_, i) => new Option(teamName(i), String(i), false, i === team));
    const select = make("select", "", ...options);
    select.setAttribute("aria-label", `The team of ${name}`);
    select.addEventListener("change", () => {
        session.send(`SET team ${name} ${select.value}`, undefined, (reason) => {
            select.value = String(team);
            session.onMessage(reason);
        });
    });
    return select;
}

/**
 * @param {string} a
 * @param {string} b
 */
function byName(a, b) {
    return a.localeCompare(b, undefined, { numeric: true });
}
