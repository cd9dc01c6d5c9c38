import assert from "node:assert/strict";
import { test } from "node:test";
import { SettingsStore } from "../../main/resources/org/gridarcade/cycles/web/net/settings-store.js";
import { newBrowser } from "./browser.js";

const IN_LINE = "PLACES Ada,0,0";

test("a double tap creates one room, of two seats if that is asked", (context) => {
    const { visit, sent } = newBrowser(context)().connect();
    visit.create(2, true, () => {});
    visit.create(2, true, () => {});
    assert.deepEqual(sent, ["CREATE 2 private"]);
});

test("a refused connection keeps the server's reason until it is let in", (context) => {
    const tab = newBrowser(context)().accept().hear("FAILED too many connections");
    tab.wait(5000);
    assert.equal(tab.connection.refusal, "too many connections");
    assert.equal(tab.connect().connection.refusal, "");
});

test("a lost connection is tried again within a second and a half, however long it has been down", (context) => {
    const tab = newBrowser(context)().accept();
    for (let tries = 0; tries < 10; tries++) {
        assert.notEqual(tab.socket, tab.lose().accept().socket);
    }
});

for (const refusal of ["no-such-room it has gone", "barred you were kicked"]) {
    test(`a room that answers ${refusal} is left for the main one, with the reason`, (context) => {
        const tab = newBrowser(context)("BCDFGH");
        tab.seat.ride();
        tab.accept().hear("OKAY secret", "OKAY codes line", `FAILED ${refusal}`, "OKAY", "OKAY main");
        tab.hear("ROOM main public", "PLACES", "MAY ride");
        assert.deepEqual(tab.told, [`${refusal.replace(/\S+ /, "")}. You are in the main room instead`]);
        assert.equal(tab.sent.at(-1), "ENTER main");
    });
}

test("what is told of the secret's last room is not taken for this one's", (context) => {
    const tab = newBrowser(context)().accept().hear("OKAY secret", "ROOM BCDFGH private", "HOST you Ada", IN_LINE);
    assert.deepEqual([tab.session.room.role, tab.seat.place], ["", null]);
});

test("what is asked during an outage is sent after it, in order, and a refusal is told", (context) => {
    const tab = newBrowser(context)().connect();
    tab.session.send("SET seats 3");
    tab.hear("OKAY").session.send("SET match 5");
    tab.lose().session.send("KICK Bo");
    tab.connect().hear("OKAY", "FAILED no-such-rider Bo has gone");
    assert.deepEqual([tab.sent, tab.told], [["SET match 5", "KICK Bo"], ["Bo has gone"]]);
});

test("a Ready from an outage is sent only if the server still offers it", (context) => {
    const tab = newBrowser(context)().connect(IN_LINE);
    tab.lose().session.send("READY");
    assert.deepEqual(tab.connect(IN_LINE, "MAY ready").sent, ["READY"]);
    assert.deepEqual(tab.lose().connect("PLACES Ada,-,0", "MAY leave").sent, []);
});

test("a rider who asks before the connection is made joins the line, and has lost nothing", (context) => {
    const tab = newBrowser(context)();
    tab.seat.ride();
    tab.connect("PLACES").hear("OKAY #30D5FF", "PLACES Ada,3,1");
    assert.deepEqual([tab.sent, tab.told], [["RIDE Ada any"], []]);
    assert.deepEqual(tab.seat.place, { name: "Ada", position: 3, games: 1 });
});

test("whoever fills the last seat steers, though the game is told before their place", (context) => {
    const tab = newBrowser(context)().connect();
    tab.seat.ride();
    tab.hear("OKAY #FF0000", "START 0 0 Bo,#00FF00,5,5,E,0,on Ada,#FF0000,1,1,E,0,on", "PLACES Ada,-,0");
    assert.equal(tab.session.prediction.own, 1);
});

test("someone whose colour has gone gets another, unless they have just chosen it", (context) => {
    const tab = newBrowser(context)().connect();
    tab.profile.set("colour", "#30D5FF");
    tab.seat.ride({ insist: true });
    assert.equal(tab.hear("FAILED colour-taken by Bo").seat.refusal.field, "colour");
    tab.seat.ride();
    assert.deepEqual(tab.hear("FAILED colour-taken by Bo").sent.slice(1), ["RIDE Ada #30D5FF", "RIDE Ada any"]);
});

test("a refusal is placed by its code, whatever its words", (context) => {
    const tab = newBrowser(context)().connect();
    const fields = ["name-taken pick a colour", "bad-colour no such name", "barred keep out"].map((refusal) => {
        tab.seat.ride();
        return tab.hear(`FAILED ${refusal}`).seat.refusal?.field;
    });
    assert.deepEqual([fields, tab.told, tab.seat.wanted], [["name", "colour", undefined], ["keep out"], false]);
});

test("a place that was kept is not asked for again, and one that lapsed is, with a notice", (context) => {
    const tab = newBrowser(context)().connect(IN_LINE);
    assert.deepEqual(tab.lose().connect(IN_LINE).sent, []);
    assert.deepEqual(tab.lose().connect("DROPPED Ada away", "PLACES").hear("OKAY").sent, ["RIDE Ada any"]);
    assert.match(tab.told.join(), /place was lost/);
});

for (const reason of ["idle", "kicked"]) {
    test(`a rider who is dropped as ${reason} does not ride again by themselves`, (context) => {
        const tab = newBrowser(context)().connect(IN_LINE).hear(`DROPPED Ada ${reason}`, "PLACES");
        assert.deepEqual([tab.sent.length, tab.lose().connect("PLACES").sent], [0, []]);
    });
}

test("someone who stops riding during an outage stays stopped", (context) => {
    const tab = newBrowser(context)().connect(IN_LINE).lose();
    tab.seat.leave();
    assert.deepEqual([tab.connect(IN_LINE).sent, tab.seat.place], [["LEAVE"], null]);
});

test("a browser that forbids storage keeps its settings while the page lasts", () => {
    const profile = new SettingsStore(() => assert.fail("forbidden"));
    profile.set("name", "Ada");
    assert.deepEqual([profile.get("name"), profile.get("colour")], ["Ada", ""]);
});
