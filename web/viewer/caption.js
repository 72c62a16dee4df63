// Says in words what one step did.
import { element } from "../page/dom.js";
import { text } from "../page/texts.js";
import { visible } from "./data.js";
import { linkTo } from "./pen.js";

/** @import { Course } from "./course.js" */
/** @import { Data } from "./data.js" */

const LONGEST_PRINT = 60;

/** @param {string} words */
const fact = (words) => element("span.fact", visible(words));

/** A result has no cell to click, so this leads to its return. @param {Course} course @param {number} number */
function callFacts(course, number) {
    const { steps, calls } = course.run;
    const [previous, step, next] = [-1, 0, 1].map((offset) => steps[number + offset]);
    const facts = [];
    if (step.resumes && previous.call && previous.call !== step.call) {
        const words = text("backFrom", { name: calls[previous.call].function });
        facts.push(linkTo(visible(words), number - 1));
    }
    if (next?.call && calls[next.call].caller === number)
        facts.push(fact(text("calls", { name: calls[next.call].function })));
    return facts;
}

/**
 * @param {Data} data @param {Course} course @param {number} number Of the step.
 * @param {string[]} changes What it changed, in words.
 */
export function describeStep({ finding, isFunction }, course, number, changes) {
    const { line, gap, test, printed = "" } = course.run.steps[number];
    if (number === 0) return [element("p", text("beforeStart"))];
    if (gap) return [element("p", text("gap"))];
    const facts = [
        ...(test ? [fact(test)] : []),
        ...callFacts(course, number),
        ...changes.map(fact),
    ];
    const shown = printed.trim().replace(/\s+/g, " ");
    const value = shown.length > LONGEST_PRINT ? `${shown.slice(0, LONGEST_PRINT)}…` : shown;
    if (value) facts.push(fact(text(isFunction ? "returns" : "prints", { value })));
    const told = element("p.facts", element("b", text("line", { line })), ...facts);
    const isWrong = number === course.run.wrong && finding;
    return isWrong ? [element("p.finding", visible(finding)), told] : [told];
}
