const DOUBLE_TAP_MILLIS = 400;
const FINGER_PIXELS = 24;

/**
 * Drops the second tap of a double one if it lands on another button, which has just come under the finger.
 * @param {Pick<Window, "addEventListener">} page
 */
export function guardDoubleTaps(page) {
    /** @type {{button: Element, timeStamp: number, pageX: number, pageY: number} | null} */
    let first = null;
    const guard = (/** @type {MouseEvent} */ event) => {
        const { timeStamp, pageX, pageY, detail } = event;
        const button = /** @type {Element} */ (event.target).closest("button, a");
        // The click that a key makes has no count.
        if (!button || detail === 0) {
            return;
        }
        const isStray =
            first !== null &&
            first.button !== button &&
            timeStamp - first.timeStamp < DOUBLE_TAP_MILLIS &&
            Math.hypot(pageX - first.pageX, pageY - first.pageY) < FINGER_PIXELS;
        if (isStray) {
            event.preventDefault();
            event.stopPropagation();
        } else {
            first = { button, timeStamp, pageX, pageY };
        }
    };
    page.addEventListener("click", guard, true);
}
