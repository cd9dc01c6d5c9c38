import assert from "node:assert/strict";
import { test } from "node:test";
import { riderColours, lab } from "../../main/resources/org/gridarcade/cycles/web/draw/rider-colours.js";
import { PALETTE } from "../../main/resources/org/gridarcade/cycles/web/game/palette.js";

const colours = (chosen) => riderColours(chosen.map((colour) => ({ name: "", colour })));

test("ten riders in all but black can be seen and told apart", () => {
    const labs = colours([..."0123456789"].map((digit) => `#00000${digit}`)).map(lab);
    labs.forEach((one, i) => {
        assert.ok(one[0] >= 48, `rider ${i} is too dark`);
        for (const other of labs.slice(0, i)) {
            assert.ok(Math.hypot(...one.map((part, axis) => part - other[axis])) >= 22, `rider ${i} has a double`);
        }
    });
});

test("the palette's colours are drawn as they are", () => {
    assert.deepEqual(colours([...PALETTE.keys()]), [...PALETTE.keys()]);
});
