// Draws the state after one step: the calls that are under way, their variables, and the globals.
import { element } from "../page/dom.js";
import { text } from "../page/texts.js";
import { visible } from "./data.js";
import { drawNodes } from "./nodes.js";
import { linkTo, Pen } from "./pen.js";
import { drawValue, isPlain, NO_POINTERS } from "./values.js";

/** @import { Course } from "./course.js" */
/** @import { Holder, Memory } from "./memory.js" */
/** @import { Pointers, Subscripts } from "./subscripts.js" */

// Of a deep recursion, the calls that are listed at first and when more are asked for.
const CALL_ROOM = 8;
const DEEP_CALL_ROOM = 200;
const ALL_CALLS = "…";

/** @param {string} name */
const functionName = (name) => (name.startsWith("<") ? text("topLevel") : visible(name));

export class State {
    /** @type {Set<string>} The long values, and the calls, that the reader has opened. */
    opened = new Set();
    #course;
    #memory;
    #subscripts;
    /** @type {Map<string, Set<number>>} The lines that ran in each function. */
    #linesOf = new Map();

    /** @param {Course} course @param {Memory} memory @param {Subscripts} subscripts */
    constructor(course, memory, subscripts) {
        this.#course = course;
        this.#memory = memory;
        this.#subscripts = subscripts;
        for (const { line, call } of course.run.steps.filter((step) => step.call)) {
            const name = course.run.calls[call].function;
            this.#linesOf.set(name, (this.#linesOf.get(name) ?? new Set()).add(line));
        }
    }

    /** @param {number} step */
    #callOf(step) {
        const { steps, calls } = this.#course.run;
        return calls[steps[step].call];
    }

    /**
     * A variable left over from an earlier loop is no pointer, so only the indices count that are
     * used in the loops around the line; or, in a function that was called, anywhere in it.
     * @param {number} step
     * @returns {(name: string, holder: Holder, index: number) => Pointers}
     */
    #pointersAt(step) {
        const { line, call } = this.#course.run.steps[step];
        if (!call) return () => NO_POINTERS;
        const { function: name, caller, frame } = this.#callOf(step);
        const [first, last] = this.#course.loopsAround(line).at(-1) ?? [line, line];
        const isNear = (/** @type {number} */ other) =>
            (first <= other && other <= last) ||
            (caller > 0 && first === last && !!this.#linesOf.get(name)?.has(other));
        const { holders } = this.#memory;
        const variables = [...holders[0].items, ...holders[frame].items];
        const find = (/** @type {string} */ key) => variables.findLast((item) => item.key === key);
        return (key, holder, index) =>
            find(key) === holder.items[index]
                ? this.#subscripts.pointersInto(key, { line, isNear, find })
                : NO_POINTERS;
    }

    /**
     * Single values come first, and then grids.
     * @param {Pen} pen @param {Holder} frame
     * @param {(name: string, holder: Holder, index: number) => Pointers} pointersOf
     */
    #drawVariables(pen, frame, pointersOf) {
        const singles = element("div.singles");
        /** @type {HTMLElement[][]} */
        const [grids, rows] = [[], []];
        for (const [index, item] of frame.items.entries()) {
            if (item.value === null) continue; // a stream, or the like
            const path = String(item.key);
            const place = { item, path, holder: frame, index };
            const drawn = drawValue(pen, place, pointersOf(path, frame, index));
            if (drawn instanceof HTMLButtonElement) {
                singles.append(element("div.single", element("span.name", visible(path)), drawn));
                continue;
            }
            const holder = pen.memory.holderOf(item.value);
            const title = element("div.title", pen.cell(place, path, "name"));
            title.append(element("span.aside", visible(holder?.type ?? "")));
            const variable = element("div.variable", title, drawn);
            variable.classList.toggle("changed", !!holder && pen.memory.hasChanged(holder));
            (drawn.matches(".table") ? grids : rows).push(variable);
        }
        const others = element("div.structures", ...grids, ...rows);
        return [singles, others].filter((group) => group.hasChildNodes());
    }

    /** @param {number} step */
    #drawCallHeading(step) {
        const { steps } = this.#course.run;
        const { function: name, caller } = this.#callOf(step);
        const heading = element("div.heading", element("h3", functionName(name)));
        if (!caller) return heading;
        const { line } = steps[caller]; // none, if that step was not recorded
        if (line) heading.append(linkTo(text("calledFrom", { line }), caller));
        const end = this.#course.stepsOfCall(steps[step].call).at(-1) ?? step;
        if (end > step) heading.append(linkTo(text("toItsEnd"), end));
        return heading;
    }

    /** A call that waits for another is one line, until it is opened. @param {Pen} pen @param {number} step */
    #drawWaitingCall(pen, step, level = 0) {
        const { function: name, frame } = this.#callOf(step);
        const { items } = this.#memory.holders[frame];
        const key = `${level} ${name}`;
        const isOpen = this.opened.has(key) && items.length > 0;
        const { line } = this.#course.run.steps[step];
        const row = element("div.heading", element("h4", functionName(name)));
        if (line) row.append(linkTo(text("waitsAt", { line }), step));
        const singles = items.filter((item) => isPlain(this.#memory, item)).slice(0, 6);
        const words = singles.map((item) => `${item.key} = ${this.#memory.brief(item.value)}`);
        if (!isOpen) row.append(element("span.summary", visible(words.join(", "))));
        if (items.length > 0) row.append(Object.assign(pen.opener(key), { tabIndex: 0 }));
        const variables = isOpen
            ? this.#drawVariables(pen, this.#memory.holders[frame], () => NO_POINTERS)
            : [];
        return element("div.waiting", row, ...variables);
    }

    /** @param {Pen} pen @param {number[]} waiting The steps that made the calls, latest first. */
    #drawStack(pen, waiting) {
        const room = this.opened.has(ALL_CALLS) ? DEEP_CALL_ROOM : CALL_ROOM;
        const rows = waiting
            .slice(0, room)
            .map((step, i) => this.#drawWaitingCall(pen, step, waiting.length - i));
        const section = element("section", element("h3", text("stack")), ...rows);
        if (waiting.length > CALL_ROOM) {
            const opener = Object.assign(pen.opener(ALL_CALLS), { tabIndex: 0 });
            section.append(
                element("p.aside", text("callCount", { count: waiting.length }), opener),
            );
        }
        return section;
    }

    /** @param {number} step */
    draw(step) {
        const memory = this.#memory;
        memory.goTo(step);
        const pen = new Pen(memory, this.#course.run, this.opened);
        const pointersOf = this.#pointersAt(step);
        const [current, ...waiting] = this.#course.stack(step);
        const sections = [];
        const frame = current ? memory.holders[this.#callOf(current).frame] : undefined;
        if (frame && (frame.items.length > 0 || waiting.length > 0)) {
            const variables = this.#drawVariables(pen, frame, pointersOf);
            sections.push(element("section", this.#drawCallHeading(current), ...variables));
        }
        const globals = this.#drawVariables(pen, memory.holders[0], pointersOf);
        if (globals.length > 0) {
            const heading = sections.length > 0 ? element("h3", text("globals")) : "";
            sections.push(element("section", heading, ...globals));
        }
        if (waiting.length > 0) sections.push(this.#drawStack(pen, waiting));
        if (pen.nodes.size > 0) sections[0].append(drawNodes(pen));
        if (sections.length === 0) sections.push(element("p.aside", text("noValues")));
        return { sections, facts: [...pen.facts.values()] };
    }
}
