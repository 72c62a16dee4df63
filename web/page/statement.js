// A puzzle's statement, as document nodes.
import { byId, element } from "./dom.js";
import { text } from "./texts.js";

/** @import { Puzzle } from "./engine.js" */

/** @param {string} line Every second part between backticks is code. */
const inline = (line) => line.split("`").map((part, i) => (i % 2 ? element("code", part) : part));

/** @param {Puzzle} puzzle */
export function showStatement(puzzle) {
    const holder = byId("statement");
    holder.replaceChildren();
    for (const block of puzzle.statement) {
        if (block.kind === "li" && holder.lastElementChild?.localName !== "ul")
            holder.append(element("ul"));
        const parent = block.kind === "li" ? holder.lastElementChild : holder;
        parent?.append(element(block.kind, ...inline(block.text)));
    }
    holder.append(element("h3", text("samples")));
    for (const { input, output } of puzzle.samples)
        holder.append(element("div.sample", element("pre", input), element("pre", output)));
}
