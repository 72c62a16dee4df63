// The Worker that runs a pasted solution, one job a message.
import { format } from "./console.js";
import { Process } from "./process.js";
import { compile, findFunction, lineOf } from "./program.js";
import { rememberGlobals, removeBrowserGlobals } from "./realm.js";

/** @import { Scope } from "./program.js" */

/**
 * @typedef {object} Job
 * @property {string} source
 * @property {string | null} functionName To call on each line of the input; null for a program.
 * @property {string} functionClass The class that has the function, or "".
 * @property {string | null} input Null to compile only.
 * @property {string | null} [inputFile] The name of a file that holds the input too.
 * @property {number} outputLimit
 *
 * @typedef {object} Outcome
 * @property {"exit" | "status" | "error" | "timeout" | "flood" | "syntax" | "unsupported" |
 *     "missing"} ending "missing" means that the function is.
 * @property {string} output
 * @property {string} errors
 * @property {number} milliseconds
 * @property {string} [detail] The error, the exit status, or the module that the page lacks.
 * @property {number} [line]
 * @property {boolean} [reusable] Whether the Worker is as good as new.
 */

const MOST_ERROR_TEXT = 20_000;

// Taken now, since the globals are about to become the solution's.
const now = performance.now.bind(performance);
const report = reportError.bind(globalThis);
let reportedLine = 0;
addEventListener("error", (event) => {
    event.preventDefault();
    reportedLine = event.lineno;
});

/**
 * A syntax error's stack has no line, but the browser knows it when reporting one.
 * @param {unknown} error
 */
function lineOfSyntaxError(error) {
    report(error);
    return reportedLine;
}

/** @param {Process} process @param {ReturnType<compile>} file @param {Job} job */
async function callFunction(process, file, { functionName, functionClass, input }) {
    /** @type {Scope} */
    let scope = () => undefined;
    try {
        await file.call(process.module.exports, (given) => (scope = given));
    } catch (error) {
        // The file's own tests may fail, read input or exit: that is no verdict.
        process.write("stderr", `(ignored ${String(error).split("\n")[0]})\n`);
    }
    const solve = findFunction(functionName ?? "", functionClass, scope, process.module.exports);
    if (!solve) return process.end("missing");
    for (const line of (input ?? "").split("\n").slice(0, -1))
        process.write("stdout", `${String(solve(line)).replaceAll("\n", "\\n")}\n`);
    return process.end("exit");
}

/** @param {Job} job @returns {Promise<Outcome>} */
async function perform(job) {
    const { source, functionName, input, inputFile, outputLimit } = job;
    const quiet = { output: "", errors: "", milliseconds: 0 };
    let file;
    try {
        file = compile(source, functionName !== null);
    } catch (error) {
        return {
            ...quiet,
            ending: "syntax",
            detail: String(error),
            line: lineOfSyntaxError(error),
        };
    }
    if (input === null) return { ...quiet, ending: "exit" };

    const start = now();
    const isMain = functionName === null;
    const files = inputFile ? { [inputFile]: input } : {};
    const process = new Process({ input: isMain ? input : "", files, outputLimit, isMain });
    await process.run(() =>
        isMain ? file.call(process.module.exports) : callFunction(process, file, job),
    );
    return {
        ending: process.ending ?? "exit",
        output: process.stdout.slice(0, outputLimit),
        errors: process.stderr.slice(0, MOST_ERROR_TEXT),
        milliseconds: Math.round(now() - start),
        detail: format(process.reason ?? "").slice(0, MOST_ERROR_TEXT),
        line: lineOf(process.reason),
    };
}

onmessage = ({ ports: [port] }) => {
    removeBrowserGlobals();
    const restoreGlobals = rememberGlobals(Process.sharedClasses);
    port.onmessage = async ({ data }) => {
        const outcome = await perform(data);
        port.postMessage({ ...outcome, reusable: restoreGlobals() });
    };
    port.postMessage("ready");
};
