// The slider over all steps. Behind it is the shape of the run: how deep it is in calls and loops.
import { byId, element } from "../page/dom.js";
import { text } from "../page/texts.js";

/** @import { Course } from "./course.js" */

const MOST_COLUMNS = 500;

/** @param {Course} course */
function outlineOf(course) {
    const columns = Math.min(course.last, MOST_COLUMNS);
    const depths = Array.from({ length: columns }, (_, column) =>
        course.depth(Math.ceil(((column + 1) * course.last) / columns)),
    );
    const deepest = Math.max(3, ...depths);
    const edges = depths.map((depth, i) => `V${1 - depth / deepest}H${(i + 1) / columns}`);
    return `M0 1${edges.join("")}V1z`;
}

/** @param {Course} course @param {number[]} keySteps Those that the report shows. */
export function drawTimeline(course, keySteps) {
    const { steps, wrong } = course.run;
    /** @param {string} kind @param {number} step */
    const marker = (kind, step) => {
        const made = element(`span.${kind}`);
        made.style.left = `${(100 * step) / course.last}%`;
        return made;
    };
    document.querySelector("#shape path")?.setAttribute("d", outlineOf(course));
    byId("markers").append(
        ...keySteps.map((step) => marker("key", step)),
        ...steps.flatMap(({ gap }, step) => (gap ? marker("gap", step) : [])),
        wrong ? marker("wrong", wrong) : "",
    );
    byId("slider", HTMLInputElement).max = `${course.last}`;
}

/** @param {Course} course @param {number} step */
export function showTime(course, step) {
    const words = text("stepOf", { step, steps: course.last });
    Object.assign(byId("slider"), { value: step, ariaValueText: words });
    byId("step-count").textContent = words;
}
