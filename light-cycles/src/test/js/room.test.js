import assert from "node:assert/strict";
import { test } from "node:test";
import { SettingsStore } from "../../main/resources/org/gridarcade/cycles/web/net/settings-store.js";
import { RoomView } from "../../main/resources/org/gridarcade/cycles/web/net/room-view.js";
import { Seating } from "../../main/resources/org/gridarcade/cycles/web/net/seating.js";

function roomAfter(...lines) {
    const room = new RoomView("main");
    lines.map((line) => line.split(" ")).forEach(([kind, ...words]) => room.apply(kind, words));
    return room;
}

/** Ada's seat, in a browser that forbids storage. */
function seatWith(...replies) {
    const profile = new SettingsStore(() => assert.fail("forbidden"));
    profile.set("name", "Ada");
    const sent = [];
    const seat = new Seating((request, answer) => {
        const [kind, ...words] = replies[sent.push(request) - 1].split(" ");
        answer({ okay: kind === "OKAY", code: kind === "OKAY" ? "" : words.shift(), words });
    }, profile);
    return { seat, sent };
}

function storage() {
    const items = new Map();
    return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

test("a reloaded tab keeps its own rider, and a new tab starts from the latest", () => {
    const [browser, first, second] = [storage(), storage(), storage()];
    const load = (tab) => new SettingsStore(() => tab, new SettingsStore(() => browser));
    load(first).set("name", "Ada");
    assert.equal(load(first).get("colour"), "");
    load(second).set("name", "Bo");
    load(second).set("colour", "#FF0000");

    assert.deepEqual([load(first).get("name"), load(first).get("colour")], ["Ada", ""]);
    assert.equal(load(storage()).get("name"), "Bo");
});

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
    assert.deepEqual(game.cycles, [{ x: 2, y: 2, heading: "E", speed: 1, wallOn: true }]);
});

test("a request made in an idle room stands until seats open", () => {
    const { seat, sent } = seatWith("FAILED idle the server is idle", "OKAY");
    seat.want(roomAfter("LOBBY 0"));
    seat.lobbyChanged(roomAfter("LOBBY 0"), false);
    assert.equal(sent.length, 1);
    seat.lobbyChanged(roomAfter("LOBBY 3"), false);
    assert.equal(seat.name, "Ada");
});

test("someone who is beaten to a colour that they did not choose gets the next", () => {
    const { seat, sent } = seatWith("FAILED colour-taken that one is taken by name", "OKAY");
    seat.want(roomAfter("LOBBY 3"), true);
    assert.deepEqual(sent, ["ADD USER Ada CYCLE COLOUR #30D5FF", "ADD USER Ada CYCLE COLOUR #FF8A00"]);
    assert.equal(seat.refusal, null);
});

test("a rider who is kicked does not force their way back", () => {
    const { seat, sent } = seatWith("OKAY");
    seat.want(roomAfter("LOBBY 3"));
    seat.lobbyChanged(roomAfter("LOBBY 3"), false);
    assert.equal(seat.name, null);
    assert.equal(sent.length, 1);
});

test("a refusal is placed by its code, whatever its words", () => {
    for (const [reply, field] of [
        ["FAILED name-taken pick another colour", "name"],
        ["FAILED bad-colour no such name", "colour"],
        ["FAILED no-free-seat no seat for that name", undefined],
    ]) {
        const { seat } = seatWith(reply);
        seat.want(roomAfter("LOBBY 3"));
        assert.equal(seat.refusal?.field, field);
        assert.equal(seat.wanted, field === undefined);
    }
});
