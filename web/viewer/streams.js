// The input, the output so far, and the expected output.
import { byId, element } from "../page/dom.js";
import { text } from "../page/texts.js";
import { visible } from "./data.js";
import { reveal } from "./focus.js";

/** @import { Data, Excerpt, Run } from "./data.js" */

// Of a long output, only the latest prints lead to their steps.
const MOST_LINKED_PRINTS = 400;

/** @param {Excerpt} excerpt */
const omission = ({ omitted }) => (omitted > 0 ? element("span.aside", `[+${omitted}]`) : "");

export class Streams {
    /** @type {{step: number, start: number, printed: string}[]} `start` is in the whole output. */
    #prints = [];
    #output = "";
    #wrong = { start: 0, end: 0 };
    #shown = { prints: -1, step: -1 };
    #steps;

    /** @param {Data} data @param {Run} run */
    constructor({ input, expected, actual, isFunction }, { steps }) {
        this.#steps = steps;
        for (const [step, { printed }] of steps.entries()) {
            if (printed) this.#prints.push({ step, start: this.#output.length, printed });
            this.#output += printed ?? "";
        }
        const rightSoFar = actual.before + actual.token;
        if (this.#output.startsWith(rightSoFar))
            this.#wrong = { start: actual.before.length, end: rightSoFar.length };
        byId("input").append(visible(input.before + input.token + input.after), omission(input));
        if (isFunction) byId("output-title").textContent = text("returned");
        byId("expected-box").hidden = !expected;
        if (!expected) return;
        const token = element("mark.good", visible(expected.token));
        const [before, after] = [visible(expected.before), visible(expected.after)];
        byId("expected").append(before, expected.token && token, after, omission(expected));
        if (expected.token) reveal(token, byId("expected"));
    }

    /** @param {{step: number, start: number, printed: string}} print @param {number} now */
    #drawPrint({ step, start, printed }, now) {
        const [from, to] = [this.#wrong.start, this.#wrong.end].map((at) =>
            Math.max(0, at - start),
        );
        const wrong = visible(printed.slice(from, to));
        const link = element(
            step === now ? "span.print.fresh" : "span.print",
            visible(printed.slice(0, from)),
            wrong && element("mark.bad", wrong),
            visible(printed.slice(to)),
        );
        link.dataset.step = `${step}`;
        const { line } = this.#steps[step];
        link.title = line ? text("writtenAt", { line, step }) : text("notSeenWritten");
        if (printed.trim()) Object.assign(link, { role: "button", tabIndex: -1 });
        return link;
    }

    /** @param {number} step */
    show(step) {
        const prints = this.#prints.findLastIndex((print) => print.step <= step) + 1;
        const fresh = this.#steps[step].printed ? step : 0;
        if (prints !== this.#shown.prints || fresh !== this.#shown.step) {
            const linked = this.#prints.slice(Math.max(0, prints - MOST_LINKED_PRINTS), prints);
            const earlier = visible(this.#output.slice(0, linked[0]?.start ?? 0));
            const box = byId("output");
            box.replaceChildren(earlier, ...linked.map((print) => this.#drawPrint(print, step)));
            box.scrollTop = box.scrollHeight;
            const mark = box.querySelector(".fresh mark");
            if (mark) reveal(mark, box);
        }
        this.#shown = { prints, step: fresh };
    }
}
