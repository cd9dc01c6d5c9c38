/** @import { ServerSession } from "../net/server-session.js" */
import { all, byId, write } from "./dom.js";
import { crowdText, nextGameText, placeText } from "./line-text.js";

/**
 * Shows the timer, the player's place and their buttons, in the lobby and on the result card alike. An element with
 * `data-may` is shown while the server offers that action.
 * @param {ServerSession} session
 */
export function showNextGame({ room, seat }) {
    write(".next-game", nextGameText(room));
    write(".crowd", crowdText(room));
    write(".next-riders", room.next.riders.map((rider) => rider.name).join(", "));
    write(".place", placeText(seat));
    for (const text of all(".place")) {
        text.classList.toggle("unsettled", seat.place?.position === null);
        text.dataset.state = seat.wasIdle ? "dropped" : seat.place?.position === 0 ? "seated" : "waiting";
    }
    byId("arena").classList.toggle("has-timer", room.next.frames !== null);
    byId("arena").classList.toggle("can-hurry", room.may.has("forward"));
    for (const element of all("[data-may]")) {
        element.hidden = !room.may.has(element.dataset.may ?? "");
    }
    // Anyone may open a room for bots, so whoever waits alone is offered them. Only a new room takes their rules.
    const waitsAlone = room.may.has("leave") && room.next.missing > 0 && room.people.length <= 1;
    byId("lobby-bots").hidden = !waitsAlone && !room.may.has("bots");
    byId("lobby-rules").hidden = !waitsAlone || room.may.has("bots") || room.may.has("set");
    byId("lobby-bots").classList.toggle("primary", !room.may.has("ready"));
    write("[data-may=find]", seat.place?.position ? "Find a room with space" : "Play with people");

    // Ready stays once it is pressed, so that no other button moves under the finger.
    const isReady = room.people.some(({ name, state }) => name === seat.name && state === "ready");
    const label = room.match?.champion && !room.isPlaying ? "Another match" : "Ready";
    write("[data-action=ready]", isReady ? "✓ Ready" : label);
    for (const button of all("[data-action=ready]")) {
        button.hidden &&= !isReady;
        button.setAttribute("aria-pressed", String(isReady));
    }
}
