import assert from "node:assert/strict";
import { test } from "node:test";
import { PredictedGame } from "../../main/resources/org/gridarcade/cycles/web/game/predicted-game.js";
import { PersonalRecords } from "../../main/resources/org/gridarcade/cycles/web/net/personal-records.js";
import { chosenRules, cruisingSpeed } from "../../main/resources/org/gridarcade/cycles/web/net/preferences.js";
import { RoomView } from "../../main/resources/org/gridarcade/cycles/web/net/room-view.js";
import { SettingsStore } from "../../main/resources/org/gridarcade/cycles/web/net/settings-store.js";
import { progressText } from "../../main/resources/org/gridarcade/cycles/web/ui/solo-play.js";

const ALONE = ["BOTS Bo,easy"];
let games = 0;
const start = (y = ++games) => `START 0 6000 Ada,#FF0000,10,${y},E,1,on Bo,#00FF00,500,${y},E,1,on`;
const ride = (pixels) => [start(), "FRAME 0", "press", `FRAME 1 0,${10 + pixels},${games},E,${pixels},on`];
const win = (pixels) => [...ride(pixels), "DEREZ 1 50 50 edge -1", `OVER Ada ${pixels}`];
const loss = (pixels) => [...ride(pixels), "DEREZ 0 10 10 edge -1", "OVER Bo 1"];
/** The latest game as the server tells it to a page that comes back, after Ada has laid 40 pixels of wall. */
const retold = (...derezzes) => [
    "START 0 6000 Ada,#FF0000,50,900,N,0,on Bo,#00FF00,540,900,N,0,on",
    `WALLS 0 10,${games},E,40`,
    ...derezzes,
    "FRAME 80",
];
const scores = ({ all }) => all.map(({ games, wins, streak }) => `${wins} of ${games}, streak ${streak}`).join();

