// The program's values after any one step. It gets there by applying changes, or by undoing them.

/** @import { Change, Kind, Run, Value } from "./data.js" */

/**
 * @typedef {{value: Value, writer: number, key: Value}} Item
 *
 * @typedef {object} Holder Whatever holds values: a container, an object, or a call's variables.
 * @property {Kind} kind
 * @property {string} type
 * @property {Item[]} items
 * @property {number} length More than there are items, if not all of them were watched.
 * @property {number} reach One past the last item that any step of the run writes by itself.
 * @property {boolean} isNode Whether its type links to itself, as in a list or a tree.
 *
 * @typedef {object} Splice One that has been made, with all that is needed to undo it.
 * @property {Holder} holder
 * @property {number} at
 * @property {number} added
 * @property {Item[]} removed
 * @property {number} oldLength
 */

/** @param {Change["items"]} runs */
function expand(runs) {
    /** @type {Item[]} */
    const items = [];
    for (const [value, writer, key = null, count = 1] of runs) {
        const item = { value, writer, key };
        for (let i = 0; i < count; i++) items.push(item);
    }
    return items;
}

/**
 * Array's own splice takes its items as arguments, and those are limited in number.
 * @param {Holder} holder @param {number} at @param {number} count @param {Item[]} added
 */
function replaceItems(holder, at, count, added) {
    const { items } = holder;
    if (added.length < 1000) return items.splice(at, count, ...added);
    holder.items = items.slice(0, at).concat(added, items.slice(at + count));
    return items.slice(at, at + count);
}

export class Memory {
    /** @type {Holder[]} By number. */
    holders;
    /** @type {Set<Value>} Of all the variables, fields and functions in the run. */
    names;
    /** @type {Splice[][]} Of each step that has been applied. */
    #history = [];
    #steps;

    /** @param {Run} run */
    constructor({ steps, objects, calls }) {
        this.#steps = steps;
        this.names = new Set(calls.map((call) => call?.function));
        this.holders = objects.map(({ kind, type }) => ({
            kind,
            type,
            items: [],
            length: 0,
            reach: 0,
            isNode: false,
        }));
        this.#survey();
    }

    /** Finds what holds for the whole run, so that a drawing keeps its shape from step to step. */
    #survey() {
        const nodeTypes = new Set();
        for (const { object, at, removed, items } of this.#steps.flatMap((s) => s.changes ?? [])) {
            const holder = this.holders[object];
            if (removed === 1 && items.length === 1 && !items[0][3])
                holder.reach = Math.max(holder.reach, at + 1);
            if (holder.kind !== "frame" && holder.kind !== "object") continue;
            for (const [value, , key] of items) {
                this.names.add(key ?? null);
                if (holder.kind === "object" && this.holderOf(value)?.type === holder.type)
                    nodeTypes.add(holder.type);
            }
        }
        for (const holder of this.holders)
            holder.isNode = holder.kind === "object" && nodeTypes.has(holder.type);
    }

    get step() {
        return this.#history.length - 1;
    }

    /** @param {Value | undefined} value */
    holderOf(value) {
        return typeof value === "number" ? this.holders[value] : undefined;
    }

    /** @param {number} step */
    goTo(step) {
        while (this.step < step) this.#applyNext();
        while (this.step > step)
            for (const splice of this.#history.pop()?.reverse() ?? []) {
                replaceItems(splice.holder, splice.at, splice.added, splice.removed);
                splice.holder.length = splice.oldLength;
            }
    }

    #applyNext() {
        const writer = this.step + 1;
        const { changes = [], wrote = [] } = this.#steps[writer];
        /** @type {Splice[]} */
        const made = [];
        /** @param {Holder} holder @param {number} at @param {number} count @param {Item[]} items */
        const splice = (holder, at, count, items) => {
            const removed = replaceItems(holder, at, count, items);
            made.push({ holder, at, added: items.length, removed, oldLength: holder.length });
        };
        for (const { object, at, removed, length, items } of changes) {
            splice(this.holders[object], at, removed, expand(items));
            this.holders[object].length = length;
        }
        for (const [object, index] of wrote) {
            const item = this.holders[object].items[index];
            if (item && item.writer !== writer)
                splice(this.holders[object], index, 1, [{ ...item, writer }]);
        }
        this.#history.push(made);
    }

    /** @param {Item} item */
    isFresh(item) {
        return item.writer === this.step && this.step > 0;
    }

    /** What this step has done to a holder. @param {Holder} holder */
    #splicesOf(holder) {
        return this.#history[this.step].filter((splice) => splice.holder === holder);
    }

    /**
     * What was in an item's place before this step, where that is plain.
     * @param {Holder} holder @param {number} index
     */
    valueBefore(holder, index) {
        const { key } = holder.items[index];
        const splices = this.#splicesOf(holder);
        if (key !== null)
            return splices.flatMap(({ removed }) => removed).find((old) => old.key === key)?.value;
        if (holder.kind !== "array" && holder.kind !== "text") return undefined;
        if (splices.some(({ added, removed }) => added !== removed.length)) return undefined;
        const own = splices.find(({ at, added }) => at <= index && index < at + added);
        return own?.removed[index - own.at].value;
    }

    /** The item that this step took out, if that is all that it did to it. @param {Holder} holder */
    itemTaken(holder) {
        const [only, ...more] = this.#splicesOf(holder);
        const isPlain = only?.added === 0 && only.removed.length === 1 && more.length === 0;
        return isPlain ? only.removed[0] : undefined;
    }

    /** @param {Holder} holder */
    hasChanged(holder) {
        return this.step > 0 && this.#splicesOf(holder).length > 0;
    }

    /**
     * A value in a few words.
     * @param {Value | undefined} value
     * @returns {string}
     */
    brief(value, depth = 0) {
        const MOST_ITEMS = 8;
        const holder = this.holderOf(value);
        if (!holder) return typeof value === "string" ? value : "?";
        const { kind, type, length, isNode } = holder;
        const items = isNode
            ? holder.items.filter((field) => typeof field.value === "string").slice(0, 1)
            : holder.items.slice(0, depth > 1 ? 0 : MOST_ITEMS);
        const parts = items.map(
            (item) =>
                (kind === "map" ? `${this.brief(item.key, depth + 1)}: ` : "") +
                this.brief(item.value, depth + 1),
        );
        if (!isNode && length > items.length) parts.push("…");
        const inside = parts.join(", ");
        if (kind === "object") return `${type}(${inside})`;
        if (kind === "tuple") return `(${inside})`;
        return kind === "map" || kind === "set" ? `{${inside}}` : `[${inside}]`;
    }
}
