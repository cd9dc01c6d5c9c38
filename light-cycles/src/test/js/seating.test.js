import assert from "node:assert/strict";
import { test } from "node:test";
import { Seating } from "../../main/resources/org/gridarcade/cycles/web/net/seating.js";
import { SettingsStore } from "../../main/resources/org/gridarcade/cycles/web/net/settings-store.js";

/** Ada's place, in a browser that forbids storage. A request with no reply left for it is lost in an outage. */
function seatWith(...replies) {
    const profile = new SettingsStore(() => assert.fail("forbidden"));
    profile.set("name", "Ada");
    const [sent, told] = [[], []];
    const ask = (request, answer) => {
        const [kind, ...words] = replies[sent.push(request) - 1]?.split(" ") ?? [];
        if (kind) {
            answer?.({ okay: kind === "OKAY", code: kind === "OKAY" ? "" : words.shift(), words });
        }
    };
    const seat = new Seating(ask, profile, (message) => told.push(message));
    const hear = (...lines) =>
        lines.map((line) => line.split(" ")).forEach(([kind, ...words]) => seat.apply(kind, words));
    hear("PLACES");
    return { seat, sent, told, hear, profile };
}

test("a request made in an idle room stands from game to game", () => {
    const { seat, sent, hear } = seatWith("OKAY #30D5FF");
    seat.ride();
    hear("LOBBY 0", "PLACES Ada,1,0", "LOBBY 3", "START", "PLACES Ada,-,0", "OVER", "PLACES Ada,3,1");
    assert.deepEqual(sent, ["RIDE Ada any"]);
    assert.deepEqual(seat.place, { name: "Ada", position: 3, games: 1 });
});

test("someone whose colour has gone gets another, unless they have just chosen it", () => {
    const { seat, sent, profile } = seatWith("FAILED colour-taken by Bo", "FAILED colour-taken by Bo", "OKAY #FF8A00");
    profile.set("colour", "#30D5FF");
    seat.ride({ insist: true });
    assert.equal(seat.refusal.field, "colour");
    seat.ride();
    assert.deepEqual(sent.slice(1), ["RIDE Ada #30D5FF", "RIDE Ada any"]);
    assert.equal(seat.refusal, null);
});

test("a rider who is kicked does not force their way back", () => {
    const { seat, sent, hear } = seatWith("OKAY");
    seat.ride();
    hear("PLACES Ada,0,0", "DROPPED Ada kicked", "PLACES");
    seat.resume();
    hear("PLACES");
    assert.deepEqual([seat.name, seat.dropped, sent.length], [null, "kicked", 1]);
});

test("a refusal is placed by its code, whatever its words", () => {
    for (const [reply, field, notices] of [
        ["FAILED name-taken pick another colour", "name", []],
        ["FAILED bad-colour no such name", "colour", []],
        ["FAILED not-allowed the line is full", undefined, ["the line is full"]],
    ]) {
        const { seat, told } = seatWith(reply);
        seat.ride();
        assert.deepEqual([seat.refusal?.field, told, seat.wanted], [field, notices, false]);
    }
});

test("someone who leaves during an outage stays left", () => {
    const { seat, sent, hear } = seatWith("OKAY");
    seat.ride();
    hear("PLACES Ada,0,0");
    seat.leave();
    seat.resume();
    hear("PLACES Ada,0,0");
    assert.deepEqual(sent, ["RIDE Ada any", "LEAVE", "LEAVE"]);
    assert.equal(seat.place, null);
});

test("a place that was kept is not asked for again, and one that was lost is said", () => {
    const { seat, sent, told, hear } = seatWith("OKAY", "OKAY");
    seat.ride();
    seat.resume();
    hear("PLACES Ada,2,1");
    assert.deepEqual([sent.length, told], [1, []]);
    seat.resume();
    hear("PLACES");
    assert.equal(sent[1], "RIDE Ada any");
    assert.match(told.join(), /place was lost/);
});

test("being ready lasts until the next start", () => {
    const { seat, hear } = seatWith("OKAY", "OKAY");
    seat.ride();
    seat.ready();
    assert.equal(seat.saidReady, true);
    hear("START");
    assert.equal(seat.saidReady, false);
});
