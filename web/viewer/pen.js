// What all the drawings of one step share, and the cell that each is made of.
import { element } from "../page/dom.js";
import { text } from "../page/texts.js";
import { visible } from "./data.js";

/** @import { Run, Value } from "./data.js" */
/** @import { Holder, Item, Memory } from "./memory.js" */

/**
 * @typedef {object} Place Where a value is kept.
 * @property {Item} item
 * @property {string} path As a program would write it: `box[0][1]`.
 * @property {Holder} [holder] With `index`, unless the item is a letter of a string.
 * @property {number} [index]
 */

// More would make a step slow to draw.
const MOST_CELLS = 3000;
const MOST_FACTS = 5;

export class Pen {
    /** @type {Map<Holder, string>} What has been drawn, and under which name. */
    drawn = new Map();
    /** @type {Map<Holder, string[]>} The linked nodes that were met, and the names that hold each. */
    nodes = new Map();
    /** @type {Map<string, string>} What this step changed, in words, by path. */
    facts = new Map();
    cells = 0;
    #steps;

    /** @param {Memory} memory @param {Run} run @param {Set<string>} opened Paths to show whole. */
    constructor(memory, run, opened) {
        this.memory = memory;
        this.opened = opened;
        this.#steps = run.steps;
    }

    get isSpent() {
        return this.cells > MOST_CELLS;
    }

    /** @param {string} path @param {string} fact */
    tell(path, fact) {
        const isPartOfAnother = [...this.facts.keys()].some(
            (whole) => path.startsWith(whole) && "[.".includes(path.charAt(whole.length)),
        );
        if (this.facts.size < MOST_FACTS && !isPartOfAnother) this.facts.set(path, visible(fact));
    }

    /** @param {Place} place */
    tellWrite({ item, path, holder, index = 0 }) {
        const { memory } = this;
        const [before, after] = [holder && memory.valueBefore(holder, index), item.value];
        const hasChanged = typeof before === "string" && before !== after;
        const kind = holder?.kind ?? "array";
        if (["queue", "stack", "heap", "set"].includes(kind)) {
            const name = path.replace(/\[[^[]*$/, "");
            this.tell(path, text("gains", { name, value: memory.brief(after) }));
        } else
            this.tell(path, `${path}: ${hasChanged ? `${before} → ` : ""}${memory.brief(after)}`);
    }

    /**
     * A button that leads to the step that wrote the value.
     * @param {Place} place @param {string} [label] In place of the value.
     */
    cell(place, label = this.memory.brief(place.item.value), kind = "cell") {
        const { item, path } = place;
        const { line } = this.#steps[item.writer];
        const button = element(`button.${kind}`, visible(label));
        const origin = line
            ? text("writtenAt", { line, step: item.writer })
            : text("notSeenWritten");
        button.title = button.ariaLabel = visible(
            `${path} = ${this.memory.brief(item.value)}. ${origin}`,
        );
        Object.assign(button.dataset, { step: item.writer, path });
        button.tabIndex = -1;
        if (this.memory.isFresh(item)) {
            button.classList.add("fresh");
            if (this.facts.size < MOST_FACTS) this.tellWrite(place);
        }
        this.cells++;
        return button;
    }

    /** @param {Value} value @param {string} [name] Of a variable or field that holds it. */
    meetNode(value, name) {
        const node = this.memory.holderOf(value);
        if (node?.isNode) this.nodes.set(node, [...(this.nodes.get(node) ?? []), name ?? ""]);
    }

    /** A button that shows more of a long value. @param {string} path */
    opener(path) {
        const button = element("button.more", text(this.opened.has(path) ? "less" : "more"));
        Object.assign(button.dataset, { open: path, path: `${path} …` });
        button.tabIndex = -1;
        return button;
    }
}

/** @param {Holder} holder @param {number} index @param {string} path Of the holder. */
export function placeIn(holder, index, path, key = String(index)) {
    const inner = holder.kind === "object" ? `${path}.${key}` : `${path}[${key}]`;
    return { item: holder.items[index], holder, index, path: inner };
}

/** A link to a step. @param {string} label @param {number} step */
export function linkTo(label, step) {
    const button = element("button.more", label);
    Object.assign(button.dataset, { step, path: label });
    return button;
}
