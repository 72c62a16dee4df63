// Shows the judge's report, which the core has painted.
import { element } from "../dom.js";
import { text } from "../texts.js";

/** @import { Report } from "../engine.js" */

/**
 * @param {Report} report
 * @param {{watch: (input: string) => void, mark: (line: number) => void}} actions
 */
export function reportCard({ html, input }, { watch, mark }) {
    const holder = Object.assign(element("div"), { innerHTML: html });
    const card = /** @type {HTMLElement} */ (holder.firstElementChild);
    if (input) {
        const button = element("button.primary", text("watchInput"));
        button.onclick = () => watch(input);
        card.querySelector("dl")?.after(button);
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
