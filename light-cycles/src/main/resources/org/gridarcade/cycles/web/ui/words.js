import { TEAMS } from "../game/teams.js";
import { MAIN } from "../net/room-view.js";

/**
 * One of the server's reasons, as a sentence.
 * @param {string} reason
 */
export function sentence(reason) {
    return reason && `${capitalised(reason)}.`;
}

/** @param {string} text */
export function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function several(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * The space does not break, so that the unit stays with its figure.
 * @param {number} length
 */
export function pixels(length) {
    return `${length.toLocaleString("en")}\u00A0px`;
}

/** @param {number} place */
export function ordinal(place) {
    const isTeen = Math.floor(place / 10) % 10 === 1;
    return `${place}${(!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/** @param {string} code */
export function roomName(code) {
    return code === MAIN ? "the main room" : `room ${code}`;
}

/**
 * A few names, and how many more there are.
 * @param {string[]} names
 */
export function listed(names) {
    return names.length > 3 ? `${names.slice(0, 2).join(", ")} and ${names.length - 2} more` : names.join(", ");
}

/** @param {number} team */
export function teamName(team) {
    return `${TEAMS[team].symbol}\u00A0${TEAMS[team].name}`;
}

/** @param {number} target */
export function firstTo(target) {
    return `First to ${target}`;
}
