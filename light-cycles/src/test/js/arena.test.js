import assert from "node:assert/strict";
import { test } from "node:test";
import { placeLabel } from "../../main/resources/org/gridarcade/cycles/web/draw/labels.js";
import { gameColours } from "../../main/resources/org/gridarcade/cycles/web/draw/rider-colours.js";
import { markedPixels } from "../../main/resources/org/gridarcade/cycles/web/draw/team-marks.js";
import { PredictedGame } from "../../main/resources/org/gridarcade/cycles/web/game/predicted-game.js";
import { RoomView } from "../../main/resources/org/gridarcade/cycles/web/net/room-view.js";
import { teamText } from "../../main/resources/org/gridarcade/cycles/web/ui/hud.js";

const START = "START 0 0 Ada,#FF0000,0,10,E,1,on Bo,#00FF00,0,20,E,1,on Cy,#0000FF,0,30,E,1,on";

function gameAfter(...lines) {
    const room = new RoomView("main");
    lines.map((line) => line.split(" ")).forEach(([kind, ...words]) => room.apply(kind, words));
    return room.game;
}

test("labels in a corner stay inside the arena and clear of each other, and one with no room is left out", () => {
    const taken = [];
    const places = [0, 1, 2, 3].map(() => {
        const box = placeLabel({ x: 5, y: 5, width: 120, height: 10 }, -1, 300, taken);
        taken.push(...(box ? [box] : []));
        return box && [box.x, box.y];
    });
    assert.deepEqual(places, [[60, 10], [60, 31], [60, 42], undefined]);
});

test("riders take their team's hue, for that game alone", () => {
    assert.deepEqual(gameColours(gameAfter("TEAMS 1 0 1", START)), ["#FF8A00", "#30D5FF", "#FF8A00"]);
    assert.equal(gameColours(gameAfter("TEAMS 1 0 1", START, START))[0], "#FF0000");
});

test("a wall is marked at even distances, round corners too", () => {
    const runs = [
        { x: 0, y: 0, heading: "E", length: 100 },
        { x: 100, y: 0, heading: "S", length: 200 },
    ];
    assert.deepEqual(markedPixels(runs), [
        { x: 26, y: 0 },
        { x: 100, y: 56 },
        { x: 100, y: 186 },
    ]);
});

test("a rider is told their team, and whether it rides on without them", () => {
    const told = (...out) => {
        const game = gameAfter("TEAMS 1 0 1", START, ...out.map((rider) => `DEREZ ${rider} 0 0 edge -1`));
        return teamText(new PredictedGame(game, "Ada", () => {}));
    };
    assert.equal(told(), "Your team: ■ Squares");
    assert.equal(told(0), "■ Squares ride on");
    assert.equal(told(0, 2), "");
});

test("frames that come 100 times as fast are shown without lag, and the picture never goes back", () => {
    const game = gameAfter(START);
    const prediction = new PredictedGame(game, null, () => {});
    let shown = 0;
    for (let millis = 0; millis < 2000; millis += 10) {
        while (millis % 50 === 0 && game.frame < 2 * millis) {
            game.apply("FRAME", [String(game.frame + 1)]);
            prediction.frameArrived(millis);
        }
        prediction.tick(millis, 0);
        prediction.updateFigures();
        assert.ok(
            prediction.shownFrame >= Math.max(shown, 2 * millis - 100) && prediction.shownFrame <= game.frame + 1,
        );
        shown = prediction.shownFrame;
    }
});
