import assert from "node:assert/strict";
import { test } from "node:test";
import { newBrowser } from "./browser.js";

const HOSTING = ["HOST you Ada", "PLACES Ada,0,0"];

test("a tab that is opened after one was closed has the same secret, and rides on", (context) => {
    const openTab = newBrowser(context);
    const closed = openTab("BCDFGH").connect(...HOSTING);
    closed.connection.lease.release();
    const tab = openTab("BCDFGH").connect("PLACES");
    assert.deepEqual([tab.greeting[0], tab.visit.isInside, tab.sent], ["HELLO 1 secret", true, ["RIDE Ada any"]]);
});

test("after ten minutes a new tab begins at the start screen", (context) => {
    const openTab = newBrowser(context);
    const frozen = openTab("BCDFGH").connect(...HOSTING);
    frozen.wait(601_000);
    const tab = openTab("BCDFGH").connect("PLACES");
    assert.deepEqual([tab.visit.isInside, tab.sent], [false, []]);
});

test("a second tab waits to be asked, and then goes on in the first one's room", (context) => {
    const openTab = newBrowser(context);
    const first = openTab("BCDFGH").connect(...HOSTING);
    const second = openTab();
    assert.equal(second.connection.state, "elsewhere");
    second.visit.continueHere();
    second.connect(...HOSTING);
    assert.deepEqual([second.greeting[2], second.visit.isInside, second.sent], ["ENTER BCDFGH", true, []]);
    first.hear("FAILED disconnected you are playing elsewhere").wait(60_000);
    assert.equal(first.connection.state, "elsewhere");
});

test("a tab that slept through being replaced does not take the connection back", (context) => {
    const openTab = newBrowser(context);
    const asleep = openTab().connect(...HOSTING);
    asleep.wait(20_000);
    openTab().connect(...HOSTING);
    assert.equal(asleep.lose().connection.state, "elsewhere");
});

test("Back keeps a host's role, and one step returns to the room and its line", (context) => {
    const tab = newBrowser(context)("BCDFGH").connect(...HOSTING);
    tab.visit.stepOut();
    tab.hear("OKAY", "PLACES", "OKAY main").visit.returnToLastRoom();
    tab.hear("OKAY BCDFGH");
    assert.deepEqual([tab.sent, tab.visit.isInside], [["LEAVE", "ENTER main", "ENTER BCDFGH", "RIDE Ada any"], true]);
});

test("Leave gives the role up even during an outage, and a Ride meanwhile is for the main room", (context) => {
    const tab = newBrowser(context)("BCDFGH").connect(...HOSTING);
    tab.lose().visit.leave();
    tab.connect(...HOSTING);
    assert.equal(tab.visit.isInside, false);
    tab.seat.ride();
    tab.hear("OKAY main", "OKAY #FF0000", "ROOM main public", "PLACES Ada,0,0");
    assert.deepEqual([tab.sent, tab.visit.lastRoom], [["LEAVE room", "RIDE Ada any"], "main"]);
});

test("Play bots begins at once, though the new room first counts its host as watching", (context) => {
    const tab = newBrowser(context)().connect();
    tab.visit.playBots();
    tab.hear("OKAY BCDFGH", "ROOM BCDFGH private", "NEXT - 2 0 1", "OKAY", "OKAY #FF0000", "OKAY");
    assert.deepEqual(tab.sent.slice(-2), ["SET bots 3 novice", "BEGIN"]);
});
