// The page's side of the Worker that holds the C core. The functions are those of web/core.

/** @import { Argument } from "../engine/worker.js" */
/** @import { Program, Run } from "../sandbox/protocol.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {string} title
 * @property {string} origin
 * @property {string[]} numbers
 * @property {{kind: "h3" | "p" | "li", text: string}[]} statement
 * @property {{input: string, output: string}[]} samples
 * @property {number} randomSize
 * @property {boolean} hasShortValues Whether each value is one character, so that they may touch.
 * @property {boolean} playable
 * @property {string | null} functionName
 * @property {Record<string, Offer>} languages By id.
 *
 * @typedef {object} Offer What there is for one puzzle in one language.
 * @property {string} title
 * @property {string} extension
 * @property {string} starter
 * @property {string} model
 * @property {number} timeLimit Milliseconds.
 *
 * @typedef {object} Catalogue
 * @property {Puzzle[]} puzzles
 * @property {Record<string, string>} texts
 * @property {number} storyboardSteps The most that one holds.
 * @property {string} lightStyle
 * @property {string} darkStyle
 *
 * @typedef {{line: number, column: number, text: string}} InputError
 * @typedef {{error: InputError} | {error?: undefined, answer: string, answerIsCut: boolean,
 *     instances: number, ambiguous: boolean}} Reading
 *
 * @typedef {{svg: string, sentence: string}} Scene
 * @typedef {Scene & {score: string, action: string | null, actionClick: number, frames: number,
 *     undoClick: number, canUndo: boolean, countsDoubleClicks: boolean,
 *     mistake: boolean, finished: boolean}} GameView
 *
 * @typedef {{program: Program}} Form
 * @typedef {{run?: Run & {remedied?: string}, label: string, done: number, total: number}} Progress
 *
 * @typedef {object} Report The members of `topple check --json`, of which the page needs few.
 * @property {string} html The report for people.
 * @property {string} [viewer] The page that shows the whole run.
 * @property {string} verdict
 * @property {string} [input]
 * @property {number | null} [line]
 */

const worker = new Worker(URL.createObjectURL(new Blob([ENGINE_SCRIPT])));
worker.postMessage(PACKED_CORE);

/** @type {{resolve: (result: any) => void, reject: (error: Error) => void}[]} */
const waiting = [];

/** @param {MessageEvent} event */
worker.onmessage = ({ data }) => {
    const call = waiting.shift();
    if (data.failure) call?.reject(new Error(data.failure));
    else call?.resolve(data.result);
};

/** @type {(name: string, raw?: boolean) => (...values: Argument[]) => Promise<any>} */
const remote =
    (name, raw = false) =>
    (...values) =>
        new Promise((resolve, reject) => {
            waiting.push({ resolve, reject });
            worker.postMessage({ name, values, raw });
        });

/** @param {string | Uint8Array} content */
export const bytesOf = (content) =>
    typeof content === "string" ? new TextEncoder().encode(content) : content;

/** @typedef {Promise<Uint8Array<ArrayBuffer>>} Bytes */

export const engine = {
    /**
     * Also sets the language of all later replies.
     * @type {(korean: boolean) => Promise<Catalogue>}
     */
    describe: remote("describe"),
    /** @type {(puzzle: number, size: number, seed: number) => Bytes} */
    generate: remote("generate", true),
    /** @type {(puzzle: number, input: Uint8Array) => Promise<Reading>} */
    read: remote("read"),
    /** @type {() => Bytes} */
    answer: remote("answer", true),

    /**
     * @type {(instance: number, width: number, height: number) =>
     *     Promise<Scene & {steps: number, answer: string}>}
     */
    choose: remote("choose"),
    /** @type {(index: number, width: number, height: number) => Promise<Scene>} */
    step: remote("step"),
    /** @type {(index: number) => Bytes} */
    picture: remote("picture", true),
    /** Steps count from 1 here. @type {(first: number, last: number) => Bytes} */
    storyboard: remote("storyboard", true),
    /**
     * @type {(clicks: Uint32Array, hint: boolean, frame: number, width: number, height: number) =>
     *     Promise<GameView>}
     */
    play: remote("play"),

    /** @type {(puzzle: number, language: string, source: string) => Promise<Form>} */
    inspect: remote("inspect"),
    /** @type {(timeLimit: number) => Promise<Progress>} */
    startCheck: remote("start_check"),
    /**
     * @type {(ending: string, output: Uint8Array, errors: string, status: number,
     *     milliseconds: number) => Promise<Progress>}
     */
    record: remote("record"),
    /** Or another form to judge first. @type {() => Promise<Report | Form>} */
    finishCheck: remote("finish_check"),
    /** Times the device. @type {(milliseconds: number) => Promise<number>} */
    exercise: remote("exercise"),
    /** For a syntax error. @type {(errors: string, note: string) => Promise<Report>} */
    refuseCheck: remote("refuse_check"),
};
