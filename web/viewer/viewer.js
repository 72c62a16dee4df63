// Shows one step of a run at a time, and moves between steps.
import { byId, onClick, setAvailable } from "../page/dom.js";
import { setLabel } from "../page/texts.js";
import { describeStep } from "./caption.js";
import { Course } from "./course.js";
import { chooseTabStop, moveFocus, reveal } from "./focus.js";
import { Listing, splitLines } from "./listing.js";
import { Memory } from "./memory.js";
import { State } from "./state.js";
import { Streams } from "./streams.js";
import { Subscripts } from "./subscripts.js";
import { drawTimeline, showTime } from "./timeline.js";

/** @import { Data, Run } from "./data.js" */

const PLAY_INTERVAL = 350;
const FOCUS_GROUPS = "#listing, #output, .singles, .variable";

/** The buttons of the timeline, by id. @type {Record<string, (course: Course, from: number) => number | undefined>} */
const MOVES = {
    "previous-step": (course, from) => course.byStep(from, -1),
    "next-step": (course, from) => course.byStep(from, 1),
    "previous-turn": (course, from) => course.byTurn(from, -1),
    "next-turn": (course, from) => course.byTurn(from, 1),
    "previous-call": (course, from) => course.byCall(from, -1),
    "next-call": (course, from) => course.byCall(from, 1),
};

/** By the place of the key, so that they work whatever script is being typed. @type {Record<string, string>} */
const KEYS = {
    ArrowLeft: "previous-step",
    ArrowRight: "next-step",
    "Shift+ArrowLeft": "previous-turn",
    "Shift+ArrowRight": "next-turn",
    BracketLeft: "previous-call",
    BracketRight: "next-call",
    KeyW: "to-wrong",
    KeyP: "play",
    Backspace: "back",
};

export class Viewer {
    #step = 0;
    /** @type {number[]} The steps that jumps have left, for Back. */
    #trail = [];
    #timer = 0;
    #data;
    #course;
    #state;
    #listing;
    #streams;

