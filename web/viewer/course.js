// The course of a run: which step lies a turn, a call or a line away from another.

/** @import { Run } from "./data.js" */

/** @typedef {1 | -1} Direction */

/**
 * The nearest of some steps, in one direction.
 * @param {number[]} steps In order. @param {number} from @param {Direction} direction
 */
const nearest = (steps, from, direction) =>
    direction > 0 ? steps.find((step) => step > from) : steps.findLast((step) => step < from);

export class Course {
    /** @type {number[][]} The steps of each call. */
    #ofCall;
    /** @type {number[][]} The steps that begin each line. */
    #ofLine = [];
    /** @type {number[]} The first step of each call that the program itself makes. */
    #callStarts;
    /** @type {number[]} How many calls are under way in each call, itself included. */
    #depths = [];

    /** @param {Run} run */
    constructor(run) {
        this.run = run;
        this.last = run.steps.length - 1;
        this.#ofCall = run.calls.map(() => []);
        for (const [number, { line, call, resumes, gap }] of run.steps.entries()) {
            if (number === 0 || gap) continue;
            this.#ofCall[call].push(number);
            if (!resumes) (this.#ofLine[line] ??= []).push(number);
            this.#depths[call] ??= 1 + (this.#depths[this.#callAbove(call)] ?? 0);
        }
        this.#callStarts = this.#ofCall
            .filter((steps, call) => steps.length > 0 && run.calls[call].caller > 0)
            .map((steps) => steps[0])
            .sort((a, b) => a - b);
    }

    /** @param {number} call */
    #callAbove(call) {
        const { caller } = this.run.calls[call];
        return caller ? this.run.steps[caller].call : 0;
    }

    /** The step, and then the one that made each call that it is in. @param {number} step */
    stack(step) {
        const { steps, calls } = this.run;
        const found = [];
        for (let at = step; at > 0 && steps[at].call; at = calls[steps[at].call].caller)
            found.push(at);
        return found;
    }

    /** @param {number} call */
    stepsOfCall(call) {
        return this.#ofCall[call] ?? [];
    }

    /** @param {number} line */
    stepsOfLine(line) {
        return this.#ofLine[line] ?? [];
    }

    /** The loops that hold a line, from the innermost out. @param {number} line */
    loopsAround(line) {
        return this.run.loops
            .filter(([first, last]) => first <= line && line <= last)
            .sort((a, b) => b[0] - a[0] || a[1] - b[1]);
    }

    /** How deep a step lies in calls and loops. @param {number} step */
    depth(step) {
        const { line, call } = this.run.steps[step];
        return (this.#depths[call] ?? 0) + this.loopsAround(line).length;
    }

    /** The innermost loop that is under way, and its latest step. @param {number} step */
    loopAt(step) {
        for (const at of this.stack(step)) {
            const [loop] = this.loopsAround(this.run.steps[at].line);
            if (loop) return { first: loop[0], last: loop[1], at };
        }
        return undefined;
    }

    /** Where a turn begins. A `do` or `while True` may have no step. @param {number} first */
    #headOf(first) {
        return this.#ofLine.findIndex((steps, line) => steps && line >= first);
    }

    /** @param {number} from @param {Direction} direction */
    byStep(from, direction) {
        const step = from + direction;
        return step >= 0 && step <= this.last ? step : undefined;
    }

    /**
     * The start of another turn of the innermost loop; past its ends, the step outside it.
     * @param {number} from @param {Direction} direction
     */
    byTurn(from, direction) {
        const { steps, loops } = this.run;
        const loop = this.loopAt(from);
        if (!loop) {
            const starts = loops.flatMap(([first]) => this.stepsOfLine(this.#headOf(first)));
            starts.sort((a, b) => a - b);
            return nearest(starts, from, direction);
        }
        const head = this.#headOf(loop.first);
        const stops = this.stepsOfCall(steps[loop.at].call).filter((step) => {
            const { line, resumes } = steps[step];
            return line < loop.first || line > loop.last || (line === head && !resumes);
        });
        const end = this.stepsOfCall(steps[loop.at].call).at(direction > 0 ? -1 : 0) ?? from;
        return nearest(stops, from, direction) ?? this.byStep(end, direction);
    }

    /** @param {number} from @param {Direction} direction */
    byCall(from, direction) {
        return nearest(this.#callStarts, from, direction);
    }

    /**
     * Another run of a line. Past the last it starts over.
     * @param {number} line @param {number} from @param {Direction} direction
     */
    byLine(line, from, direction) {
        const steps = this.stepsOfLine(line);
        return nearest(steps, from, direction) ?? steps.at(direction > 0 ? 0 : -1);
    }
}
