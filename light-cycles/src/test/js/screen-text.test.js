import assert from "node:assert/strict";
import { test } from "node:test";
import { RoomView } from "../../main/resources/org/gridarcade/cycles/web/net/room-view.js";
import {
    listingText,
    nextGameText,
    placeText,
    roleText,
    shutOutText,
    spaceText,
    waitText,
} from "../../main/resources/org/gridarcade/cycles/web/ui/line-text.js";
import { fittingName, typedName } from "../../main/resources/org/gridarcade/cycles/web/net/rider-name.js";
import { rulesText } from "../../main/resources/org/gridarcade/cycles/web/ui/hud.js";
import { matchText, resultText } from "../../main/resources/org/gridarcade/cycles/web/ui/result-text.js";

const START = "START 0 6000 Ada,#FF0000,1,1,E,0,on Bo,#00FF00,5,5,E,0,on Cy,#0000FF,9,9,E,0,on";

function roomAfter(...lines) {
    const room = new RoomView("main");
    ["SETTINGS 3 0 normal 0 classic", ...lines]
        .map((line) => line.split(" "))
        .forEach(([kind, ...words]) => room.apply(kind, words));
    return room;
}

function adaAt(position, games = 0) {
    return { place: { name: "Ada", position, games } };
}

test("only a promised seat reads as in the next game", () => {
    assert.equal(placeText(adaAt(0)), "In the next game");
    assert.equal(placeText(adaAt(null)), "Your place is settled when this game ends");
    assert.equal(placeText(adaAt(3, 1)), "You ride after at most 1 game");
    assert.equal(placeText(adaAt(12)), "12th in line");
    assert.equal(placeText(adaAt(21)), "21st in line");
    assert.match(placeText({ place: null, wasIdle: true }), /did not steer for two games/);
});

test("a watcher who may not ride is told why", () => {
    assert.equal(shutOutText(roomAfter("LOCK on", "MAY ride")), "");
    assert.equal(shutOutText(roomAfter("LOCK on", "MAY leave")), "");
    assert.match(shutOutText(roomAfter("LOCK on", "MAY")), /locked/);
    assert.match(shutOutText(roomAfter("MAY")), /lets you back/);
});

test("a seat that even teams or a final cannot use is not shown as free", () => {
    assert.equal(roomAfter("SETTINGS 10 0 normal 5 classic 3").nextSeats, 9);
    const finalists = "NEXT 100 0 5 0 Ada,#FF0000,ready Bo,#00FF00,ready";
    assert.equal(roomAfter(finalists).nextSeats, 3);
    assert.equal(roomAfter(finalists, "MATCH 5 3 - final").nextSeats, 2);
    assert.equal(roomAfter("MATCH 5 3 - final", START, finalists).nextSeats, 3);
});

test("the next game says what it waits for", () => {
    assert.equal(nextGameText(roomAfter("NEXT - 1 0 0")), "Waiting for 1 more rider");
    assert.equal(nextGameText(roomAfter("NEXT 161 0 0 0")), "Next game in 9 s");
    assert.equal(nextGameText(roomAfter(START, "NEXT - 0 0 0")), "A game is on");
    assert.equal(nextGameText(roomAfter(START, "NEXT 161 0 0 0")), "Next game in 9 s");
    assert.equal(nextGameText(roomAfter("MATCH 3 2 Bo", "NEXT 20 0 0 0")), "Next match in 1 s");
});

test("a hold, a busy server, the bots' game, a vote and a final are each named, with the reason", () => {
    const text = (...lines) => [nextGameText, waitText].map((part) => part(roomAfter(...lines))).join(": ");
    assert.equal(text("WAIT hold"), "On hold: No game begins until the host ends the hold.");
    assert.equal(text("WAIT hold", "MAY set"), "On hold: No game begins until you end the hold.");
    assert.match(text("WAIT busy"), /^The server is busy: .* starts by itself/);
    assert.match(text(START, "WAIT bots"), /^The bots play on: Their result/);
    assert.match(text("NEXT - 1 0 0", "VOTES Ada,easy Bo,- Cy,-"), /1 of 3 want bots. Yet to vote: Bo, Cy/);
    assert.match(text("NEXT 100 0 0 0", "MATCH 5 3 - final"), /^The final in 5 s: The leaders/);
    assert.match(text("NEXT - 1 0 0", "HOST other Bo"), /ask the host for bots/);
});

test("every member of the last team riding has won, one who was derezzed too", () => {
    const { game } = roomAfter("TEAMS 0 1 0", START, "DEREZ 0 1 1 edge 0", "DEREZ 1 5 5 edge 1", "OVER Cy 90 50 0");
    assert.deepEqual(resultText(game, 0), {
        title: "Your team wins!",
        detail: "The last team riding. You hit the edge.",
    });
    assert.equal(resultText(game, 1).title, "●\u00A0Circles win");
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

test("whoever becomes the host or stands in is told, and so is a stand-in who is relieved", () => {
    const role = (words) => roomAfter(`HOST ${words}`).role;
    assert.equal(roleText(role("other Ada"), role("you Bo")), "you are the host now");
    assert.match(roleText(role("other Ada"), role("you Bo stand-in")), /you stand in/);
    assert.equal(roleText(role("you Bo stand-in"), role("other Ada")), "the host is back");
    assert.match(roleText("host", "guest", true), /until you ride again/);
    assert.equal(roleText("", role("you Ada")), "");
});

test("rush warns of the edge five seconds before it moves", () => {
    const { game } = roomAfter("RULES rush 1 0 0 0 600 20", START);
    assert.doesNotMatch(rulesText({ game, shownFrame: 500 }), /edge/);
    assert.match(rulesText({ game, shownFrame: 501 }), /the edge closes in/);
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
    assert.equal(text("MATCH 10 3 -", "POINTS Bo,7,2,here Ada,2,0,here"), "First to 10 · Bo needs 3 more");
    assert.match(text("MATCH 10 6 - final", "POINTS Bo,10,1,here Ada,10,2,here"), /a shared lead goes to a final/);
    assert.match(text("MATCH 10 6 - closing", "POINTS Bo,11,1,here Ada,3,2,here"), /equal rides/);
    assert.equal(text("MATCH 10 7 Bo", "POINTS Bo,12,2,here Ada,11,1,here"), "First to 10 · won in 7 rounds");
});

test("the part of a name that fits is cut between graphemes", () => {
    for (const [text, part] of [
        ["a".repeat(17), "a".repeat(16)],
        ["あ".repeat(11), "あ".repeat(10)],
        ["e\u0301".repeat(16), "é".repeat(16)],
        ["प्रियंका शर्मा", "प्रियंका_श"],
        ["कककककककककक्ष", "ककककककककक"],
        ["_Ada! 😀", "Ada"],
        ["علی\u200Cرضا", "علی\u200Cرضا"],
        ["a".repeat(15) + "\u200Cb", "a".repeat(15)],
    ]) {
        assert.equal(fittingName(typedName(text)), part);
    }
    assert.equal(typedName("\u200Cعلی\u200C\u200Cرضا\u200C "), "علی\u200Cرضا");
});
