const DOUBLE_TAP_MILLIS = 400;
const FINGER_PIXELS = 24;

/**
 * Drops the second tap of a double one if it lands on something else, such as a button that has just appeared.
 * @param {Pick<Window, "addEventListener">} page
 */
export function guardDoubleTaps(page) {
    /** @type {{target: EventTarget | null, timeStamp: number, pageX: number, pageY: number} | null} */
    let first = null;
    const guard = (/** @type {MouseEvent} */ event) => {
        const { target, timeStamp, pageX, pageY, detail } = event;
        // A key's click has no count, and the one that a label passes to its input has the time of the label's.
        if (detail === 0 || timeStamp === first?.timeStamp) {
            return;
        }
        const isStray =
            first !== null &&
            first.target !== target &&
            timeStamp - first.timeStamp < DOUBLE_TAP_MILLIS &&
            Math.hypot(pageX - first.pageX, pageY - first.pageY) < FINGER_PIXELS;
        if (isStray) {
            event.preventDefault();
            event.stopPropagation();
        } else {
            first = { target, timeStamp, pageX, pageY };
        }
    };
    page.addEventListener("click", guard, true);
}
