// Records the steps of a source that page/run/javascript/stops.js has rewritten, in the form that
// src/steps/trace/reading.h describes.
import { Values } from "topple-values";

/** @import { Scope } from "./program.js" */
/** @typedef {{id: number, depth?: number}} Call One call of a function. */

const { now } = Date; // taken before the globals become the solution's

const MOST_PRINTED = 1 << 16;
const LINES_PER_SAMPLE = 20_011; // a prime, so as not to keep in step with a loop

export class Tracer {
    /** @type {string[]} */
    #records = [];
    #values = new Values(this.#records);
    /** @type {number[]} By line. */
    #turns = [];
    /** @type {boolean[]} By line. */
    #muted = [];
    #steps = 0;
    #lastStep = Infinity;
    #quietLines = 0;
    #samples = 0;
    #printed = 0;
    #terms;
    #scopes;
    #program;

    /**
     * @param {string} terms As trace_terms_write gives them.
     * @param {Record<string, string>[]} scopes
     * @param {{output: () => string, turn: (line: number) => void, end: () => never}} program
     */
    constructor(terms, scopes, program) {
        const [freeSteps, freeMs, turns, samples, lastSteps] = terms
            .split(" ")
            .slice(2)
            .map(Number);
        this.#terms = { freeSteps, deadline: now() + freeMs, turns, samples, lastSteps };
        this.#scopes = scopes;
        this.#program = program;
    }

    /**
     * @template Value
     * @param {number} line 0 when the call is about to return.
     * @param {Call} call @param {number} scope @param {Scope} look
     * @param {Value} [value] To pass on.
     */
    stop(line, call, scope, look, value) {
        this.#program.turn(line);
        if (line > 0 && this.#muted[line]) {
            if (++this.#quietLines % LINES_PER_SAMPLE === 0) this.#sample(line);
        } else if (line > 0 || this.#quietLines === 0) {
            call.depth ??= String(new Error().stack).split("\n").length;
            this.#records.push(`stop ${line} ${call.depth} ${call.id}`);
            this.#addPrinted();
            this.#addValues(this.#scopes[scope], look);
            if (line > 0) this.#countTurn(line);
        }
        return value;
    }

    /**
     * Stops at a loop's line after each of its turns.
     * @param {number} line @param {Call} call @param {number} scope @param {Scope} look
     * @param {Iterable<unknown>} items
     */
    *each(line, call, scope, look, items) {
        for (const item of items) {
            yield item;
            this.stop(line, call, scope, look);
        }
    }

    #addPrinted() {
        const added = this.#program.output().slice(this.#printed, MOST_PRINTED);
        this.#printed += added.length;
        const digits = [...new TextEncoder().encode(added)].map((byte) =>
            byte.toString(16).padStart(2, "0"),
        );
        if (added) this.#records.push(`print ${digits.join("")}`);
    }

    /** @param {Record<string, string>} names @param {Scope} look */
    #addValues(names, look) {
        /** @type {[string, unknown][][]} */
        const [globals, locals] = [[], []];
        for (const [name, scope] of Object.entries(names)) {
            let value;
            try {
                value = look(name);
            } catch {
                // It has no value yet.
            }
            if (scope === "global") globals.push([name, value]);
            else locals.push([`${name}#${scope}`, value]);
        }
        this.#values.add(globals, locals);
    }

    /** @param {number} line */
    #countTurn(line) {
        const { freeSteps, deadline, turns } = this.#terms;
        this.#quietLines = 0;
        this.#turns[line] = (this.#turns[line] ?? 0) + 1;
        if (++this.#steps >= this.#lastStep) this.#program.end();
        const isFree = this.#steps <= freeSteps && now() < deadline;
        if (this.#lastStep < Infinity || isFree || this.#turns[line] <= turns) return;
        this.#muted[line] = true;
        this.#records.push(`mute ${line}`);
    }

    /** @param {number} line */
    #sample(line) {
        if (this.#samples === this.#terms.samples) return;
        this.#records.push(`sample ${line}`);
        if (++this.#samples < this.#terms.samples) return;
        this.#records.push("wake");
        this.#muted = [];
        this.#lastStep = this.#steps + this.#terms.lastSteps;
    }

    finish() {
        this.#records.push("end 0");
        this.#addPrinted();
        return `${this.#records.join("\n")}\n`;
    }
}
