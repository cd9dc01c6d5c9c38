import assert from "node:assert/strict";
import { test } from "node:test";
import { listenToKeyboard } from "../../main/resources/org/gridarcade/cycles/web/input/keyboard.js";

globalThis.HTMLElement = class {
    offsetParent = {};
    matches = () => true;
};

/** Presses a key, and tells who got it. */
function press(code, { inArena = true, steering = false, target = null } = {}) {
    const pressed = [];
    let leftToBrowser = true;
    globalThis.addEventListener = (_, listener) =>
        listener({ code, target, preventDefault: () => (leftToBrowser = false) });
    listenToKeyboard({
        isInArena: () => inArena,
        isSteering: () => steering,
        press: (control) => pressed.push(control),
    });
    return { pressed, leftToBrowser };
}

test("a rider's key goes to the cycle alone", () => {
    assert.deepEqual(press("Slash", { steering: true }), { pressed: ["wall"], leftToBrowser: false });
});

test("a rider's key that comes after the crash does nothing, in the browser either", () => {
    for (const code of ["Slash", "Space", "ArrowDown", "KeyW"]) {
        assert.deepEqual(press(code), { pressed: [], leftToBrowser: false }, code);
    }
});

test("menus, buttons and other keys are left to the browser", () => {
    const untouched = { pressed: [], leftToBrowser: true };
    assert.deepEqual(press("ArrowDown", { inArena: false }), untouched);
    assert.deepEqual(press("Space", { target: new globalThis.HTMLElement() }), untouched);
    assert.deepEqual(press("Tab", { steering: true }), untouched);
});
