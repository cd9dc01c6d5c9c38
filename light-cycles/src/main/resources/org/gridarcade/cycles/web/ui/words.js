/** @import { RoomView } from "../net/room-view.js" */

/**
 * One of the server's reasons, as a sentence.
 * @param {string} reason
 */
export function sentence(reason) {
    return reason && `${reason[0].toUpperCase()}${reason.slice(1)}.`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function several(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} length */
export function pixels(length) {
    return `${length.toLocaleString("en")} px`;
}

/** @param {RoomView} room */
export function stateOf({ lobby, game, freeSeats }) {
    if (lobby) {
        return lobby.seats === 0 ? "Not open yet" : `${freeSeats} of ${lobby.seats} seats free`;
    }
    return game ? "A game is on" : "Connecting…";
}
