// Says in words what one step did.
import { element } from "../page/dom.js";
import { text } from "../page/texts.js";
import { visible } from "./data.js";

/** @import { Course } from "./course.js" */
/** @import { Data } from "./data.js" */

const LONGEST_PRINT = 60;

/** @param {Course} course @param {number} number Of the step. */
function callFacts(course, number) {
    const { steps, calls } = course.run;
    const [previous, step, next] = [-1, 0, 1].map((offset) => steps[number + offset]);
    const facts = [];
    if (step.resumes && previous.call && previous.call !== step.call)
        facts.push(text("backFrom", { name: calls[previous.call].function }));
    if (next?.call && calls[next.call].caller === number)
        facts.push(text("calls", { name: calls[next.call].function }));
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
    const facts = [test ?? "", ...callFacts(course, number), ...changes];
    const shown = printed.trim().replace(/\s+/g, " ");
    const value = shown.length > LONGEST_PRINT ? `${shown.slice(0, LONGEST_PRINT)}…` : shown;
    if (value) facts.push(text(isFunction ? "returns" : "prints", { value }));
    const spans = facts.filter(Boolean).map((fact) => element("span.fact", visible(fact)));
    const told = element("p.facts", element("b", text("line", { line })), ...spans);
    const isWrong = number === course.run.wrong && finding;
    return isWrong ? [element("p.finding", visible(finding)), told] : [told];
}
