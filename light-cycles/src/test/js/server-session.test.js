import assert from "node:assert/strict";
import { test } from "node:test";
import { ServerSession } from "../../main/resources/org/gridarcade/cycles/web/net/server-session.js";
import { SettingsStore } from "../../main/resources/org/gridarcade/cycles/web/net/settings-store.js";

/** Ada's session on sockets that the test answers, with timers that only the test advances. */
function sessionIn(context, code) {
    context.mock.timers.enable({ apis: ["setTimeout"] });
    context.mock.method(globalThis, "setInterval", () => 0);
    const [sockets, sent, told] = [[], [], []];
    globalThis.WebSocket = class {
        static OPEN = 1;
        readyState = 1;
        send = (line) => sent.push(line);
        close = () => {};
        constructor() {
            sockets.push(this);
        }
    };
    const profile = new SettingsStore(() => null);
    profile.set("name", "Ada");
    const session = new ServerSession("ws://127.0.0.1/ws", code, profile, new SettingsStore(() => null));
    session.onMessage = (message) => told.push(message);
    session.connection.open();
    const hear = (...lines) => lines.forEach((data) => sockets.at(-1).onmessage({ data }));
    const connect = (...lines) => {
        sockets.at(-1).onopen();
        hear(...lines);
    };
    return { session, sockets, sent, told, hear, connect };
}

/** The replies to HELLO, USE, ENTER and GET LEADERBOARD. */
function welcome(entered) {
    return ["OKAY secret", "OKAY codes line", entered, "OKAY"];
}

test("a double tap creates one room", (context) => {
    const { session, sent, connect } = sessionIn(context, "");
    connect(...welcome("OKAY main"));
    session.create(4, false, () => {});
    session.create(4, false, () => {});
    assert.deepEqual(
        sent.filter((line) => line.startsWith("CREATE")),
        ["CREATE 4 public"],
    );
});

test("a refused connection keeps the server's reason until it is let in", (context) => {
    const { session, connect } = sessionIn(context, "");
    connect("FAILED too many connections from your address");
    context.mock.timers.tick(5000);
    assert.equal(session.connection.refusal, "too many connections from your address");
    connect(...welcome("OKAY main"));
    assert.equal(session.connection.refusal, "");
});

test("a lost connection is tried again within a second and a half, however long it has been down", (context) => {
    const { sockets } = sessionIn(context, "");
    for (let tries = 1; tries <= 10; tries++) {
        sockets.at(-1).onclose({ reason: "" });
        context.mock.timers.tick(1500);
        assert.equal(sockets.length, tries + 1);
    }
});

test("a room that went with a restart is said once, and the main room is entered", (context) => {
    const { session, told, connect } = sessionIn(context, "BCDFGH");
    connect(...welcome("FAILED no-such-room there is no room BCDFGH"), "OKAY main");
    assert.deepEqual(told, ["there is no room BCDFGH. This is the main room"]);
    assert.equal(session.room.code, "main");
});

test("a rider who asks before the connection is made joins the line, and has lost nothing", (context) => {
    const { session, sent, told, connect } = sessionIn(context, "");
    session.seat.ride();
    connect(...welcome("OKAY main"), "PLACES", "OKAY #30D5FF");
    assert.deepEqual([sent.at(-1), told], ["RIDE Ada any", []]);
});

test("whoever fills the last seat steers, though the game is told before their place", (context) => {
    const { session, hear, connect } = sessionIn(context, "");
    connect(...welcome("OKAY main"), "PLACES");
    session.seat.ride();
    hear("OKAY #FF0000", "START 0 0 Bo,#00FF00,5,5,E,0,on Ada,#FF0000,1,1,E,0,on", "PLACES Ada,-,0");
    assert.equal(session.prediction.own, 1);
});

test("a room that is left during an outage is not entered again, and a Ride meanwhile is for the new one", (context) => {
    const { session, sockets, sent, connect } = sessionIn(context, "BCDFGH");
    connect(...welcome("OKAY BCDFGH"), "PLACES");
    sockets.at(-1).onclose({ reason: "" });
    session.leaveFor("main");
    session.seat.ride();
    context.mock.timers.tick(1500);
    connect(...welcome("OKAY main"), "PLACES");
    assert.deepEqual(sent.slice(-3), ["ENTER main", "GET LEADERBOARD", "RIDE Ada any"]);
});

test("a room that is left while it is being entered stays left", (context) => {
    const { session, sent, hear, connect } = sessionIn(context, "BCDFGH");
    connect("OKAY secret", "OKAY codes line");
    session.leaveFor("main");
    hear("OKAY BCDFGH", "HOST you Ada", "OKAY");
    assert.equal(sent.at(-1), "ENTER main");
    hear("OKAY main");
    assert.deepEqual([session.room.code, session.room.isHost], ["main", false]);
});
