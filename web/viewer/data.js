// What the viewer is given. src/report/viewer.c writes it, and src/steps/run_json.c the run in it.
import { byId } from "../page/dom.js";

/**
 * @typedef {string | number | null} Value The text to show, the number of an object, or not known.
 *
 * @typedef {object} Change A splice of one object's items.
 * @property {number} object
 * @property {number} at
 * @property {number} removed
 * @property {number} length The object's true length, of which not all may have been watched.
 * @property {[value: Value, writer: number, key?: Value, count?: number][]} items
 *
 * @typedef {object} Step One run of one statement.
 * @property {number} line
 * @property {number} call
 * @property {number} [resumes] The step whose statement it goes on with, after a call.
 * @property {boolean} [gap] It stands for steps that were not recorded.
 * @property {string} [printed]
 * @property {string} [test] How its condition came out.
 * @property {[object: number, index: number][]} [wrote] What it assigned, changed or not.
 * @property {Change[]} [changes]
 *
 * @typedef {"frame" | "array" | "tuple" | "queue" | "stack" | "heap" | "set" | "map" | "text" |
 *     "object"} Kind
 *
 * @typedef {object} Run
 * @property {Step[]} steps The first only sets the start.
 * @property {{function: string, caller: number, frame: number}[]} calls
 * @property {{kind: Kind, type: string}[]} objects The first holds the globals.
 * @property {[first: number, last: number][]} loops
 * @property {number} wrong The step where it goes wrong, or 0.
 * @property {boolean} cut Whether some of it was not recorded.
 *
 * @typedef {object} Excerpt The start of a text, in three parts around its first wrong token.
 * @property {string} before
 * @property {string} token
 * @property {string} after
 * @property {number} omitted Bytes.
 *
 * @typedef {[kind: "word" | "string" | "mark" | "comment", text: string]} Lexeme
 *
 * @typedef {object} Data
 * @property {Record<string, string>} texts
 * @property {Run} [run] Without it, only the texts are there.
 * @property {Lexeme[]} source All of it: white space counts as comment.
 * @property {Excerpt} input
 * @property {Excerpt} [expected]
 * @property {Excerpt} actual
 * @property {boolean} isFunction
 * @property {string} finding What goes wrong at the wrong step.
 */

/** @returns {Data} */
export const readData = () => JSON.parse(byId("data").textContent ?? "");

/** Spells out characters that could hide or reorder text, as the report does. @param {string} raw */
export const visible = (raw) =>
    raw.replaceAll("\r\n", "\n").replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => {
        const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
        return `\\u${code.padStart(4, "0")}`;
    });
