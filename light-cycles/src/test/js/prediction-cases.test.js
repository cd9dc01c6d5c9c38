import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { URL } from "node:url";
import { riderColours } from "../../main/resources/org/gridarcade/cycles/web/draw/rider-colours.js";
import { PredictedGame } from "../../main/resources/org/gridarcade/cycles/web/game/predicted-game.js";
import { RoomView } from "../../main/resources/org/gridarcade/cycles/web/net/room-view.js";
import { RoundTrips } from "../../main/resources/org/gridarcade/cycles/web/net/round-trips.js";
import { derezText } from "../../main/resources/org/gridarcade/cycles/web/ui/derez-text.js";

/** What each step of a case does, on a new page. */
function newSteps() {
    const room = new RoomView("main");
    const roundTrips = new RoundTrips();
    const [sent, unanswered] = [[], []];
    let [now, prediction, cruisingSpeed] = [0, null, 1];
    const ask = (request, answer) => {
        sent.push(request.replace("USER Ada ", ""));
        unanswered.push(answer);
    };
    const wait = (millis) => {
        now = Number(millis);
        prediction.tick(now, roundTrips.slow);
    };
    return {
        feed: (kind, ...words) => {
            room.apply(kind, words);
            if (kind === "START") {
                prediction = new PredictedGame(room.game, "Ada", ask, () => cruisingSpeed);
            } else if (kind === "FRAME") {
                prediction.frameArrived(now);
            }
        },
        "round-trips": (...times) => times.forEach((millis) => roundTrips.add(Number(millis))),
        wait,
        draw: (millis) => {
            wait(millis);
            prediction.updateFigures();
        },
        press: (heading) => prediction.press(heading),
        key: (control) => prediction.press(control),
        cruise: (speed) => (cruisingSpeed = Number(speed)),
        state: (number, expected) => {
            const { speed, wallOn, drain } = prediction.figures[number].cycle;
            assert.equal(`${speed},${wallOn ? "on" : "off"},${drain}`, expected);
        },
        answer: (kind, ...words) => unanswered.shift()({ okay: kind === "OKAY", words }),
        sent: (...words) => assert.equal(sent.splice(0).join("; "), words.join(" ")),
        cycle: (number, expected) => {
            const { x, y, heading } = prediction.figures[number].cycle;
            assert.equal(`${Math.round(x)},${Math.round(y)},${heading}`, expected);
        },
        colours: (...words) => {
            const [chosen, drawn] = words.join(" ").split(" > ");
            assert.equal(riderColours(chosen.split(" ").map((colour) => ({ colour }))).join(" "), drawn);
        },
        derezzes: (...words) => {
            const texts = room.game.derezzes.map((derez) => derezText(room.game, derez, false));
            assert.equal(texts.join("; "), words.join(" "));
        },
    };
}

const cases = ["prediction-cases.txt", "rush-prediction-cases.txt"].flatMap((file) => {
    const [, ...found] = readFileSync(new URL(`../resources/${file}`, import.meta.url), "utf8").split(/^case /m);
    assert.ok(found.length > 0);
    return found;
});
for (const [title, ...lines] of cases.map((text) => text.trim().split(/\r?\n/))) {
    test(title, () => {
        const steps = newSteps();
        lines.map((line) => line.split(" ")).forEach(([step, ...words]) => steps[step](...words));
    });
}
