import assert from "node:assert/strict";
import { test } from "node:test";
import { RoomView } from "../../main/resources/org/gridarcade/cycles/web/net/room-view.js";
import { roomCode } from "../../main/resources/org/gridarcade/cycles/web/net/room-code.js";

function roomAfter(...lines) {
    const room = new RoomView("main");
    lines.map((line) => line.split(" ")).forEach(([kind, ...words]) => room.apply(kind, words));
    return room;
}

test("a latecomer has every earlier wall, and later ones follow the frames", () => {
    const { game } = roomAfter(
        "START 60 0 Ada,#FF0000,15,10,E,2,on",
        "WALLS 0 10,10,E,5",
        "FRAME 7 0,15,10,E,2,on",
        "FRAME 8 0,17,10,E,2,on",
        "FRAME 9 0,19,10,E,2,off",
        "FRAME 10 0,19,12,S,2,on",
    );
    assert.deepEqual(game.walls.runs[0], [
        { x: 10, y: 10, heading: "E", length: 7 },
        { x: 19, y: 10, heading: "S", length: 2 },
    ]);
    assert.deepEqual(game.walls.lengths, [9]);
});

test("lines, words and fields of later versions are passed over", () => {
    const { game } = roomAfter("START 60 0 Ada,#FF0000,1,2,E,0,on,new word", "NEWS 1", "FRAME 1 0,2,2,E,1,on,new word");
    assert.deepEqual(game.cycles, [{ x: 2, y: 2, heading: "E", speed: 1, wallOn: true, drain: 0 }]);
});

test("a match's points come in several lines, and are forgotten at the next round", () => {
    const round = ["MATCH 10 1 -", "POINTS Ada,2,2,here,1,1,-", "POINTS Bo,1,1,bot,1,0,-"];
    assert.deepEqual(
        roomAfter(...round).match.points.map(({ name }) => name),
        ["Ada", "Bo"],
    );
    assert.deepEqual(roomAfter(...round, "MATCH 10 2 Bo", "POINTS Bo,10,9,away,2,1,-").match, {
        target: 10,
        rounds: 2,
        champion: "Bo",
        phase: "",
        points: [{ name: "Bo", total: 10, gained: 9, presence: "away", rides: 2, wins: 1, team: null }],
    });
    assert.equal(roomAfter(...round, "MATCH 0 0 -").match, null);
});

test("a room's code is found in whatever was copied", () => {
    for (const [text, code] of [
        [" bcd fgh ", "BCDFGH"],
        ["BCDFGH.", "BCDFGH"],
        ["http://192.168.1.5:24080/?room=BCDFGH.", "BCDFGH"],
        ["(http://arcade.local/?watch&room=bcdfgh)", "BCDFGH"],
        ["http://192.168.1.5:24080/", "main"],
        ["192.168.1.5:24080.", "main"],
        ["Main", "main"],
    ]) {
        assert.equal(roomCode(text), code, text);
    }
});
