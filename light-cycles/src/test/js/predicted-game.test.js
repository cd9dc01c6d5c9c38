import assert from "node:assert/strict";
import { test } from "node:test";
import { GameView } from "../../main/resources/org/gridarcade/cycles/web/game/game-view.js";
import { PredictedGame } from "../../main/resources/org/gridarcade/cycles/web/game/predicted-game.js";

/** Ada's page, showing frame 11 when frame 10 is the latest news. Bo is parked. */
function riding(cycle, ...notices) {
    const game = new GameView(["60", "6000", `Ada,#FF0000,${cycle}`, "Bo,#0000FF,900,900,N,0,on"]);
    const sent = [];
    const prediction = new PredictedGame(game, "Ada", (request, answer) => sent.push({ request, answer }));
    for (const [kind, ...words] of [...notices, "FRAME 10"].map((line) => line.split(" "))) {
        game.apply(kind, words);
    }
    prediction.frameArrived(0);
    const at = (frame) => {
        prediction.tick((frame - 11) * 50, 25);
        prediction.updateFigures();
        const { x, y, heading } = prediction.figures[0].cycle;
        return `${x},${y},${heading}`;
    };
    at(11);
    return { prediction, at, sent, requests: () => sent.map(({ request }) => request.replace("USER Ada ", "")) };
}

test("a turn shows in the next frame, unanswered, and is stamped with that frame", () => {
    const { prediction, at, requests } = riding("100,100,E,4,on");
    prediction.press("S");
    assert.deepEqual(requests(), ["TURN clockwise AT 12"]);
    assert.equal(at(11.25), "104,101,S");
    assert.equal(at(13), "104,108,S");
    assert.deepEqual(prediction.figures[0].walls, [
        { x: 100, y: 100, heading: "E", length: 4 },
        { x: 104, y: 100, heading: "S", length: 8 },
    ]);
});

test("two turns within a frame are a U-turn", () => {
    const { prediction, at } = riding("100,100,E,4,on");
    prediction.press("S");
    prediction.press("W");
    assert.equal(at(13), "100,104,W");
});

test("of twenty turns at once, three are sent", () => {
    const { prediction, sent } = riding("100,100,E,4,on");
    [..."SWNE".repeat(5)].forEach((way) => prediction.press(way));
    assert.equal(sent.length, 3);
});

test("a moving cycle ignores the way it came, and a parked one turns round and sets off", () => {
    const moving = riding("100,100,E,4,on");
    moving.prediction.press("W");
    assert.deepEqual(moving.requests(), []);
    const parked = riding("100,100,E,0,on");
    parked.prediction.press("W");
    assert.deepEqual(parked.requests(), ["TURN clockwise AT 12", "TURN clockwise AT 12", "GO faster AT 12"]);
    assert.equal(parked.at(12), "99,100,W");
});

test("the server's answer moves a late turn, and takes back a refused one", () => {
    for (const [reply, expected] of [
        [{ okay: true, words: ["13"] }, "108,104,S"],
        [{ okay: false, words: [] }, "112,100,E"],
    ]) {
        const { prediction, at, sent } = riding("100,100,E,4,on");
        prediction.press("S");
        sent[0].answer(reply);
        assert.equal(at(13), expected);
    }
});

test("a cycle waits before a wall: only the server derezzes", () => {
    const { prediction, at } = riding("100,100,E,10,on", "WALLS 1 115,90,S,20");
    assert.equal(at(14), "114,100,E");
    assert.ok(prediction.isSteering);
});

test("when the frames stop, so does the picture", () => {
    assert.equal(riding("100,100,E,1,on").at(500), "116,100,E");
});

test("left and right turn a cycle from the way that it will be facing", () => {
    const { prediction, at, requests } = riding("100,100,S,4,on");
    ["left", "left", "right"].forEach((control) => prediction.press(control));
    assert.deepEqual(requests(), ["TURN anticlockwise AT 12", "TURN anticlockwise AT 12", "TURN clockwise AT 12"]);
    assert.equal(at(14), "108,100,E");
});

test("what is chosen during the countdown shows at once, and is taken at the start", () => {
    for (const [controls, shown, commands] of [
        ["N", "N,1,true", ["TURN anticlockwise", "GO faster"]],
        ["faster faster", "E,2,true", ["GO faster", "GO faster"]],
        ["wall", "E,0,false", ["JETWALL off"]],
        ["wall wall slower", "E,0,true", []],
        ["right right wall", "W,1,false", ["JETWALL off", "TURN clockwise", "TURN clockwise", "GO faster"]],
        ["S faster faster slower", "S,2,true", ["TURN clockwise", "GO faster", "GO faster"]],
        [Array(30).fill("faster").join(" "), "E,10,true", Array(10).fill("GO faster")],
    ]) {
        const game = new GameView(["60", "0", "Ada,#FF0000,100,100,E,0,on"]);
        const sent = [];
        const prediction = new PredictedGame(game, "Ada", (request) => sent.push(request));
        controls.split(" ").forEach((control) => prediction.press(control));
        prediction.updateFigures();
        const { x, y, heading, speed, wallOn } = prediction.figures[0].cycle;
        assert.equal([x, y, heading, speed, wallOn].join(), `100,100,${shown}`);
        assert.deepEqual(sent, []);
        game.apply("FRAME", ["0"]);
        prediction.frameArrived(0);
        assert.deepEqual(
            sent,
            commands.map((command) => `USER Ada ${command} AT 1`),
            controls,
        );
    }
});

test("a key in the countdown chooses the cruising speed, and later keys change it", () => {
    for (const [controls, speed] of [
        ["wall", 0],
        ["E", 5],
        ["faster", 5],
        ["E faster", 6],
        ["E slower slower E", 3],
    ]) {
        const game = new GameView(["60", "0", "Ada,#FF0000,100,100,E,0,on"]);
        const sent = [];
        const prediction = new PredictedGame(
            game,
            "Ada",
            (request) => sent.push(request),
            () => 5,
        );
        controls.split(" ").forEach((control) => prediction.press(control));
        game.apply("FRAME", ["0"]);
        prediction.frameArrived(0);
        assert.equal(sent.filter((request) => request.includes("GO faster")).length, speed, controls);
    }
});
