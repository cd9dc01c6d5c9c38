import assert from "node:assert/strict";
import { test } from "node:test";
import { RoomView } from "../../main/resources/org/gridarcade/cycles/web/net/room-view.js";
import {
    listingText,
    nextGameText,
    placeText,
    spaceText,
} from "../../main/resources/org/gridarcade/cycles/web/ui/line-text.js";
import { isTooLong } from "../../main/resources/org/gridarcade/cycles/web/ui/name-length.js";
import { offers } from "../../main/resources/org/gridarcade/cycles/web/ui/next-game.js";
import { matchText, resultText } from "../../main/resources/org/gridarcade/cycles/web/ui/result-text.js";

const START = "START 0 6000 Ada,#FF0000,1,1,E,0,on Bo,#00FF00,5,5,E,0,on Cy,#0000FF,9,9,E,0,on";

function roomAfter(...lines) {
    const room = new RoomView("main");
    ["SETTINGS 3 0 normal 0", ...lines]
        .map((line) => line.split(" "))
        .forEach(([kind, ...words]) => room.apply(kind, words));
    return room;
}

function adaAt(position, games = 0) {
    return { wanted: true, dropped: "", place: { name: "Ada", position, games } };
}

function offered(seat, ...lines) {
    const all = offers({ room: roomAfter(...lines), seat });
    return Object.keys(all).filter((action) => all[action]);
}

test("only a promised seat reads as in the next game", () => {
    assert.equal(placeText(adaAt(0)), "In the next game");
    assert.equal(placeText(adaAt(null)), "Your place is settled when this game ends");
    assert.equal(placeText(adaAt(3, 1)), "3rd in line · at most 1 game to sit out");
    assert.equal(placeText(adaAt(12)), "12th in line");
    assert.equal(placeText(adaAt(21)), "21st in line");
    assert.match(placeText({ place: null, dropped: "idle" }), /did not steer for two games/);
});

test("the next game says what it waits for", () => {
    assert.equal(nextGameText(roomAfter("NEXT - 1 0 0")), "Waiting for 1 more rider");
    assert.equal(nextGameText(roomAfter("NEXT 161 0 0 0")), "Next game in 9 s");
    assert.equal(nextGameText(roomAfter(START, "NEXT - 0 0 0")), "A game is on");
    assert.equal(nextGameText(roomAfter(START, "NEXT 161 0 0 0")), "Next game in 9 s");
    assert.equal(nextGameText(roomAfter("MATCH 3 2 Bo", "NEXT 20 0 0 0")), "Next match in 1 s");
});

test("a bot's seat counts as free", () => {
    assert.equal(spaceText(roomAfter("NEXT - 0 0 0 Bo,#00FF00,ready easy-1,#FF0000,bot")), "2 of 3 seats free");
});

test("a listed room has its free seats in any state, and says which game they are for", () => {
    const text = (state, riders, seats) => listingText({ code: "main", state, riders, seats });
    assert.equal(text("WAITING", 2, 8), "6 of 8 free");
    assert.equal(text("PLAYING", 2, 8), "6 of 8 free next game");
    assert.equal(text("GAME_OVER", 0, 4), "4 of 4 free next game");
    assert.equal(text("PLAYING", 8, 8), "all 8 seats taken");
    assert.equal(text("IDLE", 0, 0), "not open yet");
});

test("each player is offered what would get them riding", () => {
    const alone = "NEXT - 2 0 0 Ada,#FF0000,waiting";
    const pair = "NEXT 600 0 0 0 Ada,#FF0000,waiting Bo,#00FF00,waiting";
    assert.deepEqual(offered(adaAt(0), alone), ["bots", "people", "stop"]);
    assert.deepEqual(offered(adaAt(0), pair), ["ready", "stop"]);
    assert.deepEqual(offered(adaAt(0), pair, "HOST you Ada"), ["ready", "begin", "stop"]);
    assert.deepEqual(offered(adaAt(2), START), ["space", "stop"]);
    assert.deepEqual(offered({ wanted: false, place: null }, START), ["ride"]);
});

