// One check of one solution: the core's judge asks for runs, and the sandbox makes them.
import { bytesOf, engine } from "../engine.js";
import { text } from "../texts.js";
import { watchLoops } from "./javascript/rewriting.js";
import { addStops } from "./javascript/stops.js";
import { describeSyntaxError } from "./javascript/syntax.js";
import { NoVerdict } from "./no_verdict.js";
import { Pace } from "./pace.js";
import { Sandbox } from "./sandbox.js";
import { StallWatch } from "./stall.js";

/** @import { Outcome, Program, Run } from "../../sandbox/protocol.js" */
/** @import { Progress, Report } from "../engine.js" */
/** @import { Stall } from "./stall.js" */

/**
 * @typedef {"python" | "javascript"} Language
 * @typedef {{puzzle: number, language: Language, source: string, timeLimit: number}} Solution
 *
 * @typedef {object} Listener
 * @property {(progress: Progress) => void} progressed
 * @property {(stall?: Stall) => void} stalled Hears of a small input that takes long, or of none.
 */

// In characters. No program should need long, or a deep stack, for so little.
const SMALL_INPUT = 300;

const sandboxes = { javascript: new Sandbox("javascript"), python: new Sandbox("python") };

const SYNTAX_ERRORS = {
    javascript: describeSyntaxError,
    /** @param {Outcome} refusal */
    python: ({ errors }) => ({
        errors,
        note: "",
        line: Number(errors.match(/, line (\d+)/)?.[1] ?? 0),
    }),
};

export class Judging {
    /** @type {Outcome[]} All so far. The judge asks for the same runs when given the same again. */
    #outcomes = [];
    #taken = 0;
    #attempt = 0;
    #overflowsWhenSmall = false;
    #sandbox;
    #pace;
    #stalls;
    #listener;

    /** @param {Solution} solution @param {Listener} listener */
    constructor(solution, listener) {
        this.solution = solution;
        this.#listener = listener;
        this.#sandbox = sandboxes[solution.language];
        this.#pace = new Pace(solution.language);
        this.#stalls = new StallWatch(solution.timeLimit, this.#pace, listener.stalled);
    }

    stop() {
        this.#attempt++;
        this.#stalls.stop();
        this.#sandbox.stop();
    }

    /**
     * The core holds one search, which may be another check's once this one has stopped. So
     * nothing that waits here ever goes on after that.
     * @template Value
     * @param {Promise<Value>} promise
     * @returns {Promise<Value>}
     */
    async #unlessStopped(promise) {
        const attempt = this.#attempt;
        const value = await promise;
        return attempt === this.#attempt ? value : new Promise(() => {});
    }

    /**
     * A second call runs nothing again: it only words the report in the page's present language.
     * @returns {Promise<Report>}
     * @throws {NoVerdict}
     */
    async report() {
        const { puzzle, language, source } = this.solution;
        this.#taken = 0;
        this.#sandbox.listener = {
            progressed: this.#listener.progressed,
            stalled: (line) => this.#stalls.foundAt(line),
        };
        let form = await this.#unlessStopped(engine.inspect(puzzle, language, source));
        for (;;) {
            const reply = await this.#unlessStopped(this.#judgeAs(form.program));
            if ("verdict" in reply) return reply;
            form = reply;
        }
    }

    /** @param {() => Promise<Outcome>} make */
    async #nextOutcome(make) {
        if (this.#taken === this.#outcomes.length)
            this.#outcomes.push(await this.#unlessStopped(make()));
        return this.#outcomes[this.#taken++];
    }

    /** @param {Program} program */
    async #judgeAs(program) {
        const { language, source, timeLimit } = this.solution;
        const loaded = await this.#nextOutcome(() => this.#load(program));
        if (loaded.ending !== "exit") {
            const { errors, note, line } = SYNTAX_ERRORS[language](loaded, source);
            return { ...(await engine.refuseCheck(errors, note)), line };
        }
        let next = engine.startCheck(timeLimit);
        for (;;) {
            const progress = await this.#unlessStopped(next);
            const { run } = progress;
            if (!run) return engine.finishCheck();
            this.#listener.progressed(progress);
            const outcome = await this.#nextOutcome(() =>
                run.remedied ? this.#runRemedied(program, run.remedied, run) : this.#run(run),
            );
            const { ending, output, errors, status = 0, milliseconds } = outcome;
            next = engine.record(ending, bytesOf(output), errors, status, milliseconds);
        }
    }

    /** @param {Program} program */
    #load(program) {
        const { source } = program;
        const isJavaScript = this.solution.language === "javascript";
        const rewritten = isJavaScript && { watched: watchLoops(source), traced: addStops(source) };
        return this.#sandbox.load({ ...program, ...rewritten });
    }

    /** @param {Program} program @param {string} source To run in its place. @param {Run} run */
    async #runRemedied(program, source, run) {
        const loaded = await this.#load({ ...program, source });
        const outcome = loaded.ending === "exit" ? await this.#runAtPace(run) : loaded;
        await this.#load(program);
        return outcome;
    }

    /**
     * Its times are a judge's. A run that seems slow only because the device is, is made again.
     * @param {Run} run @param {() => void} [started]
     * @returns {Promise<Outcome>}
     */
    async #runAtPace(run, started) {
        const { factor } = this.#pace;
        const allowed = { ...run, milliseconds: run.milliseconds * factor };
        const outcome = await this.#sandbox.run(allowed, started);
        const milliseconds = Math.round(outcome.milliseconds / factor);
        if (outcome.ending === "timeout" || milliseconds > this.solution.timeLimit) {
            await this.#unlessStopped(this.#pace.measure());
            if (this.#pace.factor > factor) return this.#runAtPace(run, started);
        }
        return { ...outcome, milliseconds };
    }

    /** @param {Run} run */
    async #run(run) {
        if (run.traceTerms) return this.#runAtPace(run);
        const isSmall = run.input.length <= SMALL_INPUT;
        const started = () => isSmall && this.#stalls.started(run.input);
        const outcome = await this.#runAtPace(run, started);
        this.#stalls.ended(run, outcome);
        if (outcome.ending === "unsupported")
            throw new NoVerdict(text("unsupportedModule", { name: outcome.module ?? "" }));
        this.#overflowsWhenSmall ||= isSmall && !!outcome.tooDeep;
        if (outcome.tooDeep && !this.#overflowsWhenSmall) throw new NoVerdict(text("tooDeep"));
        return outcome;
    }
}
