/** @import { RoomView } from "../net/room-view.js" */
/** @import { Listing } from "../net/server-session.js" */
/** @import { Seating } from "../net/seating.js" */
import { FRAMES_PER_SECOND } from "../game/grid.js";
import { capitalised, firstTo, listed, ordinal, several, teamName } from "./words.js";

/** @type {Record<string, string | undefined>} By the server's `WAIT`. */
const WAITS = { hold: "On hold", busy: "The server is busy", bots: "The bots play on" };

/**
 * What the next game is waiting for.
 * @param {RoomView} room
 */
export function nextGameText({ settings, next, isPlaying, match, wait }) {
    if (!settings) {
        return "Connecting…";
    }
    if (settings.seats === 0) {
        return "Not open yet";
    }
    if (WAITS[wait]) {
        return WAITS[wait];
    }
    const isFinal = match?.phase === "final";
    if (next.frames !== null) {
        const what = isFinal ? "The final" : match?.champion ? "Next match" : "Next game";
        return `${what} in ${Math.ceil(next.frames / FRAMES_PER_SECOND)} s`;
    }
    if (isPlaying) {
        return isFinal ? "The final is on" : "A game is on";
    }
    return next.missing > 0 ? `Waiting for ${several(next.missing, "more rider")}` : "Starting soon";
}

/**
 * Why the next game has not begun, and what would bring it on.
 * @param {RoomView} room
 */
export function waitText({ settings, wait, may, votes, next, people, isPlaying, isHosted, match }) {
    if (wait === "hold") {
        return `No game begins until ${may.has("set") ? "you end" : "the host ends"} the hold.`;
    }
    if (wait === "busy") {
        return "It carries all the games it can. This one starts by itself.";
    }
    if (wait === "bots") {
        return "Their result comes in a few seconds.";
    }
    if (isPlaying || !settings?.seats) {
        return "";
    }
    const undecided = votes.filter(({ level }) => !level).map(({ name }) => name);
    if (votes.length > 1 && undecided.length > 0) {
        return `${votes.length - undecided.length} of ${votes.length} want bots. Yet to vote: ${listed(undecided)}.`;
    }
    if (match?.phase === "final") {
        return "The leaders ride it for the title.";
    }
    if (next.missing > 0) {
        return `Send the link to a friend${may.has("set") ? ", or add bots" : isHosted ? ", or ask the host for bots" : ""}.`;
    }
    const unready = people.filter(({ state }) => state === "waiting").map(({ name }) => name);
    return people.length > 1 && unready.length > 0 ? `Not ready yet: ${listed(unready)}.` : "";
}

/**
 * The player's place in line, or why they have none. It promises no more than the server has.
 * @param {Pick<Seating, "place" | "wasIdle">} seat
 */
export function placeText({ place, wasIdle }) {
    if (!place) {
        return wasIdle ? "Out of line: you did not steer for two games." : "";
    }
    if (place.position === null) {
        return "Your place is settled when this game ends";
    }
    if (place.position === 0) {
        return "In the next game";
    }
    return place.games > 0
        ? `You ride after at most ${several(place.games, "game")}`
        : `${ordinal(place.position)} in line`;
}

/**
 * Why a watcher is not offered a ride, if they are not.
 * @param {RoomView} room
 */
export function shutOutText({ settings, may, isLocked }) {
    if (!settings || may.has("ride") || may.has("leave")) {
        return "";
    }
    return isLocked ? "The room is locked, so you can only watch" : "You can ride when the host lets you back";
}

/**
 * The player's team, if they have one.
 * @param {RoomView} room
 * @param {string | null} name
 */
export function ownTeamText(room, name) {
    const team = room.teamOf(name);
    return team === null ? "" : `Your team: ${teamName(team)}`;
}

/**
 * Those present who are not in the next game.
 * @param {RoomView} room
 */
export function crowdText({ next: { waiting, watching } }) {
    return joined(waiting > 0 && `${waiting} more in line`, watching > 0 && `${watching} watching`);
}

/** @param {RoomView} room */
export function settingsText({ settings, otherHost, isLocked }) {
    if (!settings || settings.seats === 0) {
        return "";
    }
    const { seats, bots, level, match, rules, teams } = settings;
    return joined(
        several(seats, "seat"),
        capitalised(rules),
        bots > 0 && several(bots, `${level} bot`),
        teams > 0 && `${teams} teams`,
        match > 0 && firstTo(match),
        isLocked && "Locked",
        otherHost !== null && `${otherHost.isStandIn ? "Stand-in host" : "Host"}: ${otherHost.name}`,
    );
}

/**
 * What to tell a player whose role has changed. Whoever creates a room knows that they host it.
 * @param {string} before empty on entering the room
 * @param {string} role
 */
export function roleText(before, role, hasStandIn = false) {
    if (role === before || role === "") {
        return "";
    }
    if (role === "guest") {
        const isCovered = before === "host" && hasStandIn;
        return isCovered
            ? "someone stands in as host until you ride again"
            : before === "stand-in"
              ? "the host is back"
              : "";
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
    if (room.isLocked) {
        return "Locked by the host";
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
export function listingText({ state, riders, seats, waiting }) {
    if (state === "IDLE") {
        return "not open yet";
    }
    if (waiting > 0) {
        return `${riders} of ${seats} taken, ${waiting} in line`;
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
