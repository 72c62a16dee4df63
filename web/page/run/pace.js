// A browser tells only the time by the clock, and that is long on a slow or busy device. So whenever
// a run seems slow, the device is timed, and runs get as much longer as it is slower than a judge.
import { engine } from "../engine.js";

// The rounds of the engine's exercise that a judge's machine does in a millisecond.
const JUDGES_SPEED = 10;
// Long enough for the system to give other programs their turn. In milliseconds, as is the next.
const EXERCISE_TIME = 200;
const MEASURE_LASTS = 1000;
// How much slower a language runs in a browser than by itself.
const HANDICAP = { javascript: 1, python: 3 };

export class Pace {
    #slowness = 1;
    #measuredAt = -Infinity;
    #handicap;

    /** @param {keyof HANDICAP} language */
    constructor(language) {
        this.#handicap = HANDICAP[language];
    }

    /** Of the device, at the worst that was measured. */
    get slowness() {
        return this.#slowness;
    }

    /** The milliseconds here that count as one of a judge's. */
    get factor() {
        return this.#slowness * this.#handicap;
    }

    /** Times the device, unless that has just been done. */
    async measure() {
        if (performance.now() < this.#measuredAt + MEASURE_LASTS) return;
        const slowness = JUDGES_SPEED / (await engine.exercise(EXERCISE_TIME));
        this.#measuredAt = performance.now();
        // A small difference is noise, and not worth a run made again.
        if (slowness > 1.25 * this.#slowness) this.#slowness = slowness;
    }
}
