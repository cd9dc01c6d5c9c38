import assert from "node:assert/strict";
import { test } from "node:test";
import { PredictedGame } from "../../main/resources/org/gridarcade/cycles/web/game/predicted-game.js";
import { PersonalRecords } from "../../main/resources/org/gridarcade/cycles/web/net/personal-records.js";
import { chosenRules, cruisingSpeed } from "../../main/resources/org/gridarcade/cycles/web/net/preferences.js";
import { RoomView } from "../../main/resources/org/gridarcade/cycles/web/net/room-view.js";
import { SettingsStore } from "../../main/resources/org/gridarcade/cycles/web/net/settings-store.js";
import { progressText } from "../../main/resources/org/gridarcade/cycles/web/ui/solo-play.js";

const START = "START 0 6000 Ada,#FF0000,10,10,E,1,on Bo,#00FF00,50,50,E,1,on";
const ALONE = ["BOTS Bo,easy"];
const ride = (pixels) => [START, "FRAME 0", `FRAME 1 0,${10 + pixels},10,E,${pixels},on`];
const win = (pixels) => [...ride(pixels), "DEREZ 1 50 50 edge -1", `OVER Ada ${pixels}`];
const loss = (pixels) => [...ride(pixels), "DEREZ 0 10 10 edge -1", "OVER Bo 1"];

/** Ada's tab, in a browser that stores these items. */
function newTab(items = new Map()) {
    const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
    const records = new PersonalRecords(new SettingsStore(() => storage));
    const room = new RoomView("main");
    let prediction = null;
    const feed = (...lines) => {
        for (const [kind, ...words] of lines.map((line) => line.split(" "))) {
            room.apply(kind, words);
            prediction = kind === "START" ? new PredictedGame(room.game, "Ada", () => {}) : prediction;
            records.follow(room, prediction);
        }
    };
    return { records, feed };
}

test("a record counts games, wins, the best streak and the longest wall", () => {
    const { records, feed } = newTab();
    feed(...ALONE, ...win(2), ...win(4));
    assert.equal(progressText(records.latest), "Classic, easy bots: won 2 of 2, 2 in a row. Your longest wall yet!");
    feed(...loss(9), ...win(3));
    assert.deepEqual(records.all, [
        { rules: "classic", level: "easy", games: 4, wins: 3, streak: 1, bestStreak: 2, longestWall: 9 },
    ]);
});

test("each level and set of rules has its own record", () => {
    const { records, feed } = newTab();
    feed(...ALONE, ...win(1), "RULES rush 1 0 0 0 0 0", ...win(1), "BOTS Bo,hard", ...loss(1));
    assert.deepEqual(
        records.all.map(({ rules, level, wins }) => `${rules} ${level} ${wins}`),
        ["classic easy 1", "classic hard 0", "rush easy 1"],
    );
});

test("a win earns the offer of the next level, if there is one", () => {
    const { records, feed } = newTab();
    feed(...ALONE, ...win(1), ...loss(1));
    assert.equal(records.nextLevel, undefined);
    feed(...win(1));
    assert.equal(records.nextLevel, "normal");
    feed("BOTS Bo,hard", ...win(1));
    assert.equal(records.nextLevel, undefined);
});

test("a game with another person does not count, nor does one that a reload tells again", () => {
    const { records, feed } = newTab();
    feed("BOTS", ...win(1));
    feed(...ALONE, START, "DEREZ 1 50 50 edge -1", "FRAME 80 0,90,10,E,1,on", "OVER Ada 80");
    assert.deepEqual(records.all, []);
});

test("two tabs add to one record, even a damaged one", () => {
    const items = new Map([["cycles.record-classic-easy", "1 what"]]);
    const tabs = [newTab(items), newTab(items)];
    [...tabs, ...tabs].forEach((tab) => tab.feed(...ALONE, ...win(1)));
    assert.equal(items.get("cycles.record-classic-easy"), "5 4 4 4 1");
});

test("the defaults are classic and a cruising speed of 5, also in place of nonsense", () => {
    const profile = new SettingsStore();
    for (const stored of ["", "0", "11", "2.5", "fast"]) {
        profile.set("cruising-speed", stored);
        profile.set("rules", stored);
        assert.deepEqual([chosenRules(profile), cruisingSpeed(profile)], ["classic", 5]);
    }
});
