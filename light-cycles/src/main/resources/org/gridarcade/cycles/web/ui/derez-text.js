/** @import { Derez, GameView } from "../game/game-view.js" */

/**
 * What became of a rider, to follow their name or "You": "hit Bo's wall".
 * @param {GameView} game
 * @param {Derez} derez
 * @param {boolean} isOwn whether the rider is the player
 */
export function derezText(game, { rider, cause, other }, isOwn) {
    switch (cause) {
        case "edge":
            return "hit the edge";
        case "wall":
            return other === rider
                ? `hit ${isOwn ? "your" : "their"} own wall`
                : `hit ${game.riders[other].name}'s wall`;
        case "cycle":
            return `collided with ${game.riders[other].name}`;
        case "retired":
            return `${isOwn ? "were" : "was"} taken out`;
        default:
            return "derezzed";
    }
}
