/** @import { RoomView } from "../net/room-view.js" */
/** @import { Listing } from "../net/server-session.js" */
/** @import { Seating } from "../net/seating.js" */
import { FRAMES_PER_SECOND } from "../game/grid.js";
import { capitalised, firstTo, ordinal, several } from "./words.js";

/**
 * What the next game is waiting for.
 * @param {RoomView} room
 */
export function nextGameText({ settings, next, isPlaying, match }) {
    if (!settings) {
        return "Connecting…";
    }
    if (settings.seats === 0) {
        return "Not open yet";
    }
    if (next.frames !== null) {
        return `Next ${match?.champion ? "match" : "game"} in ${Math.ceil(next.frames / FRAMES_PER_SECOND)} s`;
    }
    if (isPlaying) {
        return "A game is on";
    }
    return next.missing > 0 ? `Waiting for ${several(next.missing, "more rider")}` : "Starting soon";
}

/**
 * The player's place in line, or why they have none. It promises no more than the server has.
 * @param {Pick<Seating, "place" | "wasIdle">} seat
 */
export function placeText({ place, wasIdle }) {
    if (!place) {
        return wasIdle ? "You did not steer for two games, so you have left the line." : "";
    }
    if (place.position === null) {
        return "Your place is settled when this game ends";
    }
    if (place.position === 0) {
        return "In the next game";
    }
    const wait = place.games > 0 ? ` · at most ${several(place.games, "game")} to sit out` : "";
    return `${ordinal(place.position)} in line${wait}`;
}

/**
 * Those present who are not in the next game.
 * @param {RoomView} room
 */
export function crowdText({ next: { waiting, watching } }) {
    return joined(waiting > 0 && `${waiting} more in line`, watching > 0 && `${watching} watching`);
}

/** @param {RoomView} room */
export function settingsText({ settings, otherHost }) {
    if (!settings || settings.seats === 0) {
        return "";
    }
    const { seats, bots, level, match, rules } = settings;
    return joined(
        several(seats, "seat"),
        capitalised(rules),
        bots > 0 && several(bots, `${level} bot`),
        match > 0 && firstTo(match),
        otherHost !== null && `${otherHost.isStandIn ? "Stand-in host" : "Host"}: ${otherHost.name}`,
    );
}

/**
 * What to tell a player whose role has changed. Whoever creates a room knows that they host it.
 * @param {string} before empty on entering the room
 * @param {string} role
 */
export function roleText(before, role) {
    if (role === before || role === "") {
        return "";
    }
    if (role === "guest") {
        return before === "stand-in" ? "the host is back" : "";
    }
    return role === "stand-in" ? "the host is away, so you stand in as host" : before && "you are the host now";
}

/**
 * What a newcomer would find.
 * @param {RoomView} room
 */
export function spaceText(room) {
    const { settings, freeSeats, next } = room;
    if (!settings || settings.seats === 0) {
        return nextGameText(room);
    }
    if (freeSeats > 0) {
        return `${freeSeats} of ${settings.seats} seats free`;
    }
    return next.waiting > 0 ? `Full, and ${next.waiting} in line` : "Full: riders take turns";
}

/**
 * A room in the list. Once a game has started, any free seats are those of the next.
 * @param {Listing} listing
 */
export function listingText({ state, riders, seats }) {
    if (state === "IDLE") {
        return "not open yet";
    }
    if (riders >= seats) {
        return `all ${seats} seats taken`;
    }
    return `${seats - riders} of ${seats} free${state === "WAITING" ? "" : " next game"}`;
}

/** @param {(string | false)[]} parts */
function joined(...parts) {
    return parts.filter(Boolean).join(" · ");
}
