// The source, with how often each line ran. A line leads to its next run.
import { byId, element } from "../page/dom.js";
import { text } from "../page/texts.js";
import { visible } from "./data.js";
import { reveal } from "./focus.js";

/** @import { Course } from "./course.js" */
/** @import { Lexeme, Value } from "./data.js" */

/** @param {Lexeme[]} source */
export function splitLines(source) {
    /** @type {Lexeme[][]} */
    const lines = [[]];
    for (const [kind, whole] of source)
        for (const [index, part] of whole.split("\n").entries()) {
            if (index > 0) lines.push([]);
            if (part) lines[lines.length - 1].push([kind, part]);
        }
    if (lines.at(-1)?.length === 0) lines.pop();
    return lines;
}

/**
 * A word that the program has not named itself belongs to the language or its library.
 * @param {Lexeme[]} lexemes @param {Set<Value>} ownNames
 */
function colourLine(lexemes, ownNames) {
    const code = element("span.source");
    for (const [index, [kind, words]] of lexemes.entries()) {
        const isOwn = ownNames.has(words) || lexemes[index - 1]?.[1] === ".";
        const wordLook = /^\d/.test(words) ? "number" : isOwn ? "" : "keyword";
        const look = kind === "word" ? wordLook : kind === "mark" || !words.trim() ? "" : kind;
        code.append(look ? element(`span.${look}`, visible(words)) : visible(words));
    }
    // A line that is too long goes on beneath its own start. The stops of tabs move with that.
    const indent = code.textContent?.match(/^\s*/)?.[0].replaceAll("\t", "    ").length ?? 0;
    const hanging = code.textContent?.includes("\t") ? 4 - (indent % 4) : 2;
    code.style.setProperty("--indent", `${Math.min(indent + hanging, 20)}ch`);
    return code;
}

export class Listing {
    #course;
    /** @type {HTMLElement[]} From line 1. */
    #rows;

    /** @param {Lexeme[][]} lines @param {Course} course @param {Set<Value>} ownNames */
    constructor(lines, course, ownNames) {
        this.#course = course;
        const { steps, wrong, cut } = course.run;
        this.#rows = lines.map((lexemes, index) => {
            const line = index + 1;
            const count = course.stepsOfLine(line).length;
            const times = `×${count.toLocaleString("en")}${cut ? "+" : ""}`;
            const row = element(
                count > 0 ? "button.row-of-code" : "div.row-of-code",
                element("span.line", `${line}`),
                colourLine(lexemes, ownNames),
                element("span.count", count > 0 ? times : ""),
            );
            if (count > 0) {
                row.dataset.line = `${line}`;
                Object.assign(row, { title: text("nextRun"), tabIndex: -1 });
            }
            row.classList.toggle("wrong", wrong > 0 && steps[wrong].line === line);
            return row;
        });
        byId("listing").replaceChildren(...this.#rows);
    }

    /** @param {number} step */
    show(step) {
        const { steps } = this.#course.run;
        const { line } = steps[step];
        const loop = this.#course.loopAt(step);
        const callers = new Set(this.#course.stack(step).map((at) => steps[at].line));
        for (const [index, row] of this.#rows.entries()) {
            const own = index + 1;
            row.ariaCurrent = own === line ? "step" : null;
            row.classList.toggle("calling", own !== line && callers.has(own));
            row.classList.toggle("looping", !!loop && loop.first <= own && own <= loop.last);
        }
        if (line) reveal(this.#rows[line - 1], byId("listing"));
    }
}
