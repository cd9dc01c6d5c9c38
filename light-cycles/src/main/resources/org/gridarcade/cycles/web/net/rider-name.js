const MAX_CHARACTERS = 16;
const MAX_BYTES = 32;

/** What a name cannot hold. Persian's half-space, U+200C, is left to `typedName`. */
const NOT_IN_A_NAME = /[^\p{L}\p{M}\p{Nd}_.\u200C-]|(?!\u200C)\p{Default_Ignorable_Code_Point}/gu;
/** A letter with its marks, and any letters that an Indic virama joins to it. */
const GRAPHEME = /\P{M}(?:(?:\u094D|\u09CD|\u0ACD|\u0B4D|\u0C4D|\u0D4D)\p{L}|\p{M})*/gu;

/**
 * A name as it is sent. The protocol parts words by spaces, and a half-space that parts no letters cannot be seen.
 * @param {string} text
 */
export function typedName(text) {
    return text
        .normalize()
        .replace(/\u200C(?!\p{L})|(^|[^\p{L}\p{M}])\u200C+/gu, "$1")
        .trim()
        .replace(/\s+/g, "_");
}

/**
 * The part of a name that the server would take. Most scripts need two or three bytes a character.
 * @param {string} name
 */
export function fittingName(name) {
    const allowed = typedName(name.replace(NOT_IN_A_NAME, "")).replace(/^[^\p{L}\p{Nd}]+/u, "");
    let part = "";
    for (const [grapheme] of allowed.matchAll(GRAPHEME)) {
        const longer = part + grapheme;
        if ([...longer].length > MAX_CHARACTERS || new TextEncoder().encode(longer).length > MAX_BYTES) {
            break;
        }
        part = longer;
    }
    return part === name ? name : part.replace(/[_\u200C]+$/, "");
}
