import assert from "node:assert/strict";
import { test } from "node:test";
import { guardDoubleTaps } from "../../main/resources/org/gridarcade/cycles/web/ui/double-tap.js";
import { listingText, ownTeamText } from "../../main/resources/org/gridarcade/cycles/web/ui/line-text.js";
import { peopleRows } from "../../main/resources/org/gridarcade/cycles/web/ui/people.js";
import { championName } from "../../main/resources/org/gridarcade/cycles/web/ui/result-text.js";
import { tableRows } from "../../main/resources/org/gridarcade/cycles/web/ui/standings.js";
import { newBrowser } from "./browser.js";

const HOSTING = ["SETTINGS 4 0 easy 5 classic", "HOST you Ada", "PLACES Ada,0,0", "MAY set kick"];

function table(match) {
    return tableRows(match, null).map(({ place, name, figures }) => [place, name, ...figures].join(" ").trim());
}

test("the last match's table stays while the next is played, and only the champion has the first place", (context) => {
    const { room } = newBrowser(context)().connect(
        "RESULT 5 4 Bo",
        "STANDINGS Bo,6,0,here,2,1,- Ada,6,0,here,2,2,-",
        "STANDINGS Cy,6,0,away,2,0,- Di,1,0,here,2,0,-",
        "MATCH 5 1 -",
        "POINTS Di,2,2,here,1,1,-",
    ).session;
    assert.deepEqual(table(room.lastMatch), [
        "Rides Wins Pts",
        "1 Bo 2 1 6",
        "2 Ada 2 2 6",
        "2 Cy 2 0 6",
        "4 Di 2 0 1",
    ]);
    assert.deepEqual(table(room.match), ["Rides Wins Pts", "1 Di 1 1 2"]);
});

test("with teams the points and the title are the team's, until teams are switched off", (context) => {
    const tab = newBrowser(context)().connect(
        "SETTINGS 4 0 easy 5 classic 2",
        "MEMBERS 0 Ada",
        "MEMBERS 1 Bo Cy",
        "MATCH 5 3 Bo",
        "POINTS Bo,5,1,here,2,2,1 Cy,5,1,here,1,1,1 Ada,2,0,here,3,0,0",
    );
    const { room } = tab.session;
    assert.equal(championName(room.match), "■\u00A0Squares");
    assert.deepEqual(table(room.match).slice(1), [
        "1 ■\u00A0Squares 5",
        "■ Bo 2 2",
        "■ Cy 1 1",
        "2 ●\u00A0Circles 2",
        "● Ada 3 0",
    ]);
    assert.equal(ownTeamText(room, "Ada"), "Your team: ●\u00A0Circles");
    tab.hear("SETTINGS 4 0 easy 5 classic");
    assert.equal(ownTeamText(room, "Ada"), "");
});

test("the host can act on riders, the line, the absent and the kicked, in an order that no game changes", (context) => {
    const { room } = newBrowser(context)().connect(
        "START 0 0 Udp,#FF0000,1,1,E,0,on easy-1,#00FF00,5,5,E,0,on",
        "BOTS easy-1,easy",
        "NEXT - 0 1 0 Zoe,#FF0000,ready Ada,#00FF00,ready",
        "QUEUE Bo",
        "BARRED Pest",
        "MATCH 5 1 -",
        "POINTS Cy,2,0,away,1,1,- Pest,1,0,away,1,0,- easy-1,1,0,bot,1,0,-",
    ).session;
    assert.deepEqual(
        peopleRows(room, "Ada").map(({ name, requests }) => [name, ...requests].join(" ")),
        ["Ada", "Bo KICK", "Cy FREE KICK", "Pest FREE ALLOW", "Udp KICK", "Zoe KICK"],
    );
});

test("a setting and Play bots that an outage holds up are applied after it, or their refusal is told", (context) => {
    const tab = newBrowser(context)("BCDFGH").connect(...HOSTING);
    tab.lose().session.send("SET teams 5");
    tab.visit.playBots();
    tab.connect(...HOSTING).hear("FAILED not-allowed 5 teams need at least 5 seats", "OKAY");
    assert.deepEqual(tab.sent, ["SET teams 5", "SET bots 3 novice", "BEGIN"]);
    assert.deepEqual(tab.told, ["5 teams need at least 5 seats"]);
});

for (const [code, notice, request] of [
    ["BCDFGH", "HOST other Bo", "RIDE Ada any"],
    ["main", "HOST other -", "RIDE Ada any"],
    ["main", "NEXT - 3 0 1 Bo,#FF0000,waiting", "RIDE Ada any"],
    ["main", "HOST operator -", "FIND"],
]) {
    test(`Play with people, at the first screen of ${code} with ${notice}, sends ${request}`, (context) => {
        const tab = newBrowser(context)(code).connect(notice);
        tab.visit.playWithPeople();
        assert.deepEqual(tab.sent, [request]);
    });
}

test("the host's link leads into the main room with no seat, and a wrong key is told", (context) => {
    const tab = newBrowser(context)();
    tab.visit.host("wrong");
    tab.connect().hear("FAILED not-allowed that is not the key");
    assert.deepEqual([tab.told, tab.visit.isInside], [["you are not the host: that is not the key"], false]);
    tab.visit.host("right");
    assert.deepEqual([tab.hear("OKAY").sent, tab.visit.isInside], [["HOST wrong", "HOST right"], true]);
});

test("the host's link takes over from another tab", (context) => {
    const openTab = newBrowser(context);
    openTab().connect();
    const second = openTab();
    second.visit.host("key");
    assert.deepEqual(second.connect().sent, ["HOST key"]);
});

test("the room list counts those in line", (context) => {
    const tab = newBrowser(context)().connect();
    tab.session.listRooms();
    tab.hear("OKAY main,PLAYING,4,4,7 BCDFGH,WAITING,1,4");
    assert.deepEqual(tab.session.listings.map(listingText), ["4 of 4 taken, 7 in line", "3 of 4 free"]);
});

test("the second tap of a double one presses no other button", () => {
    let guard;
    guardDoubleTaps({ addEventListener: (_, listener) => (guard = listener) });
    const presses = (button, timeStamp, pageX) => {
        const target = { closest: () => button };
        let isPressed = true;
        const drop = () => (isPressed = false);
        guard({ target, timeStamp, pageX, pageY: 0, detail: 1, preventDefault: drop, stopPropagation: drop });
        return isPressed;
    };
    assert.deepEqual(
        [presses("ride", 0, 0), presses("find", 200, 5), presses("find", 900, 5), presses("leave", 1000, 90)],
        [true, false, true, true],
    );
});
