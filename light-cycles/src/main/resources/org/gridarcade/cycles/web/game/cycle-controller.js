/** @import { Ask } from "../net/server-connection.js" */
/** @import { GameView } from "./game-view.js" */
/** @import { Command, Control, Heading, Order } from "./grid.js" */
/** @import { RideNotes } from "./ride-notes.js" */
import { CountdownChoice } from "./countdown-choice.js";
import { ANTICLOCKWISE, CLOCKWISE, FRAMES_PER_SECOND, headingFor, obey } from "./grid.js";
import { PredictedPath } from "./predicted-path.js";

const MAX_WAITING_TURNS = 3;
/** A choice that an outage has held up for longer than this would be a surprise, unless the cycle is still parked. */
const CHOICE_FRAMES = 3 * FRAMES_PER_SECOND;

/** Steers the player's cycle, and remembers the commands whose effect the server has not yet shown. */
export class CycleController {
    #game;
    #rider;
    #ask;
    #cruisingSpeed;
    #notes;
    #hasUnnotedPresses = false;
    #hasChosenSpeed = false;
    #hasSeenFrame = false;
    /** @type {(Order & {answered: boolean, heading: Heading, wallOn: boolean})[]} Each with the state after it. */
    #pending = [];
    #lastStamp = 0;
    #nextTurnFrame = 0;
    /** @type {CountdownChoice | null} Absent unless there have been presses in a countdown that is still running. */
    countdownChoice = null;

    /**
     * @param {GameView} game
     * @param {number} rider
     * @param {Ask} ask
     * @param {() => number} cruisingSpeed
     * @param {RideNotes} notes
     */
    constructor(game, rider, ask, cruisingSpeed, notes) {
        this.#game = game;
        this.#rider = rider;
        this.#ask = ask;
        this.#cruisingSpeed = cruisingSpeed;
        this.#notes = notes;
        this.#recall();
    }

    /** @returns {Order[]} */
    get orders() {
        return this.#pending;
    }

    /**
     * @param {Control} control
     * @param {number} frame the one after the frame on screen
     */
    press(control, frame) {
        this.#hasUnnotedPresses = true;
        this.#notes.write({ name: this.#name });
        if (this.#game.frame < 0) {
            this.countdownChoice ??= this.#newChoice();
            this.countdownChoice.press(control);
            this.#notes.write({ choice: this.countdownChoice });
        } else if (control === "wall") {
            this.#send(this.#isWallOnIn(frame) ? "JETWALL off" : "JETWALL on", frame);
        } else if (control === "slower") {
            this.#send("GO slower", frame);
            this.#hasChosenSpeed = true;
        } else if (control === "faster") {
            this.#send("GO faster", frame);
            this.#cruise(frame);
        } else {
            this.#head(headingFor(control, this.#intended().heading), frame);
            this.#cruise(frame);
        }
    }

    /**
     * Forgets the commands that the latest frame includes, and acts on what was chosen during the countdown.
     * @param {number} nextFrame
     */
    frameArrived(nextFrame) {
        this.#pending = this.#pending.filter((sent) => !sent.answered || sent.frame > this.#game.frame);
        if (!this.#hasSeenFrame) {
            this.#hasSeenFrame = true;
            this.#recall();
            if (this.countdownChoice && (this.#game.frame < CHOICE_FRAMES || this.#isParked(nextFrame))) {
                this.#start(this.countdownChoice, nextFrame);
            }
            this.countdownChoice = null;
        }
        // Until the server has answered, an outage may yet lose the commands, and the notes must stay as they were.
        if (this.#hasUnnotedPresses && this.#pending.every((sent) => sent.answered)) {
            this.#hasUnnotedPresses = false;
            this.#notes.write({ name: this.#name, choice: null, hasChosenSpeed: this.#hasChosenSpeed });
        }
    }

    get #name() {
        return this.#game.riders[this.#rider].name;
    }

    #newChoice() {
        return new CountdownChoice(this.#game.cycles[this.#rider], this.#cruisingSpeed());
    }

    /** Takes up what the player chose in this game before a reload or an outage. */
    #recall() {
        const { choice, hasChosenSpeed = false } = this.#notes.read();
        this.#hasChosenSpeed = hasChosenSpeed;
        if (choice) {
            this.countdownChoice ??= Object.assign(this.#newChoice(), choice);
            this.#hasUnnotedPresses = true;
        }
    }

