/** @import { ServerSession } from "../net/server-session.js" */
import { all, byId, write } from "./dom.js";
import { crowdText, nextGameText, placeText } from "./line-text.js";

/**
 * Which of the buttons for the next game are of use just now, by their actions.
 * @param {Pick<ServerSession, "room" | "seat">} session
 */
export function offers({ room, seat: { place, wanted } }) {
    const { next, people, isHost, isPlaying } = room;
    const isWaiting = (place?.position ?? 0) > 0;
    const isInNextGame = people.some((rider) => rider.name === place?.name);
    const isAlone = place !== null && people.length <= 1 && next.missing > 0 && !isPlaying;
    const othersAreNotReady = people.some((rider) => rider.name !== place?.name && rider.state !== "ready");
    return {
        ride: !wanted,
        ready: isInNextGame && (isPlaying || next.missing === 0),
        // When the others are ready, the host's own Ready starts the game.
        begin: isHost && !room.isAnyPersonRiding && next.missing === 0 && othersAreNotReady,
        bots: isAlone,
        people: isAlone && !isHost,
        space: isWaiting && room.settings?.seats !== 0,
        stop: wanted,
    };
}

/**
 * Shows the timer, the player's place and their buttons, in the lobby and on the result card alike.
 * @param {ServerSession} session
 */
export function showNextGame(session) {
    const { room, seat } = session;
    all(".next-game").forEach((text) => write(text, nextGameText(room)));
    byId("arena").classList.toggle("has-timer", room.next.frames !== null);
    all(".crowd").forEach((text) => write(text, crowdText(room)));
    all(".next-riders").forEach((text) => write(text, room.next.riders.map((rider) => rider.name).join(", ")));
    for (const text of all(".place")) {
        write(text, placeText(seat));
        text.classList.toggle("unsettled", seat.place?.position === null);
        text.dataset.state = seat.dropped ? "dropped" : seat.place?.position === 0 ? "seated" : "waiting";
    }
    const offered = offers(session);
    for (const [action, isOffered] of Object.entries(offered)) {
        all(`.offer[data-action=${action}]`).forEach((button) => (button.hidden = !isOffered));
    }
    // A host chooses the rules among the room's settings.
    byId("lobby-rules").hidden = !offered.bots || room.isHost;
    const isReady = room.people.some(({ name, state }) => name === seat.name && state === "ready");
    for (const button of all("[data-action=ready]")) {
        write(button, isReady ? "✓ Ready" : room.match?.champion && !room.isPlaying ? "Another match" : "Ready");
        button.setAttribute("aria-pressed", String(isReady));
    }
}
