import assert from "node:assert/strict";
import { test } from "node:test";
import { ButtonPress } from "../../main/resources/org/gridarcade/cycles/web/ui/button-press.js";

/** Whether a press is under way after these events, or waits in milliseconds, on a button or beside one. */
function isUnderWayAfter(steps, button = {}) {
    const listeners = new Map();
    let now = 0;
    const press = new ButtonPress({ addEventListener: listeners.set.bind(listeners) }, { now: () => now });
    for (const step of steps) {
        now += Number(step) || 0;
        listeners.get(step)?.({ target: { closest: () => button } });
    }
    return press.isUnderWay;
}

test("a press lasts past the lifting of the finger, until its click", () => {
    assert.equal(isUnderWayAfter([]), false);
    assert.equal(isUnderWayAfter(["pointerdown", 900, "pointerup"]), true);
    assert.equal(isUnderWayAfter(["pointerdown", "pointerup", "click"]), false);
});

test("scrolling, a press that never ends and a press beside the buttons do not hold the page", () => {
    assert.equal(isUnderWayAfter(["pointerdown", "pointercancel"]), false);
    assert.equal(isUnderWayAfter(["pointerdown", 1000]), false);
    assert.equal(isUnderWayAfter(["pointerdown"], null), false);
});
