// Runs a pasted solution away from the page: in a Worker, inside a frame that has no origin.
// Removing the frame ends the Worker, whatever it is doing.
import { unpack } from "../../engine/packed.js";
import { QUIET_EXIT } from "../../sandbox/protocol.js";
import { text } from "../texts.js";
import { loadPython } from "./python.js";

/** @import { Outcome, Program, Run } from "../../sandbox/protocol.js" */
/** @import { Progress } from "../engine.js" */

/**
 * @typedef {object} Listener
 * @property {(progress: Progress) => void} progressed
 * @property {(line: number) => void} stalled
 */

const START_TIME = 120_000;
// A Worker ends most runs by itself. Python is given longer for that, since it is slow to replace.
const GRACE = { javascript: 200, python: 1000 };

export class Sandbox {
    /** @type {Listener | undefined} */
    listener;
    /** @type {{frame: HTMLIFrameElement, port: MessagePort} | undefined} */
    #running;
    /** @type {Program | undefined} */
    #program;
    #isBusy = false;
    #stops = 0;
    #timer = 0;
    #language;

    /** @param {"javascript" | "python"} language */
    constructor(language) {
        this.#language = language;
    }

    /**
     * Never settles once the sandbox has been stopped.
     * @param {MessagePort} port @param {number} milliseconds
     * @returns {Promise<Outcome | undefined>} Undefined if none comes in time.
     */
    async #receive(port, milliseconds) {
        this.#isBusy = true;
        /** @type {Outcome & {failure?: string} | undefined} */
        const outcome = await new Promise((resolve) => {
            this.#timer = setTimeout(resolve, milliseconds);
            port.onmessage = ({ data }) =>
                "stalledAt" in data ? this.listener?.stalled(data.stalledAt) : resolve(data);
        });
        clearTimeout(this.#timer);
        this.#isBusy = false;
        if (!outcome?.reusable) this.#remove();
        if (outcome?.failure) throw new Error(outcome.failure);
        return outcome;
    }

    /** @param {MessagePort} port */
    async #expect(port) {
        const outcome = await this.#receive(port, START_TIME);
        if (!outcome) throw new Error("the Worker did not start");
        return outcome;
    }

    async #fetchRuntime() {
        if (this.#language !== "python") return null;
        const stops = this.#stops;
        const runtime = await loadPython((done, total) => {
            if (stops === this.#stops)
                this.listener?.progressed({ label: text("loadingPython"), done, total });
        });
        if (stops !== this.#stops) await new Promise(() => {});
        this.listener?.progressed({ label: text("startingPython"), done: 0, total: 0 });
        return runtime;
    }

    async #start() {
        const message = {
            script: await unpack(PACKED_WORKERS[this.#language]).text(),
            runtime: await this.#fetchRuntime(),
        };
        const { port1: port, port2 } = new MessageChannel();
        const frame = document.createElement("iframe");
        frame.hidden = true;
        frame.sandbox.add("allow-scripts");
        frame.srcdoc = FRAME_DOCUMENT;
        frame.onload = () => frame.contentWindow?.postMessage(message, "*", [port2]);
        document.body.append(frame);
        this.#running = { frame, port };
        await this.#expect(port);
        return port;
    }

    /** A syntax error is told as a crash. @param {Program} program */
    async load(program) {
        this.#program = program;
        const port = this.#running?.port ?? (await this.#start());
        port.postMessage(program);
        return this.#expect(port);
    }

    /** @param {Run} run @param {() => void} started @returns {Promise<Outcome>} */
    async run(run, started = () => {}) {
        if (!this.#running && this.#program) await this.load(this.#program);
        const { milliseconds } = run;
        const port = this.#running?.port;
        port?.postMessage(run);
        started();
        const outcome = port && (await this.#receive(port, milliseconds + GRACE[this.#language]));
        return outcome ?? { ...QUIET_EXIT, ending: "timeout", milliseconds };
    }

    #remove() {
        this.#running?.port.close();
        this.#running?.frame.remove();
        this.#running = undefined;
    }

    /** Ends whatever runs. An idle Python is kept for the next check. */
    stop() {
        if (this.#isBusy || this.#language !== "python") this.#remove();
        clearTimeout(this.#timer);
        this.#isBusy = false;
        this.#stops++;
    }
}