    /** @param {Data} data @param {Run} run */
    constructor(data, run) {
        const [lines, memory] = [splitLines(data.source), new Memory(run)];
        this.#data = data;
        this.#course = new Course(run);
        this.#state = new State(this.#course, memory, new Subscripts(lines, memory));
        this.#listing = new Listing(lines, this.#course, memory.names);
        this.#streams = new Streams(data, run);
        const rows = [...byId("report").querySelectorAll("button")];
        drawTimeline(this.#course, rows.map((row) => Number(row.dataset.step)).filter(Boolean));
        byId("cut-note").hidden = !run.cut;
        byId("to-wrong").hidden = !run.wrong;
        byId("by-turn").hidden = this.#course.byTurn(0, 1) === undefined;
        byId("by-call").hidden = this.#course.byCall(0, 1) === undefined;
        this.#listen();
        this.show(run.wrong || this.#course.last);
    }

    /** Draws the present step again, if none is given. */
    show(step = this.#step, follows = true) {
        this.#step = step;
        const course = this.#course;
        const focused = document.activeElement;
        const { sections, facts } = this.#state.draw(step);
        byId("values").replaceChildren(...sections);
        byId("caption").replaceChildren(...describeStep(this.#data, course, step, facts));
        document.body.classList.toggle("at-wrong", step > 0 && step === course.run.wrong);
        this.#listing.show(step);
        this.#streams.show(step);
        showTime(course, step);
        for (const [id, move] of Object.entries(MOVES))
            setAvailable(byId(id), move(course, step) !== undefined);
        setAvailable(byId("to-wrong"), step !== course.run.wrong);
        setAvailable(byId("back"), this.#trail.length > 0);
        for (const row of byId("report").querySelectorAll("button"))
            row.ariaCurrent = String(step > 0 && Number(row.dataset.step) === step);
        for (const group of document.querySelectorAll(FOCUS_GROUPS)) chooseTabStop(group);
        if (follows) this.#revealChange();
        if (focused instanceof HTMLElement && !focused.isConnected) this.#focusAgain(focused);
    }

    #revealChange() {
        for (const box of byId("values").querySelectorAll(".sideways")) {
            const target = box.querySelector(".fresh, .named");
            if (target) reveal(target, box);
        }
        const values = byId("values");
        const target = values.querySelector(".cell.fresh") ?? values.querySelector(".named");
        if (target) for (const id of ["values", "state"]) reveal(target, byId(id));
    }

    /** The values were drawn anew, so the focus goes to the one in its place. @param {HTMLElement} old */
    #focusAgain({ dataset: { path } }) {
        const buttons = [...byId("values").querySelectorAll("button")];
        const same = buttons.find((button) => button.dataset.path === path);
        (same ?? byId("slider")).focus({ preventScroll: true });
    }

    /** @param {number | undefined} step */
    #go(step) {
        this.#pause();
        if (step !== undefined) this.show(step);
    }

    /** As #go, but Back returns from it. @param {number | undefined} step */
    #jump(step) {
        if (step !== undefined && step !== this.#step) this.#trail.push(this.#step);
        this.#go(step);
    }

    /** @param {boolean} playing */
    #showPlaying(playing) {
        setLabel(byId("play"), playing ? "pause" : "play");
        byId("play")
            .querySelector("use")
            ?.setAttribute("href", playing ? "#icon-pause" : "#icon-play");
        // A screen reader could not keep up.
        byId("caption").ariaLive = playing ? "off" : "polite";
    }

    #pause() {
        clearInterval(this.#timer);
        this.#timer = 0;
        this.#showPlaying(false);
    }

    /** It stops where things go wrong, and from there or from the end it starts over. */
    #play() {
        const stops = [this.#course.last, this.#course.run.wrong || this.#course.last];
        if (stops.includes(this.#step)) this.show(0);
        this.#showPlaying(true);
        this.#timer = setInterval(() => {
            this.show(this.#step + 1);
            if (stops.includes(this.#step)) this.#pause();
        }, PLAY_INTERVAL);
    }

    /** @param {MouseEvent} event */
    #onClick({ target, shiftKey, detail }) {
        const link =
            target instanceof Element && target.closest("[data-step], [data-line], [data-open]");
        if (!(link instanceof HTMLElement)) return;
        const { step, line, open } = link.dataset;
        // After a click with a mouse, the arrow keys should step, and not move among values.
        if (detail > 0) byId("slider").focus({ preventScroll: true });
        if (open) {
            if (!this.#state.opened.delete(open)) this.#state.opened.add(open);
            this.show(this.#step, false);
        } else if (step) this.#jump(Number(step));
        else this.#jump(this.#course.byLine(Number(line), this.#step, shiftKey ? -1 : 1));
    }

    /** Returns whether the key did anything. @param {KeyboardEvent} event */
    #onKey({ target, code, key, shiftKey }) {
        if (!(target instanceof HTMLElement)) return false;
        const group = target.closest(FOCUS_GROUPS);
        const movesWithin = group?.id === "listing" ? /Up|Down/.test(key) : group !== target;
        if (group && movesWithin && !shiftKey && moveFocus(target, group, key)) return true;
        const button = KEYS[(shiftKey ? "Shift+" : "") + code];
        if (target.role === "button" && (key === "Enter" || key === " ")) target.click();
        else if (key === "Home" || key === "End") this.#jump(key === "End" ? this.#course.last : 0);
        else if (button && !byId(button).hidden) byId(button).click();
        else return false;
        return true;
    }

    #listen() {
        for (const [id, move] of Object.entries(MOVES))
            onClick(id, () => this.#go(move(this.#course, this.#step)));
        onClick("to-wrong", () => this.#jump(this.#course.run.wrong));
        onClick("back", () => this.#go(this.#trail.pop()));
        onClick("play", () => (this.#timer ? this.#pause() : this.#play()));
        const slider = byId("slider", HTMLInputElement);
        slider.addEventListener("input", () => this.#go(slider.valueAsNumber));
        new ResizeObserver(() => this.#listing.show(this.#step)).observe(byId("listing"));
        addEventListener("click", (event) => this.#onClick(event));
        addEventListener("keydown", (event) => {
            const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
            if (!isBrowsers && this.#onKey(event)) event.preventDefault();
        });
    }
}
