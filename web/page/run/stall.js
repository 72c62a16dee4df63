// Gives word of an endless loop long before the time limit is up, and takes it back if the
// solution turns out to be only slow.

/** @import { Outcome, Run } from "../../sandbox/protocol.js" */
/** @import { Pace } from "./pace.js" */
/** @typedef {{input: string, line: number}} Stall The line is 0 if it is not known. */

const PATIENCE = 1000; // milliseconds

export class StallWatch {
    /** @type {Stall | undefined} The run on a small input that has not been seen to end. */
    #suspect;
    #hasTimedOut = false;
    #hasTold = false;
    #patience = PATIENCE;
    #timer = 0;
    /** @type {Set<string>} The small inputs that it has been seen to finish. */
    #finished = new Set();
    #timeLimit;
    #pace;
    #tell;

    /** @param {number} timeLimit @param {Pace} pace @param {(stall?: Stall) => void} tell */
    constructor(timeLimit, pace, tell) {
        this.#pace = pace;
        this.#timeLimit = timeLimit;
        this.#tell = tell;
    }

    /** @param {string} input A small one. */
    started(input) {
        if (this.#suspect || this.#finished.has(input)) return;
        this.#suspect = { input, line: 0 };
        this.#tellLater(this.#suspect, performance.now());
    }

    /** The slower the device proves to be, the longer this waits. @param {Stall} suspect @param {number} since */
    #tellLater(suspect, since) {
        const timeLeft = () => since + this.#patience * this.#pace.slowness - performance.now();
        this.#timer = setTimeout(async () => {
            await this.#pace.measure();
            if (this.#suspect !== suspect) return;
            if (timeLeft() > 0) return this.#tellLater(suspect, since);
            this.#hasTold = true;
            this.#tell(suspect);
        }, timeLeft());
    }

    /** @param {number} line */
    foundAt(line) {
        if (this.#suspect) this.#suspect.line ||= line;
    }

    /**
     * The judge cuts most runs short. After one such, only a run of that input, or one with
     * all its time, clears the doubt.
     * @param {Run} run @param {Outcome} outcome
     */
    ended(run, { ending, milliseconds }) {
        if (!this.#suspect) return;
        if (ending !== "timeout" && run.input === this.#suspect.input)
            this.#finished.add(run.input);
        this.#hasTimedOut ||= ending === "timeout";
        const isInDoubt =
            ending === "timeout" || (this.#hasTimedOut && run.milliseconds < this.#timeLimit);
        if (isInDoubt && !this.#finished.has(this.#suspect.input)) return;
        this.#patience = Math.max(this.#patience, 2 * milliseconds);
        if (this.#hasTold) this.#tell();
        this.stop();
    }

    stop() {
        clearTimeout(this.#timer);
        this.#suspect = undefined;
        this.#hasTimedOut = this.#hasTold = false;
    }
}
