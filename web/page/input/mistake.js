// Shows where the input is wrong, and leads there.
import { byId, showText } from "../dom.js";
import { text } from "../texts.js";

/** @import { InputError } from "../engine.js" */

// Of a long line, this many characters show on each side of the mistake.
const CONTEXT = 16;

/**
 * The offset of a place. The core counts characters, and no byte order mark.
 * @param {string} input @param {InputError} error
 */
function offsetOf(input, { line, column }) {
    const lines = input.split("\n", line);
    if (lines.length < line) return input.length;
    const skipped = column - 1 + Number(line === 1 && input.startsWith("\ufeff"));
    const before = [...(lines.pop() ?? "").slice(0, 2 * skipped)].slice(0, skipped).join("");
    return [...lines, before].join("\n").length;
}

/**
 * What is to be typed over: nothing at a line's end, a whole faulty number, or one character as
 * people see it.
 * @param {string} input @param {number} at @param {boolean} hasShortValues
 * @returns {[number, number]}
 */
function extentOf(input, at, hasShortValues) {
    const rest = input.slice(at, at + 200).split(/[\r\n]/)[0];
    const word = hasShortValues ? null : rest.match(/^[^\s,;[\]]+/);
    if (word) {
        const start = input.slice(Math.max(0, at - 200), at).match(/[^\s,;[\]]*$/)?.[0] ?? "";
        return [at - start.length, at + word[0].length];
    }
    const [first] = new Intl.Segmenter().segment(rest);
    return [at, at + (first?.segment.length ?? 0)];
}

/** A text box does not scroll to a selection by itself. @param {HTMLTextAreaElement} box */
function scrollToSelection(box) {
    const copy = /** @type {HTMLTextAreaElement} */ (box.cloneNode());
    copy.value = box.value.slice(0, box.selectionEnd);
    Object.assign(copy.style, { minHeight: 0, height: 0, overflowY: "scroll" });
    box.after(copy);
    const depth = copy.scrollHeight;
    copy.remove();
    box.scrollTop = depth - box.clientHeight * 0.75;
}

/** @param {HTMLTextAreaElement} box @param {InputError} error @param {boolean} hasShortValues */
export function goToMistake(box, error, hasShortValues) {
    box.focus();
    box.setSelectionRange(...extentOf(box.value, offsetOf(box.value, error), hasShortValues));
    scrollToSelection(box);
}

/** The core quotes only short lines. @param {string} input @param {InputError} error */
function excerptOfLongLine(input, error) {
    const at = offsetOf(input, error);
    const before = input.slice(Math.max(0, at - CONTEXT), at).replace(/^[^]*\n/, "");
    const [after] = input.slice(at, at + CONTEXT).split(/[\r\n]/);
    const start = (before.length === CONTEXT ? "…" : "") + before;
    const line = start + after + (after.length === CONTEXT ? "…" : "");
    return line.trim() && `${line.replaceAll("\t", " ")}\n${" ".repeat(start.length)}^`;
}

/** @param {InputError | undefined} error @param {() => string} input */
export function showMistake(error, input) {
    byId("input").setAttribute("aria-invalid", String(Boolean(error)));
    byId("input-error").hidden = !error;
    // The command's own words: "NAME:LINE:COLUMN: message", then perhaps the line and a caret.
    const [message, ...excerpt] = (error?.text ?? "").trimEnd().split("\n");
    showText(byId("error-place"), error && text("place", error));
    showText(byId("error-message"), message.replace(/^\S+ /, ""));
    showText(
        byId("error-line"),
        error && (excerpt.join("\n") || excerptOfLongLine(input(), error)),
    );
}
