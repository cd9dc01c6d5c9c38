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

/** What Ada sends after an outage, if she pressed Ready before it and got these replies. */
function sentOnReturn(repliesToReady, ...lines) {
    const { seat, sent, hear } = seatWith("OKAY", ...repliesToReady);
    seat.ride();
    hear("PLACES Ada,0,0");
    seat.ready();
    seat.resume();
    hear(...lines);
    return sent.slice(2);
}

test("a Ready that an outage swallowed is said again, and one that was answered is not", () => {
    const kept = ["NEXT 100 0 0 0 Ada,#FF0000,waiting Bo,#00FF00,riding", "PLACES Ada,0,0"];
    assert.deepEqual(sentOnReturn([], ...kept), ["READY"]);
    assert.deepEqual(sentOnReturn(["OKAY"], ...kept), []);
});

test("a swallowed Ready does not pass to a later game, or to a new place", () => {
    assert.deepEqual(sentOnReturn([], "NEXT - 0 0 0 Ada,#FF0000,riding", "PLACES Ada,-,0"), []);
    assert.deepEqual(sentOnReturn([], "PLACES"), ["RIDE Ada any"]);
});
