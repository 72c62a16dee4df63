// Shows the judge's report, which the core has painted.
import { element } from "../dom.js";
import { text } from "../texts.js";

/** @import { Report } from "../engine.js" */

/** @param {string} key @param {() => void} onclick */
const button = (key, onclick) => Object.assign(element("button.primary", text(key)), { onclick });

/**
 * @param {Report} report
 * @param {object} actions
 * @param {(input: string) => void} actions.watch
 * @param {(page: string) => void} actions.view
 * @param {(line: number) => void} actions.mark
 */
export function reportCard({ html, input, viewer }, { watch, view, mark }) {
    const holder = Object.assign(element("div"), { innerHTML: html });
    const card = /** @type {HTMLElement} */ (holder.firstElementChild);
    if (input) {
        const row = element(
            "div.row",
            button("watchInput", () => watch(input)),
        );
        if (viewer) row.prepend(button("stepThrough", () => view(viewer)));
        row.lastElementChild?.classList.toggle("primary", !viewer);
        card.querySelector("dl")?.after(row);
    }
    const steps = card.querySelectorAll("button");
    for (const step of steps) {
        if (!step.dataset.line) continue;
        step.onclick = () => {
            for (const other of steps) other.ariaCurrent = String(other === step);
            mark(Number(step.dataset.line));
        };
    }
    return card;
}