test("someone alone with too few of the operator's bots is offered a game elsewhere", () => {
    const riders = "Ada,#FF0000,waiting Sprout,#9CDF78,bot";
    assert.deepEqual(offered(adaAt(0), `NEXT - 1 0 0 ${riders}`), ["bots", "people", "stop"]);
    assert.deepEqual(offered(adaAt(0), `NEXT 600 0 0 0 ${riders}`), ["ready", "stop"]);
});

test("a room that is not open promises no games, and offers bots", () => {
    assert.equal(placeText(adaAt(1)), "1st in line");
    assert.deepEqual(offered(adaAt(1), "SETTINGS 0 0 normal 0", "NEXT - 1 1 0"), ["bots", "people", "stop"]);
});

test("Ready is only for a rider of the next game", () => {
    const others = "Di,#111111,waiting Eve,#222222,waiting";
    assert.deepEqual(offered(adaAt(null), START, `NEXT - 0 2 0 ${others} Ada,#FF0000,waiting`), ["ready", "stop"]);
    assert.deepEqual(offered(adaAt(null), START, `NEXT - 0 3 0 ${others} Flo,#333333,waiting`), ["stop"]);
});

test("Start now is not offered for a game of bots alone", () => {
    const lines = ["HOST you -", "NEXT - 1 0 1 Sprout,#9CDF78,bot Moss,#15917B,bot"];
    assert.deepEqual(offered({ wanted: false, place: null }, ...lines), ["ride"]);
});

test("Start now is offered once only bots ride, even one whose seat a newcomer has been promised", () => {
    const lines = [
        "HOST you Ada",
        START,
        "NEXT - 0 0 0 Ada,#FF0000,riding Bo,#00FF00,bot Cy,#0000FF,bot",
        "NEXT - 0 0 0 Di,#111111,waiting Ada,#FF0000,riding Bo,#00FF00,bot",
    ];
    assert.deepEqual(offered(adaAt(null), ...lines), ["ready", "stop"]);
    assert.deepEqual(offered(adaAt(null), ...lines, "DEREZ 0 1 1 wall 1"), ["ready", "begin", "stop"]);
});

test("Start now is not offered while a person rides who sits out the next game, under a bot's old name", () => {
    const lines = [
        "HOST you Ada",
        "NEXT - 1 0 0 Bo,#00FF00,bot Cy,#0000FF,bot",
        "NEXT 600 0 0 0 Ada,#FF0000,waiting Bo,#00FF00,waiting Cy,#0000FF,bot",
        START,
        "DEREZ 0 1 1 wall 1",
        "NEXT - 0 1 0 Di,#111111,waiting Eve,#222222,waiting Ada,#FF0000,waiting",
    ];
    assert.deepEqual(offered(adaAt(null), ...lines), ["ready", "stop"]);
});

test("a crash that ends the game is told with the result", () => {
    const { game } = roomAfter(START, "DEREZ 2 9 9 edge 2", "DEREZ 0 1 1 wall 1", "OVER Bo 1200 50 0");
    assert.deepEqual(resultText(game, 0), {
        title: "Bo wins",
        detail: "Last one riding, with a wall of 1,200\u00A0px. You hit Bo's wall.",
    });
});

test("a game that the clock ends says so, and what decided it", () => {
    const detail = (over) => resultText(roomAfter(START, over).game, -1).detail;
    assert.equal(detail("OVER Bo 90 6000 0"), "Time ran out, and the longest wall won: 90\u00A0px.");
    assert.equal(detail("OVER - 0 6000 0"), "Time ran out, and the longest walls were equal.");
});

test("a match says how far there is to go", () => {
    const text = (...lines) => matchText(roomAfter(...lines).match);
    assert.equal(text("MATCH 10 3 -", "POINTS Bo,7,2 Ada,2,0"), "First to 10 · Bo needs 3 more");
    assert.equal(text("MATCH 10 6 -", "POINTS Bo,10,1 Ada,10,2"), "First to 10 · a tie plays on");
    assert.equal(text("MATCH 10 7 Bo", "POINTS Bo,12,2 Ada,11,1"), "First to 10 · won in 7 rounds");
});

test("a name is too long by its characters or by its bytes", () => {
    const names = ["a".repeat(16), "a".repeat(17), "あ".repeat(10), "あ".repeat(11), "e\u0301".repeat(16)];
    assert.deepEqual(names.map(isTooLong), [false, true, false, true, false]);
});
