// The URL fragment. People keep these links, so every version must open in every later release:
// see docs/playground.md, and src/cli/play.c, which writes them too.

const VERSION = 1;

// Firefox refuses addresses over 1 MiB.
const LONGEST_FRAGMENT = 1_000_000;

/** @typedef {"watch" | "play" | "check"} Mode */
/** @type {Mode[]} */
export const MODES = ["watch", "play", "check"];

/**
 * @typedef {object} Place Steps and instances count from 0 here, and from 1 in the fragment.
 * @property {string | null} puzzle
 * @property {string | null} input
 * @property {number} instance
 * @property {number} step
 * @property {Mode} mode
 */

/**
 * @param {string} fragment With or without its "#".
 * @returns {Place & {language: string | null, isNewer: boolean}}
 */
export function readLink(fragment) {
    const fields = new URLSearchParams(fragment.replace(/^#/, ""));
    /** @param {string} name */
    const index = (name) => Math.max(0, Math.floor(Number(fields.get(name))) - 1 || 0);
    return {
        puzzle: fields.get("puzzle"),
        input: fields.get("input"),
        instance: index("instance"),
        step: index("step"),
        mode: MODES.find((mode) => mode === fields.get("mode")) ?? "watch",
        language: fields.get("lang"),
        isNewer: Number(fields.get("v")) > VERSION,
    };
}

/**
 * @param {Place} place
 * @returns {{fragment: string, hasInput: boolean}} An input that does not fit is left out.
 */
export function writeLink({ puzzle, input, instance, step, mode }) {
    const fields = new URLSearchParams({ v: String(VERSION), puzzle: puzzle ?? "" });
    if (mode !== "watch") fields.set("mode", mode);
    const withoutInput = { fragment: `#${fields}`, hasInput: false };
    if (input === null || input.length > LONGEST_FRAGMENT) return withoutInput;

    fields.set("input", input);
    if (instance > 0) fields.set("instance", String(instance + 1));
    // Always last: chat programs drop the dots from the end of a link.
    fields.set("step", String(step + 1));
    const fragment = `#${fields}`;
    return fragment.length > LONGEST_FRAGMENT ? withoutInput : { fragment, hasInput: true };
}
