/** @import { Ask } from "../net/server-connection.js" */
/** @import { GameView } from "./game-view.js" */
/** @import { Command, Control, Cycle, Heading, Order } from "./grid.js" */
import { ANTICLOCKWISE, CLOCKWISE, obey } from "./grid.js";

const MAX_WAITING_TURNS = 3;

/** Steers the player's cycle, and remembers the commands whose effect the server has not yet shown. */
export class CycleController {
    #game;
    #rider;
    #ask;
    /** @type {(Order & {answered: boolean, heading: Heading, wallOn: boolean})[]} Each with the state after it. */
    #pending = [];
    #lastStamp = 0;
    #nextTurnFrame = 0;
    /** @type {Cycle | null} The cycle as the presses of the countdown will leave it, if there have been any. */
    countdownChoice = null;

    /**
     * @param {GameView} game
     * @param {number} rider
     * @param {Ask} ask
     */
    constructor(game, rider, ask) {
        this.#game = game;
        this.#rider = rider;
        this.#ask = ask;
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
        if (this.#game.frame < 0) {
            this.countdownChoice = choose(this.countdownChoice ?? this.#game.cycles[this.#rider], control);
        } else if (control === "faster" || control === "slower") {
            this.#send(`GO ${control}`, frame);
        } else if (control === "wall") {
            this.#send(this.#intended().wallOn ? "JETWALL off" : "JETWALL on", frame);
        } else {
            this.#head(headingFor(control, this.#intended().heading), frame);
        }
    }

    /**
     * Forgets the commands that the latest frame includes, and acts on what was chosen during the countdown.
     * @param {number} nextFrame
     */
    frameArrived(nextFrame) {
        this.#pending = this.#pending.filter((sent) => !sent.answered || sent.frame > this.#game.frame);
        if (this.countdownChoice) {
            this.#start(this.countdownChoice, nextFrame);
            this.countdownChoice = null;
        }
    }

    /**
     * @param {Cycle} choice
     * @param {number} frame
     */
    #start({ heading, speed, wallOn }, frame) {
        if (wallOn !== this.#intended().wallOn) {
            this.press("wall", frame);
        }
        if (speed > 0) {
            this.#head(heading, frame);
        }
        for (let reached = 1; reached < speed; reached++) {
            this.#send("GO faster", frame);
        }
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
        this.#ask(`USER ${game.riders[this.#rider].name} ${command} AT ${stamp}`, (reply) => {
            if (reply.okay) {
                sent.answered = true;
                sent.frame = Number(reply.words[0]);
            } else {
                this.#pending = this.#pending.filter((other) => other !== sent);
            }
        });
    }
}

/**
 * A waiting cycle after one more press of the countdown. As after the start, steering sets it off.
 * @param {Cycle} cycle
 * @param {Control} control
 * @returns {Cycle}
 */
function choose(cycle, control) {
    if (control === "faster" || control === "slower") {
        return obey(cycle, `GO ${control}`);
    }
    if (control === "wall") {
        return { ...cycle, wallOn: !cycle.wallOn };
    }
    return { ...cycle, heading: headingFor(control, cycle.heading), speed: Math.max(1, cycle.speed) };
}

/**
 * Where a control points a cycle. Left and right are the rider's own, whichever way the cycle faces on screen.
 * @param {Heading | "left" | "right"} control
 * @param {Heading} heading
 */
function headingFor(control, heading) {
    if (control === "left") {
        return ANTICLOCKWISE[heading];
    }
    return control === "right" ? CLOCKWISE[heading] : control;
}
