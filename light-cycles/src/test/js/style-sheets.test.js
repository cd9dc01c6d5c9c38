import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const folder = new URL("../../main/resources/org/gridarcade/cycles/web/style/", import.meta.url);
const css = readdirSync(folder)
    .map((sheet) => readFileSync(new URL(sheet, folder), "utf8"))
    .join("\n");

test("a property that Safari knows only by its prefix has that beside it", () => {
    for (const property of ["user-select", "appearance"]) {
        const blocks = css.split("}").filter((block) => block.includes(` ${property}:`));
        assert.notDeepEqual(blocks, []);
        blocks.forEach((block) => assert.ok(block.includes(`-webkit-${property}:`), block));
    }
});

test("no rule uses :has(), for which the oldest supported browsers drop the whole rule", () => {
    assert.deepEqual(css.match(/.*:has\(.*/g), null);
});