/** Ada's tab, in a browser that stores these items. */
function newTab(items = new Map()) {
    const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
    const store = new SettingsStore(() => storage);
    const records = new PersonalRecords(store);
    const room = new RoomView("main");
    let prediction = null;
    const feed = (...lines) => {
        for (const [kind, ...words] of lines.map((line) => line.split(" "))) {
            room.apply(kind, words);
            prediction =
                kind === "START"
                    ? new PredictedGame(
                          room.game,
                          "Ada",
                          () => {},
                          () => 1,
                          store,
                      )
                    : prediction;
            if (kind === "press") {
                prediction.press("S");
            }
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
        { rules: "classic", level: "easy", games: 4, wins: 3, streak: 1, bestStreak: 2, longestWall: 9, losses: 0 },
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

/** A tab after games such as "easy:WWL hard:L". */
function tabAfter(games) {
    const tab = newTab();
    for (const [level, results] of games.split(" ").map((run) => run.split(":"))) {
        tab.feed(`BOTS Bo,${level}`, ...[...results].flatMap((result) => (result === "W" ? win(1) : loss(1))));
    }
    return tab;
}

test("two wins in a row suggest a step up, and three losses a step down", () => {
    for (const [games, suggested] of [
        ["easy:W"],
        ["easy:WLW"],
        ["easy:LWW", "casual"],
        ["easy:LLWLL"],
        ["easy:WWLLL", "novice"],
        ["hard:WW"],
        ["novice:LLL"],
    ]) {
        assert.equal(tabAfter(games).records.nextLevel, suggested, games);
    }
});

test("a record points to a level under its own rules, also in a browser that it was carried to", () => {
    for (const [games, fitting] of [
        ["novice:WW normal:WL hard:L", "normal"],
        ["easy:WW hard:LLL", "casual"],
        ["normal:WLLL", "casual"],
        ["easy:LLL hard:L", "novice"],
        ["hard:WW", "hard"],
    ]) {
        const [home, school] = [tabAfter(games), newTab()];
        school.records.book.import(home.records.book.export());
        for (const { records } of [home, school]) {
            assert.deepEqual([records.fittingLevel("classic"), records.fittingLevel("rush")], [fitting, undefined]);
        }
    }
});

test("records of five figures open whole from storage and from a file, and point to a level", () => {
    const lines = { "classic-easy": "4 3 1 2 5000", "classic-normal": "9 2 2 2 70", "rush-hard": "3 0 0 0 8" };
    const stored = newTab(new Map(Object.entries(lines).map(([key, line]) => [`cycles.record-${key}`, line])));
    const loaded = newTab();
    loaded.records.book.import(JSON.stringify({ format: "Light Cycles records 1", browsers: { "1-2": lines } }));
    for (const { records } of [stored, loaded]) {
        assert.deepEqual(
            records.all.map((record) => Object.values(record).join(" ")),
            ["classic easy 4 3 1 2 5000 0", "classic normal 9 2 2 2 70 0", "rush hard 3 0 0 0 8 3"],
        );
        assert.deepEqual([records.fittingLevel("classic"), records.fittingLevel("rush")], ["skilled", "tough"]);
    }
});

test("a game with another person, with teams or with bots of several levels does not count", () => {
    const { records, feed } = newTab();
    feed(...ALONE, "TEAMS 0 1", ...win(1));
    feed("BOTS", ...win(1));
    feed(`${start()} Cy,#0000FF,700,700,E,1,on`, "BOTS Bo,easy Cy,hard", "FRAME 0", "press", "FRAME 1", "OVER Ada 1");
    assert.deepEqual(records.all, []);
});

test("a game that nobody played does not count, and leaves the streak alone", () => {
    const { records, feed } = newTab();
    feed(...ALONE, ...win(1), ...loss(1).filter((line) => line !== "press"));
    assert.deepEqual([scores(records), records.latest], ["1 of 1, streak 1", null]);
});

test("a crash or a win during an outage counts once, and a reload on the result keeps the record's line", () => {
    for (const [ending, line] of [
        [["DEREZ 0 50 900 edge -1", "OVER Bo 1"], "won 1 of 2."],
        [["DEREZ 1 540 900 edge -1", "OVER Ada 40"], "won 2 of 2, 2 in a row."],
    ]) {
        const items = new Map();
        newTab(items).feed(...ALONE, ...win(1), ...ride(1));
        for (const { records, feed } of [newTab(items), newTab(items)]) {
            feed(...retold(ending[0]), ending[1], ...ALONE);
            assert.equal(progressText(records.latest), `Classic, easy bots: ${line} Your longest wall yet!`);
        }
    }
});

test("a game whose end the page never hears of counts, as one that was not won", () => {
    const { records, feed } = newTab();
    feed(...ALONE, ...ride(1), ...win(1));
    assert.equal(scores(records), "1 of 2, streak 1");
});

test("a server with a fixed seed may start two games alike, and both count", () => {
    const { records, feed } = newTab();
    const game = win(1);
    feed(...ALONE, ...game, ...game);
    assert.equal(scores(records), "2 of 2, streak 2");
});

test("records of release 1.0.0 are carried there and back, again and again, and each game counts once", () => {
    const [home, school] = [newTab(new Map([["cycles.record-classic-easy", "4 3 1 2 5000"]])), newTab()];
    const carry = (from, to) => to.records.book.import(from.records.book.export());
    assert.deepEqual([carry(home, school), carry(home, school)], [4, 0]);
    assert.deepEqual(school.records.all, home.records.all);
    const old = school.records.book.export();
    school.feed(...ALONE, ...win(1), ...win(1));
    home.feed(...ALONE, ...loss(1));
    assert.deepEqual([carry(school, home), carry(home, school), school.records.book.import(old)], [2, 1, 0]);
    const both = { rules: "classic", level: "easy", games: 7, wins: 5, bestStreak: 3, longestWall: 5000 };
    assert.deepEqual(home.records.all, [{ ...both, streak: 0, losses: 1 }]);
    assert.deepEqual(school.records.all, [{ ...both, streak: 3, losses: 0 }]);
});

test("a file that is not sound is refused with its cause, and changes nothing", () => {
    const items = new Map([
        ["cycles.record-classic-easy", "9 1 1 1 9"],
        ["cycles.record-rush-easy", "4 3 1 2 5000"],
    ]);
    const file = newTab(items).records.book.export();
    const { records } = newTab();
    for (const [text, cause] of [
        ["", /not a file of records/],
        ["null", /not a file of records/],
        [file.slice(0, -9), /cut short/],
        [file.replace("records 1", "records 2"), /this version/],
        [file.replace("4 3 1", "4 5 1"), /damaged/],
        [file.replace("4 3 1", "-4 3 1"), /damaged/],
        [file.replace("rush-easy", "__proto__"), /damaged/],
    ]) {
        assert.throws(() => records.book.import(text), cause);
    }
    assert.deepEqual(records.all, []);
});

test("two tabs add to one record, even a damaged one", () => {
    const items = new Map([["cycles.record-classic-easy", "1 what"]]);
    const tabs = [newTab(items), newTab(items)];
    [...tabs, ...tabs].forEach((tab) => tab.feed(...ALONE, ...win(1)));
    assert.equal(items.get("cycles.record-classic-easy"), "5 4 4 4 1 0");
});

test("the defaults are classic and a cruising speed of 5, also in place of nonsense", () => {
    const profile = new SettingsStore();
    for (const stored of ["", "0", "11", "2.5", "fast"]) {
        profile.set("cruising-speed", stored);
        profile.set("rules", stored);
        assert.deepEqual([chosenRules(profile), cruisingSpeed(profile)], ["classic", 5]);
    }
});
