/** @import { Derez, Game } from "../game/game.js" */
/** @import { Room } from "../net/room.js" */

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

/** @param {Room} room */
export function stateOf({ lobby, game, freeSeats }) {
    if (lobby) {
        return lobby.seats === 0 ? "Not open yet" : `${freeSeats} of ${lobby.seats} seats free`;
    }
    return game ? "A game is on" : "Connecting…";
}

/**
 * @param {Game} game
 * @param {Derez} derez
 * @param {string} whose the word for the rider's own
 */
export function fate(game, { rider, cause, other }, whose) {
    switch (cause) {
        case "edge":
            return "hit the edge";
        case "wall":
            return other === rider ? `hit ${whose} own wall` : `hit ${game.riders[other].name}’s wall`;
        case "cycle":
            return `crashed into ${game.riders[other].name}`;
        default:
            return "left the game";
    }
}
