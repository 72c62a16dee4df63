// Checks a pasted solution: the core's judge hands out inputs, and the sandbox runs them.
import { byId, numberIn, onClick, toast } from "./dom.js";
import { bytesOf, engine } from "./engine.js";
import { showReport } from "./report.js";
import { Sandbox } from "./sandbox.js";
import { recall, remember } from "./storage.js";
import { text } from "./texts.js";

/** @import { Outcome } from "../sandbox/worker.js" */
/** @import { Progress, Puzzle, Report } from "./engine.js" */

const COMPILE_TIME = 20_000;

/** How a run went wrong, in words, with the line that it blames. @param {Outcome} outcome @param {string} source */
function faultOf({ ending, detail = "", line }, source) {
    if (ending === "status") return text("exitStatus", { status: detail });
    if (ending === "unsupported") return text("unsupportedModule", { name: detail });
    if (ending !== "error" && ending !== "syntax") return "";
    if (!line) return detail;
    // A bracket that was left open shows only past the last line.
    const lines = source.trimEnd().split("\n").slice(0, line);
    const blame = text("errorAtLine", { error: detail, line: String(lines.length) });
    return `${blame}\n${lines.at(-1)?.trim().slice(0, 200)}`;
}

export class Checker {
    #code = byId("code", HTMLTextAreaElement);
    #timeLimit = byId("time-limit", HTMLInputElement);
    /** @type {{puzzle: Puzzle, index: number} | undefined} */
    #subject;
    /** @type {Sandbox | undefined} Set while a check runs. */
    #sandbox;
    #watch;

    /** @param {(input: string) => void} watch Plays a failing input. */
    constructor(watch) {
        this.#watch = watch;
        onClick("run", () => (this.#sandbox ? this.#stop() : this.#start()));
        onClick("starter", () => {
            this.#code.value = this.#subject?.puzzle.starter ?? "";
            this.#edited();
            this.#code.focus();
        });
        this.#code.addEventListener("input", () => this.#edited());
    }

    /** @param {Puzzle} puzzle @param {number} index */
    show(puzzle, index) {
        if (index !== this.#subject?.index) {
            this.#code.value = recall("sessionStorage", `code.${puzzle.name}`) ?? "";
            this.#timeLimit.valueAsNumber = puzzle.timeLimit / 1000;
        }
        this.#subject = { puzzle, index };
        const name = puzzle.functionName;
        byId("code-help").textContent = name
            ? text("pasteFunction", { name })
            : text("pasteProgram");
        byId("report").replaceChildren();
        this.#edited();
        this.#stop();
    }

    #edited() {
        remember("sessionStorage", `code.${this.#subject?.puzzle.name}`, this.#code.value);
        // The button must never overwrite anyone's work.
        byId("starter").hidden = this.#code.value.trim() !== "" || !this.#subject?.puzzle.starter;
    }

    /** @param {Sandbox | undefined} sandbox */
    #setSandbox(sandbox) {
        this.#sandbox = sandbox;
        byId("run").textContent = text(sandbox ? "stop" : "check");
        byId("working").hidden = !sandbox;
        byId("report").setAttribute("aria-busy", String(Boolean(sandbox)));
    }

    #stop() {
        this.#sandbox?.stop();
        this.#setSandbox(undefined);
    }

    async #start() {
        if (!this.#subject) return;
        if (this.#code.value.trim() === "") {
            toast(text("pasteHere"));
            this.#code.focus();
            return;
        }
        const sandbox = new Sandbox();
        this.#setSandbox(sandbox);
        byId("report").replaceChildren();
        this.#showProgress({ label: "", done: 0, total: 1 });
        try {
            const report = await this.#judge(sandbox, this.#subject.index, this.#code.value);
            if (report && this.#sandbox === sandbox) showReport(report, this.#watch);
        } finally {
            if (this.#sandbox === sandbox) this.#stop();
        }
    }

    /** @param {Progress} progress */
    #showProgress({ label, done, total }) {
        Object.assign(byId("progress"), { max: total || 1, value: done });
        byId("progress-label").textContent = label;
    }

    /**
     * @param {Sandbox} sandbox @param {number} index Of the puzzle. @param {string} source
     * @returns {Promise<Report | undefined>} Nothing if the check was stopped.
     */
    async #judge(sandbox, index, source) {
        const stopped = () => this.#sandbox !== sandbox;
        const form = await engine.inspect(index, source);
        if (stopped()) return undefined;
        const job = { source, ...form, input: null, outputLimit: 0 };
        const compiled = await sandbox.run(job, COMPILE_TIME);
        if (stopped()) return undefined;
        if (compiled.ending !== "exit") return engine.refuseCheck(faultOf(compiled, source));

        const timeLimit = numberIn(this.#timeLimit) * 1000;
        let progress = await engine.startCheck(timeLimit);
        while (progress.trial && !stopped()) {
            this.#showProgress(progress);
            const outcome = await sandbox.run(
                { ...job, ...progress.trial },
                progress.trial.milliseconds,
            );
            if (stopped()) return undefined;
            const { ending, output, errors, milliseconds } = outcome;
            const fault = faultOf(outcome, source);
            if (ending === "unsupported") return engine.refuseCheck(fault);
            if (ending === "missing")
                return engine.refuseCheck(text("noFunction", { name: form.functionName ?? "" }));
            progress = await engine.record(
                ending,
                bytesOf(output),
                bytesOf(errors),
                fault,
                milliseconds,
            );
        }
        return stopped() ? undefined : engine.finishCheck();
    }
}
