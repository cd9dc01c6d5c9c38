import { MAIN } from "./room-view.js";

/**
 * A code as the server writes it, from one that was typed or from a link, with any punctuation that was copied too.
 * @param {string} text
 */
export function roomCode(text) {
    const isLink = /:\/\/|\w\.\w|:\d/.test(text);
    const typed = /room=([\da-z]*)/i.exec(text)?.[1] ?? (isLink ? "" : text);
    const code = typed
        .replace(/[\s\p{P}<>]/gu, "")
        .slice(0, 32)
        .toUpperCase();
    return code === "" || code === "MAIN" ? MAIN : code;
}
