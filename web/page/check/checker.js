// The "Check a solution" tab.
import {
    byId,
    download,
    element,
    numberIn,
    onClick,
    setAvailable,
    showText,
    toast,
} from "../dom.js";
import { Editor } from "../editor/editor.js";
import { recognise, tidied } from "../editor/recognise.js";
import { Judging } from "../run/judging.js";
import { NoVerdict } from "../run/no_verdict.js";
import { recall, remember } from "../storage.js";
import { text } from "../texts.js";
import { ModelSolution } from "./model.js";
import { reportCard } from "./report.js";
import { WholeRun } from "./whole_run.js";

/** @import { Progress, Puzzle, Report } from "../engine.js" */
/** @import { Language } from "../run/judging.js" */
/** @import { Stall } from "../run/stall.js" */

/** @typedef {{judging: Judging, typed: string, report: Report, wording: string}} Result */

/** @param {string | null} id @returns {id is Language} */
const runsHere = (id) => id === "python" || id === "javascript";

// Drawing the bar after every run would take as long as the runs.
const PROGRESS_TIME = 200;
let lastProgress = { label: "", time: 0 };

/** @param {Progress} progress */
function showProgress({ label, done, total }) {
    const time = performance.now();
    if (label === lastProgress.label && time < lastProgress.time + PROGRESS_TIME) return;
    lastProgress = { label, time };
    if (total) Object.assign(byId("progress"), { max: total, value: done });
    else byId("progress").removeAttribute("value");
    byId("progress-label").textContent = label;
}

