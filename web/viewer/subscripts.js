// Finds which variables index which arrays, from the way that the source uses them.

/** @import { Lexeme } from "./data.js" */
/** @import { Item, Memory } from "./memory.js" */

/**
 * @typedef {object} Subscript One `name[a][b]`, or `name.get(a)`.
 * @property {string} name
 * @property {number} line
 * @property {string[][]} indices The words of each.
 *
 * @typedef {object} Pointers Those into one array.
 * @property {Map<number, string[]>[]} labels For each dimension, the variables that hold an index.
 * @property {number[][]} named The places that the present line names.
 */

const GETTERS = ["get", "at", "charAt"];

/** @param {string | undefined} word */
const isName = (word) => /^[\p{L}_$][\p{L}\d_$]*$/u.test(word ?? "");

/**
 * The indices that follow a name, and where they end.
 * @param {string[]} words @param {number} at Just after the name.
 */
function readIndices(words, at) {
    const indices = [];
    for (;;) {
        const isGetter = words[at] === "." && GETTERS.includes(words[at + 1]);
        if (isGetter ? words[at + 2] !== "(" : words[at] !== "[") return { indices, end: at };
        const start = (at += isGetter ? 3 : 1);
        for (let depth = 1; depth > 0 && at < words.length; at++)
            depth += Number("[(".includes(words[at])) - Number("])".includes(words[at]));
        indices.push(words.slice(start, at - 1));
    }
}

export class Subscripts {
    /** @type {Subscript[]} */
    #all = [];
    /** @type {Map<string, string[]>} After `mid = (low + high) / 2`, the two bounds of `mid`. */
    #bounds = new Map();
    #memory;

    /** @param {Lexeme[][]} lines From line 1. @param {Memory} memory */
    constructor(lines, memory) {
        this.#memory = memory;
        for (const [index, lexemes] of lines.entries()) {
            const words = lexemes.filter(([kind]) => kind !== "comment").map(([, word]) => word);
            for (const [at, name] of words.entries()) {
                const { indices } = readIndices(words, at + 1);
                if (isName(name) && indices.length > 0)
                    this.#all.push({ name, line: index + 1, indices });
            }
            const halving = words.join(" ").match(/(\w+) = (?:\S+ )*?\( (\w+) [+-] (\w+) \) [/>]/);
            if (halving) this.#bounds.set(halving[1], halving.slice(2));
        }
    }

    /**
     * The value of a sum such as `j - w[i] + 1`. Anything else, or one that uses what this step has
     * just written, gives NaN.
     * @param {string[]} words @param {(name: string) => Item | undefined} find
     * @returns {number}
     */
    #evaluate(words, find) {
        let sum = words.length > 0 ? 0 : NaN;
        for (let at = 0, sign = 1; at < words.length; at++) {
            const { indices, end } = readIndices(words, at + 1);
            let item = find(words[at]);
            for (const index of indices)
                item = this.#memory.holderOf(item?.value)?.items[this.#evaluate(index, find)];
            const term = item ? !this.#memory.isFresh(item) && item.value : words[at];
            if (typeof term !== "string" || !/^-?\d+$/.test(term)) return NaN;
            sum += sign * Number(term);
            at = end;
            if (at < words.length) sign = { "+": 1, "-": -1 }[words[at]] ?? NaN;
        }
        return sum;
    }

    /**
     * @param {string} name Of an array.
     * @param {object} place
     * @param {number} place.line That has just run.
     * @param {(line: number) => boolean} place.isNear Whether a line's indices matter now.
     * @param {(name: string) => Item | undefined} place.find A variable.
     * @returns {Pointers}
     */
    pointersInto(name, { line, isNear, find }) {
        const uses = this.#all.filter((use) => use.name === name && isNear(use.line));
        /** @type {Pointers["labels"]} */
        const labels = this.#all.some((use) => use.name === name) ? [new Map()] : [];
        for (const [dimension, words] of uses.flatMap((use) => [...use.indices.entries()])) {
            const isOffset = words.length === 3 && "+-".includes(words[1]) && !isName(words[2]);
            if (words.length !== 1 && !isOffset) continue;
            for (const variable of [words[0], ...(this.#bounds.get(words[0]) ?? [])]) {
                const value = find(variable)?.value;
                if (typeof value !== "string" || !/^-?\d+$/.test(value)) continue;
                const others = (labels[dimension] ??= new Map()).get(Number(value)) ?? [];
                labels[dimension].set(Number(value), [...new Set([...others, variable])]);
            }
        }
        const named = uses
            .filter((use) => use.line === line)
            .map((use) => use.indices.map((words) => this.#evaluate(words, find)));
        return { labels, named: named.filter((place) => place.every(Number.isInteger)) };
    }
}
