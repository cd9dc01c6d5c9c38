const MAX_CHARACTERS = 16;
const MAX_BYTES = 32;

/**
 * Whether the server would refuse a name for its length. Most scripts take two or three bytes a character.
 * @param {string} name
 */
export function isTooLong(name) {
    const composed = name.normalize();
    return [...composed].length > MAX_CHARACTERS || new TextEncoder().encode(composed).length > MAX_BYTES;
}
