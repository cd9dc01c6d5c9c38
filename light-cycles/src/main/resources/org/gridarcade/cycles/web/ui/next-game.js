/** @import { ServerSession } from "../net/server-session.js" */
import { TEAMS } from "../game/teams.js";
import { all, byId, coloured, write } from "./dom.js";
import { crowdText, nextGameText, ownTeamText, placeText, shutOutText, waitText } from "./line-text.js";

/**
 * Shows what is waited for, the player's place and their buttons, in the lobby and on the result card alike. An element
 * with `data-may` is shown while the server offers that action.
 * @param {ServerSession} session
 */
export function showNextGame({ room, seat }) {
    const isProjector = document.documentElement.classList.contains("projector");
    write(".next-game", nextGameText(room));
    write(".wait", waitText(room));
    write(".crowd", crowdText(room));
    write(
        ".next-riders",
        room.next.riders
            .map(({ name, team }) => (team === null ? name : `${TEAMS[team].symbol}\u00A0${name}`))
            .join(", "),
    );
    write(".place", placeText(seat) || (isProjector ? "" : shutOutText(room)));
    write(".own-team", ownTeamText(room, seat.name));
    all(".own-team").forEach((text) => coloured(text, TEAMS[room.teamOf(seat.name) ?? 0].colour));
    for (const text of all(".place")) {
        text.classList.toggle("unsettled", seat.place?.position === null);
        text.dataset.state = seat.wasIdle ? "dropped" : seat.place?.position === 0 ? "seated" : "waiting";
    }
    byId("arena").classList.toggle("has-timer", room.next.frames !== null);
    byId("arena").classList.toggle("is-held", room.wait !== "nothing");
    byId("arena").classList.toggle("is-host", room.may.has("set"));
    byId("arena").classList.toggle("can-hurry", room.may.has("forward"));
    byId("cover").hidden = room.wait !== "bots";
    for (const element of all("[data-may]")) {
        element.hidden = !room.may.has(element.dataset.may ?? "");
    }
    byId("begin").toggleAttribute("disabled", !room.may.has("begin"));
    write("[data-may=find]", seat.place?.position ? "Find a room with space" : "Play with people");
    showBots(room, seat.name);
    showReady(room, seat.name);
}

/**
 * Anyone may open a room for bots, so whoever waits alone is offered them. Only a new room takes their rules.
 * @param {ServerSession["room"]} room
 * @param {string | null} own
 */
function showBots({ may, next, people, votes }, own) {
    const waitsAlone = may.has("leave") && next.missing > 0 && people.length <= 1;
    const vote = votes.find(({ name }) => name === own)?.level;
    byId("vote-level").hidden = !may.has("bots");
    byId("lobby-bots").hidden = !waitsAlone && !may.has("bots");
    byId("lobby-rules").hidden = !waitsAlone || may.has("bots") || may.has("set");
    byId("lobby-bots").classList.toggle("primary", !may.has("ready") && !vote);
    write("#lobby-bots, #verdict-bots", vote ? "✓ Voted" : votes.length > 1 ? "Vote for bots" : "Play bots");
}

/**
 * Ready keeps the place of Ride for as long as the player is in line, so that no other button moves under the finger.
 * @param {ServerSession["room"]} room
 * @param {string | null} own
 */
function showReady({ may, people, match, isPlaying }, own) {
    const isReady = people.some(({ name, state }) => name === own && state === "ready");
    const label = !may.has("ready") ? "In line" : match?.champion && !isPlaying ? "Another match" : "Ready";
    write("[data-action=ready]", isReady ? "✓ Ready" : label);
    for (const button of all("[data-action=ready]")) {
        button.hidden = may.has("ride") || !may.has("leave");
        button.toggleAttribute("disabled", !may.has("ready"));
        button.setAttribute("aria-pressed", String(isReady));
    }
}
