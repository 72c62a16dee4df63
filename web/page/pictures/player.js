// Plays the story of the instance on show.
import { byId, download, onClick, setAvailable, toast } from "../dom.js";
import { engine } from "../engine.js";
import { latest } from "../latest.js";
import { Stage } from "./stage.js";
import { setLabel, text } from "../texts.js";

// Milliseconds at normal speed.
const LEAST_STEP_TIME = 1800;
const WORD_TIME = 330;
const MOVE_TIME = 600;
const SCRUB_TIME = 150;

/** Tells files with different contents apart by name. @param {Uint8Array} bytes */
const fingerprint = (bytes) =>
    (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 0) >>> 0).toString(36);

export class Player {
    step = 0;
    /** The start of a downloaded file's name. */
    name = "";
    storyboardSteps = 0;

    /** 0 while the core has no story open. */
    #steps = 0;
    #playing = false;
    #timer = 0;
    #moveTime = 0;
    #stage = new Stage("story", () => this.#draw());
    #scrubber = byId("scrubber", HTMLInputElement);
    #speed = byId("speed", HTMLSelectElement);
    #sentence = byId("story-sentence");
    #moved;

    /** @param {() => void} moved Hears of each change of step. */
    constructor(moved) {
        this.#moved = moved;
        onClick("toggle", () => this.toggle());
        onClick("to-first", () => this.seek(0));
        onClick("to-previous", () => this.seek(this.step - 1));
        onClick("to-next", () => this.seek(this.step + 1));
        onClick("to-last", () => this.seek(Infinity));
        onClick("save-picture", () => this.#save(`step-${this.step + 1}`, engine.picture));
        onClick("save-story", () => this.#saveStory());
        this.#scrubber.addEventListener("input", () =>
            this.seek(this.#scrubber.valueAsNumber - 1, SCRUB_TIME),
        );
    }

    /** Call this before the core's story is closed. */
    close() {
        this.pause();
        this.#steps = 0;
    }

    get room() {
        return this.#stage.room;
    }

    /** Brings the picture on to the screen. */
    reveal() {
        this.#stage.reveal();
    }

    /** Forgets the picture, which was another puzzle's. */
    clear() {
        this.#stage.show("", 0);
    }

    /** Shows `this.step` of the story that the core has just opened. @param {number} steps */
    open(steps) {
        this.#steps = steps;
        byId("transport", HTMLFieldSetElement).disabled = false;
        this.#scrubber.max = String(steps);
        this.pause();
        return this.#go(this.step, 0);
    }

    /** @param {string} reason Why there is no story. @param {string} [svg] To show instead. */
    refuse(reason, svg) {
        byId("transport", HTMLFieldSetElement).disabled = true;
        byId("step-count").textContent = "";
        if (svg) this.#stage.show(svg, 0);
        else this.#stage.setStale(true);
        this.#sentence.textContent = reason;
    }

    /** @param {number} step */
    async seek(step, moveTime = MOVE_TIME) {
        this.pause();
        this.#stage.reveal();
        await this.#go(step, moveTime);
    }

    toggle() {
        if (this.#playing) this.pause();
        else this.play(this.step === this.#steps - 1 ? 0 : this.step + 1);
    }

    /** @param {number} step */
    async play(step) {
        if (this.#steps === 0) return;
        if (!this.#playing) this.#stage.reveal();
        this.#setPlaying(true);
        await this.#go(step, MOVE_TIME);
        clearTimeout(this.#timer);
        if (this.step === this.#steps - 1) this.pause();
        if (!this.#playing) return;
        const words = (this.#sentence.textContent ?? "").split(/\s+/).length;
        const wait = Math.max(LEAST_STEP_TIME, words * WORD_TIME) / Number(this.#speed.value);
        this.#timer = setTimeout(() => this.play(this.step + 1), wait);
    }

    pause() {
        clearTimeout(this.#timer);
        this.#setPlaying(false);
    }

    /** @param {boolean} playing */
    #setPlaying(playing) {
        this.#playing = playing;
        setLabel(byId("toggle"), playing ? "pause" : "play");
        byId("toggle")
            .querySelector("use")
            ?.setAttribute("href", playing ? "#icon-pause" : "#icon-play");
    }

    /** @param {number} step @param {number} moveTime */
    async #go(step, moveTime) {
        if (this.#steps === 0) return;
        this.step = Math.min(Math.max(step, 0), this.#steps - 1);
        this.#moveTime = moveTime / Number(this.#speed.value);
        this.#scrubber.valueAsNumber = this.step + 1;
        this.#moved();
        await this.#draw();
    }

    #draw = latest(async () => {
        const [step, steps] = [this.step, this.#steps];
        if (steps === 0) return;
        const { svg, sentence } = await engine.step(step, ...this.#stage.room);
        if (this.#steps === 0) return;
        this.#stage.show(svg, this.#moveTime);
        this.#sentence.textContent = sentence;
        this.#showPosition(step, steps);
    });

    /** @param {number} step @param {number} steps */
    #showPosition(step, steps) {
        const position = text("stepOf", { step: step + 1, steps });
        byId("step-count").textContent = position;
        this.#scrubber.setAttribute("aria-valuetext", position);
        this.#scrubber.style.setProperty("--filled", `${(100 * step) / (steps - 1 || 1)}%`);
        for (const id of ["to-first", "to-previous"]) setAvailable(byId(id), step > 0);
        for (const id of ["to-next", "to-last"]) setAvailable(byId(id), step < steps - 1);
    }

    /** A story that is too long for one file comes in parts: this is the one with the step on show. */
    async #saveStory() {
        const steps = this.#steps;
        const first = this.step - (this.step % this.storyboardSteps) + 1;
        const last = Math.min(first + this.storyboardSteps - 1, steps);
        const isWhole = last - first + 1 === steps;
        const part = isWhole ? "story" : `steps-${first}-${last}`;
        await this.#save(part, () => engine.storyboard(first, last));
        if (!isWhole) toast(text("storyInParts", { first, last, steps }));
    }

    /** @param {string} part @param {(step: number) => Promise<Uint8Array<ArrayBuffer>>} paint */
    async #save(part, paint) {
        if (this.#steps === 0) return;
        const svg = await paint(this.step);
        download(`${this.name}-${part}-${fingerprint(svg)}.svg`, "image/svg+xml", svg);
    }
}
