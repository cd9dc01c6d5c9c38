import assert from "node:assert/strict";
import { test } from "node:test";
import { newBrowser } from "./browser.js";

const start = (ada) => `START 60 0 Ada,#FF0000,${ada} Bo,#0000FF,900,900,N,0,on`;
const PARKED = start("100,100,E,0,on");
const PLACE = "PLACES Ada,-,0";
const SETTING_OFF_SOUTH = ["TURN clockwise", ...Array(5).fill("GO faster")];
const commands = ({ sent }) => sent.splice(0).map((request) => request.replace(/^USER Ada | AT \d+$/g, ""));
const answerAll = (tab) => tab.hear(...commands(tab).map(() => "OKAY 1"));

/** Ada has chosen south in the countdown. */
function chosen(open) {
    const tab = open().connect(PLACE, PARKED, "COUNT 10");
    tab.session.prediction.press("S");
    return tab;
}

test("a choice in the countdown outlasts an outage that ends in the countdown, or just after it", (context) => {
    const open = newBrowser(context);
    for (const notices of [["COUNT 2", "FRAME 0"], ["FRAME 9"]]) {
        const tab = chosen(open)
            .lose()
            .connect(PLACE, PARKED, ...notices);
        assert.deepEqual(commands(tab), SETTING_OFF_SOUTH);
        tab.connection.lease.release();
        tab.profile.set("ride", "");
    }
});

test("a choice whose commands an outage cut off is sent again, and one that was answered is not", (context) => {
    const tab = chosen(newBrowser(context)).hear("FRAME 0");
    tab.lose().connect(PLACE, PARKED, "FRAME 9");
    assert.equal(tab.sent.length, SETTING_OFF_SOUTH.length);
    answerAll(tab).hear("FRAME 10");
    assert.deepEqual(commands(tab.lose().connect(PLACE, PARKED, "FRAME 20")), []);
});

test("a choice is dropped once the cycle has long been riding without it", (context) => {
    const tab = chosen(newBrowser(context)).lose();
    assert.deepEqual(commands(tab.connect(PLACE, start("200,100,E,1,on"), "WALLS 0 100,100,E,100", "FRAME 160")), []);
});

test("speed 1 stays after an outage and after a reload, and the next game cruises again", (context) => {
    const open = newBrowser(context);
    const tab = answerAll(chosen(open).hear("FRAME 0")).hear("FRAME 1");
    const slowed = [PLACE, start("100,150,S,1,on"), "WALLS 0 100,100,S,50", "FRAME 30"];
    const turn = (page, way) => (page.session.prediction.press(way), commands(page));
    assert.deepEqual(turn(tab.lose().connect(...slowed), "E"), ["TURN anticlockwise"]);
    tab.connection.lease.release();
    const reloaded = open().connect(...slowed);
    assert.deepEqual(turn(reloaded, "E"), ["TURN anticlockwise"]);
    reloaded.hear("START 60 0 Ada,#FF0000,300,300,E,0,on Bo,#0000FF,700,700,N,0,on", "FRAME 40");
    assert.deepEqual(turn(reloaded, "S"), SETTING_OFF_SOUTH);
});

test("after a reload on a result, the page still knows which rider was the player's", (context) => {
    const open = newBrowser(context);
    chosen(open).connection.lease.release();
    const { prediction } = open().connect(PARKED, "FRAME 99", "OVER Ada 0", "PLACES Ada,0,0").session;
    assert.ok(prediction.game.hasWon(prediction.own));
});
