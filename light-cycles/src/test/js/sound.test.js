import assert from "node:assert/strict";
import { test } from "node:test";
import { GameView } from "../../main/resources/org/gridarcade/cycles/web/game/game-view.js";
import { PredictedGame } from "../../main/resources/org/gridarcade/cycles/web/game/predicted-game.js";
import { EFFECTS } from "../../main/resources/org/gridarcade/cycles/web/sound/effects.js";
import { SoundPlayer } from "../../main/resources/org/gridarcade/cycles/web/sound/sound-player.js";
import { TabAlert } from "../../main/resources/org/gridarcade/cycles/web/ui/tab-alert.js";
import { SoundTriggers } from "../../main/resources/org/gridarcade/cycles/web/sound/sound-triggers.js";

/** What someone hears of a game between Ada and Bo, with a picture after each notice or press. */
function heard(name, ...events) {
    const game = new GameView(["60", "0", "Ada,#FF0000,100,100,E,0,on", "Bo,#0000FF,900,900,N,0,on"]);
    const prediction = new PredictedGame(game, name, () => {});
    const effects = [];
    const triggers = new SoundTriggers((effect) => effects.push(effect));
    for (const [kind, ...words] of ["", ...events].map((event) => event.split(" "))) {
        if (kind === "press") {
            prediction.press(words[0]);
        } else if (kind === "teams") {
            game.teams = words.map(Number);
        } else {
            game.apply(kind, words);
        }
        prediction.updateFigures();
        triggers.follow(prediction);
    }
    return effects.join(" ");
}

test("the countdown sounds once a second, and then the start", () => {
    const notices = ["COUNT 60", "COUNT 59", "COUNT 40", "COUNT 21", "COUNT 20", "COUNT 1", "FRAME 0", "FRAME 1"];
    assert.equal(heard(null, ...notices), "count count count go");
});

test("a rider hears their own turns and wall, and nobody else's", () => {
    const frames = ["FRAME 1", "FRAME 2 0,100,101,S,1,on", "FRAME 3 0,100,102,S,1,off", "FRAME 4 0,100,103,S,1,on"];
    assert.equal(heard("Ada", ...frames), "turn wallOff wallOn");
    assert.equal(heard("Bo", ...frames), "");
});

test("a choice in the countdown is heard once", () => {
    assert.equal(heard("Ada", "COUNT 20", "press left", "press wall", "FRAME 0"), "count turn wallOff go");
});

test("only the winner hears the victory", () => {
    const ending = ["FRAME 9", "DEREZ 1 900 0 edge -1", "OVER Ada 8", "OVER Ada 8"];
    assert.equal(heard("Ada", ...ending), "derez victory");
    assert.equal(heard("Bo", ...ending), "derez gameOver");
    assert.equal(heard(null, ...ending), "derez gameOver");
});

test("a team's victory is heard by all of it, in or out", () => {
    const ending = ["FRAME 9", "DEREZ 1 900 0 edge -1", "OVER Ada 8"];
    assert.equal(heard("Bo", "teams 0 0", ...ending), "derez victory");
    assert.equal(heard("Bo", "teams 0 1", ...ending), "derez gameOver");
    assert.equal(heard(null, "teams 0 0", ...ending), "derez gameOver");
});

test("a tab that is out of sight says once, by its title and a sound, that the player's game is on", () => {
    const page = { hidden: true, title: "Light Cycles" };
    let sounds = 0;
    const alert = new TabAlert(page, () => sounds++);
    const after = (isSteering) => (alert.follow(isSteering), `${page.title} ${sounds}`);
    assert.equal(after(false), "Light Cycles 0");
    assert.deepEqual([after(true), after(true)], Array(2).fill("Your game is on! · Light Cycles 1"));
    page.hidden = false;
    assert.equal(after(true), "Light Cycles 1");
});

test("sound that is switched on overrides an iPhone's silent switch, and sound that is off leaves it alone", () => {
    const audioSession = { type: "auto" };
    Object.defineProperty(globalThis, "navigator", { value: { audioSession }, configurable: true });
    globalThis.AudioContext = class {
        resume() {}
    };
    const page = new EventTarget();
    const player = new SoundPlayer(page);
    const types = [true, false].map((muted) => {
        player.muted = muted;
        page.dispatchEvent(new Event("click"));
        return audioSession.type;
    });
    assert.deepEqual(types, ["auto", "playback"]);
});

test("a latecomer hears nothing of what they missed", () => {
    assert.equal(heard(null, "DEREZ 1 900 0 edge -1", "FRAME 300", "FRAME 301"), "");
});

test("every effect can be heard, and none clips or clicks", () => {
    for (const [name, synthesise] of Object.entries(EFFECTS)) {
        const samples = synthesise().map(Math.abs);
        const peak = samples.reduce((a, b) => Math.max(a, b));
        assert.ok(peak > 0.1 && peak < 1, name);
        assert.ok(samples[0] < 0.001 && samples.at(-1) < 0.001, name);
    }
});