    /**
     * @param {CountdownChoice} choice
     * @param {number} frame
     */
    #start({ cycle: { heading, speed, wallOn }, setsOff }, frame) {
        if (wallOn !== this.#intended().wallOn) {
            this.press("wall", frame);
        }
        if (setsOff) {
            this.#head(heading, frame);
            this.#speedUpTo(speed, frame);
            this.#hasChosenSpeed = true;
        }
    }

    /**
     * Brings the cycle up to the cruising speed, once, and only from the lowest speed.
     * @param {number} frame
     */
    #cruise(frame) {
        const { cycles, rules, frame: confirmed } = this.#game;
        if (!this.#hasChosenSpeed && cycles[this.#rider].speed <= Math.max(1, rules.speedFloor(confirmed))) {
            this.#speedUpTo(this.#cruisingSpeed(), frame);
        }
        this.#hasChosenSpeed = true;
    }

    /**
     * @param {number} target
     * @param {number} frame
     */
    #speedUpTo(target, frame) {
        const { cycles, rules, launchFrame } = this.#game;
        const now = Math.max(cycles[this.#rider].speed, rules.speedFloor(frame - 1), frame > launchFrame ? 1 : 0);
        const asked = this.#pending.filter((sent) => sent.command === "GO faster").length;
        for (let speed = now + asked; speed < target; speed++) {
            this.#send("GO faster", frame);
        }
    }

    /**
     * An empty charge puts the wall on without a command, so under such rules the switch has to be predicted.
     * @param {number} frame
     */
    #isWallOnIn(frame) {
        const until = Math.max(frame, this.#lastStamp);
        return this.#game.rules.hasCharge
            ? new PredictedPath(this.#game, this.#rider, this.#pending, until).at(until).wallOn
            : this.#intended().wallOn;
    }

    /**
     * Heads for a compass direction, and sets a parked cycle off. A moving cycle cannot reverse.
     * @param {Heading} target
     * @param {number} frame
     */
    #head(target, frame) {
        const parked = this.#isParked(frame);
        if (parked && target === CLOCKWISE[CLOCKWISE[this.#intended().heading]]) {
            this.#send("TURN clockwise", frame);
        }
        const { heading } = this.#intended();
        if (target === CLOCKWISE[heading]) {
            this.#send("TURN clockwise", frame);
        } else if (target === ANTICLOCKWISE[heading]) {
            this.#send("TURN anticlockwise", frame);
        }
        if (parked) {
            this.#send("GO faster", frame);
        }
    }

    /** @param {number} frame */
    #isParked(frame) {
        return (
            this.#game.cycles[this.#rider].speed === 0 &&
            frame <= this.#game.launchFrame &&
            !this.#pending.some((sent) => sent.command === "GO faster")
        );
    }

    /** The cycle with the heading and wall switch that the commands so far will leave it with. */
    #intended() {
        const cycle = this.#game.cycles[this.#rider];
        const turn = this.#pending.filter((sent) => sent.command.startsWith("TURN")).pop();
        const last = this.#pending[this.#pending.length - 1];
        return { ...cycle, heading: (turn ?? cycle).heading, wallOn: (last ?? cycle).wallOn };
    }

    /**
     * Sends a command for a frame, unless the rules are sure to refuse it.
     * @param {Command} command
     * @param {number} frame
     */
    #send(command, frame) {
        const game = this.#game;
        const stamp = Math.max(frame, this.#lastStamp);
        const queues = command.startsWith("TURN") && !this.#isParked(stamp);
        const due = queues ? Math.max(stamp, this.#nextTurnFrame) : stamp;
        if (game.outcome || !game.isRiding(this.#rider) || due - stamp >= MAX_WAITING_TURNS) {
            return;
        }
        this.#lastStamp = stamp;
        if (queues) {
            this.#nextTurnFrame = due + 1;
        }
        const { heading, wallOn } = obey(this.#intended(), command);
        const sent = { frame: due, command, heading, wallOn, answered: false };
        this.#pending.push(sent);
        this.#ask(`USER ${this.#name} ${command} AT ${stamp}`, (reply) => {
            if (reply.okay) {
                sent.answered = true;
                sent.frame = Number(reply.words[0]);
            } else {
                this.#pending = this.#pending.filter((other) => other !== sent);
            }
        });
    }
}