export class Checker {
    #picker = byId("code-language", HTMLSelectElement);
    #timeLimit = byId("time-limit", HTMLInputElement);
    #model = new ModelSolution();
    #wholeRun = new WholeRun();
    #editor = new Editor(byId("code"), {
        changed: () => this.#showState(),
        submitted: () => this.#start(),
        pasted: (source) => this.#adopt(tidied(source)),
    });
    /** @type {Puzzle} */
    // @ts-expect-error: `show` comes before all else
    #puzzle;
    #puzzleIndex = -1;
    /** @type {Language} */
    #language = "python";
    /** @type {Judging | undefined} Set while a check runs. */
    #judging;
    /** @type {Map<string, Result>} The latest of each draft. */
    #results = new Map();
    #watch;

    /** @param {(input: string) => void} watch Plays a failing input. */
    constructor(watch) {
        this.#watch = watch;
        const chosen = recall("localStorage", "code-language");
        if (runsHere(chosen)) this.#language = chosen;
        onClick("run", () => this.#start());
        onClick("stop", () => {
            this.#setJudging();
            byId("report").replaceChildren();
        });
        onClick("undo-code", () => this.#editor.undo());
        onClick("redo-code", () => this.#editor.redo());
        onClick("show-model", () => this.#model.show(this.#puzzle, this.#language, "model"));
        onClick("starter", () => {
            // The button must never overwrite anyone's work.
            if (this.#editor.source.trim())
                return this.#model.show(this.#puzzle, this.#language, "starter");
            this.#editor.replace(this.#offer.starter);
            this.#editor.focus();
        });
        this.#picker.addEventListener("change", () => {
            if (runsHere(this.#picker.value)) this.#choose(this.#picker.value);
        });
    }

    get #offer() {
        return this.#puzzle.languages[this.#language];
    }

    get #key() {
        return `${this.#puzzleIndex} ${this.#language}`;
    }

    /** Also call this when the page's language has changed. @param {Puzzle} puzzle @param {number} index */
    show(puzzle, index) {
        const isAnother = index !== this.#puzzleIndex;
        this.#puzzle = puzzle;
        this.#puzzleIndex = index;
        const name = puzzle.functionName;
        byId("code-help").textContent = name
            ? text("pasteFunction", { name })
            : text("pasteProgram");
        if (isAnother) this.#choose(this.#language);
        else if (!this.#judging) this.#showResult();
    }

    /** @param {Language} language */
    #choose(language) {
        if (this.#judging) toast(text("checkStopped"));
        this.#setJudging();
        this.#picker.value = this.#language = language;
        remember("localStorage", "code-language", language);
        this.#timeLimit.valueAsNumber = this.#offer.timeLimit / 1000;
        this.#editor.open(this.#puzzle.name, language);
        this.#showResult();
    }

    /** Puts a whole source in the box of its own language. @param {string} source */
    #adopt(source) {
        const language = recognise(source, this.#language);
        if (language !== this.#language && runsHere(language)) {
            this.#choose(language);
            const replaces = this.#editor.source.trim() && this.#editor.source !== source;
            const chosen = text("languageChosen", { language: this.#offer.title });
            toast(replaces ? `${chosen} ${text("draftReplaced")}` : chosen);
        }
        this.#editor.replace(source);
        if (!runsHere(language)) this.#showForeign(language);
        return true;
    }

    /** @param {string} id Of a language that the page cannot run. */
    #showForeign(id) {
        const offer = this.#puzzle.languages[id];
        if (!offer) return this.#showNotice(text(id === "typescript" ? id : "otherLanguage"));
        const name = `solution.${offer.extension}`;
        const save = element("button", text("saveCode", { name }));
        save.onclick = () => download(name, "text/plain", tidied(this.#editor.source));
        const command = element("pre", `topple check ${this.#puzzle.name} ${name}`);
        return this.#showNotice(text("foreignCode", { language: offer.title }), command, save);
    }

    /** @param {string} message @param {Node[]} more */
    #showNotice(message, ...more) {
        this.#showCard(element("div.report.undecided", element("p", message), ...more));
    }

    /** @param {HTMLElement} card */
    #showCard(card) {
        byId("report").replaceChildren(card);
        byId("report").scrollTo(0, 0);
        this.#showState();
    }

    #showState() {
        const { source, canUndo, canRedo } = this.#editor;
        const isStale = this.#results.get(this.#key)?.typed !== source;
        const hasVerdict = byId("report").querySelector(".code") !== null;
        byId("starter").textContent = text(source.trim() ? "starterCode" : "starter");
        // Both stay while either has a use, so that a second tap cannot land on another button.
        for (const [id, hasUse] of Object.entries({ "undo-code": canUndo, "redo-code": canRedo })) {
            byId(id).hidden = !canUndo && !canRedo;
            setAvailable(byId(id), hasUse);
        }
        byId("report").classList.toggle("stale", isStale && hasVerdict);
        showText(byId("stale-note"), isStale && hasVerdict ? text("outOfDate") : "");
    }

    async #showResult() {
        const result = this.#results.get(this.#key);
        if (!result) byId("report").replaceChildren();
        else if (result.wording !== document.documentElement.lang)
            await this.#follow(result.judging, result.typed);
        else {
            const mark = (/** @type {number} */ line) => {
                if (this.#editor.source === result.typed) this.#editor.mark(line);
            };
            const visit = (/** @type {number} */ line) => {
                mark(line);
                byId("code").scrollIntoView({ block: "nearest" });
            };
            const view = (/** @type {string} */ page) => this.#wholeRun.show(page);
            this.#showCard(reportCard(result.report, { watch: this.#watch, view, mark: visit }));
            mark(result.report.line ?? 0);
        }
        this.#showState();
    }

    /**
     * Stops the check that is running, if any, in favour of `judging`.
     * @param {Judging} [judging]
     */
    #setJudging(judging) {
        this.#judging?.stop();
        this.#judging = judging;
        if (document.activeElement === byId("stop")) byId("run").focus();
        for (const id of ["stop", "working"]) byId(id).hidden = !judging;
        byId("limit-picker").hidden = !!judging;
        byId("check").setAttribute("aria-busy", String(!!judging));
    }

    /** @param {Stall} [stall] */
    #showStall(stall) {
        if (!stall) {
            byId("report").replaceChildren();
            return this.#editor.mark(0);
        }
        const { input, line } = stall;
        const words = line ? text("stalledAt", { line }) : text("stalled");
        this.#showNotice(words, element("pre", input.trimEnd()));
        this.#editor.mark(line);
        byId("report").scrollIntoView({ block: "nearest" });
    }

    /** @param {Judging} judging @param {string} typed What the editor held when it began. */
    async #follow(judging, typed) {
        const wording = document.documentElement.lang;
        this.#setJudging(judging);
        showProgress({ label: "", done: 0, total: 0 });
        try {
            const report = await judging.report();
            this.#results.set(this.#key, { judging, typed, report, wording });
        } catch (error) {
            const reason = String(error);
            this.#showNotice(
                error instanceof NoVerdict ? error.message : text("failed", { reason }),
            );
            return;
        } finally {
            this.#setJudging();
        }
        await this.#showResult();
    }

    async #start() {
        const source = tidied(this.#editor.source);
        if (source.trim() === "") {
            toast(text("pasteHere"));
            return this.#editor.focus();
        }
        if (source === this.#judging?.solution.source) return;
        const recognised = recognise(source, this.#language);
        if (!runsHere(recognised)) {
            this.#setJudging();
            this.#showForeign(recognised);
        } else {
            if (recognised !== this.#language) this.#adopt(source);
            await this.#check(source);
        }
        byId("report").scrollIntoView({ block: "nearest" });
    }

    /** @param {string} source */
    #check(source) {
        const timeLimit = numberIn(this.#timeLimit, this.#offer.timeLimit / 1000) * 1000;
        const judging = new Judging(
            { puzzle: this.#puzzleIndex, language: this.#language, source, timeLimit },
            { progressed: showProgress, stalled: (stall) => this.#showStall(stall) },
        );
        this.#results.delete(this.#key);
        this.#editor.mark(0);
        this.#showResult();
        return this.#follow(judging, this.#editor.source);
    }
}
