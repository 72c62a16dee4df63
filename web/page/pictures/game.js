// "Play it yourself". The page keeps only the clicks; the core works out what they lead to.
import { byId, isUndoKey, onClick, setAvailable, showText } from "../dom.js";
import { engine } from "../engine.js";
import { latest } from "../latest.js";
import { Stage } from "./stage.js";

/** @import { GameView } from "../engine.js" */

const MOVE_TIME = 450;
const FRAME_TIME = 550;
const LAST_FRAME = 2 ** 31 - 1;

/** @type {Record<string, number | undefined>} */
const FOCUS_KEYS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Game {
    /** @type {number[]} */
    #clicks = [];
    #isOpen = false;
    #hint = false;
    #frame = LAST_FRAME;
    #timer = 0;
    #moveTime = 0;
    /** @type {GameView | undefined} */
    #view;
    #stage = new Stage("game", () => this.#draw());
    #sentence = byId("game-sentence");

    constructor() {
        onClick("undo", () => this.#click(this.#view?.undoClick));
        onClick("restart", () => this.#show([]));
        onClick("hint", () => {
            this.#stage.reveal();
            this.#show(this.#clicks, { hint: true });
        });
        // The first half of a double click changes what this button does.
        onClick("action", ({ detail }) => detail < 2 && this.#click(this.#view?.actionClick));
        document.addEventListener("keydown", (event) => {
            const isTyping =
                event.target instanceof Element && event.target.matches("textarea, input");
            if (!isUndoKey(event) || isTyping || byId("play-panel").hidden) return;
            event.preventDefault();
            byId("undo").click();
        });
        this.#stage.holder.addEventListener("click", ({ target, detail }) => {
            if (detail < 2 || this.#view?.countsDoubleClicks) this.#clickOn(target);
        });
        this.#stage.holder.addEventListener("keydown", (event) => this.#press(event));
    }

    /** Call this before the core drops the instance. */
    close() {
        clearTimeout(this.#timer);
        this.#isOpen = false;
    }

    /** @param {boolean} resume Whether the instance is the one that was being played. */
    open(resume) {
        this.#isOpen = true;
        return this.#show(resume ? this.#clicks : [], { moveTime: 0 });
    }

    /** Forgets the picture, which was another puzzle's. */
    clear() {
        this.#stage.show("", 0);
    }

    /** @param {string} reason Why there is no game. */
    refuse(reason) {
        this.#stage.setStale(true);
        this.#sentence.textContent = reason;
        byId("score").textContent = "";
        for (const id of ["undo", "restart", "hint", "action"]) setAvailable(byId(id), false);
    }

    #targets() {
        const found = this.#stage.holder.querySelectorAll("[data-click]");
        return /** @type {SVGGElement[]} */ ([...found]);
    }

    /** @param {EventTarget | null} target */
    #clickOn(target) {
        const id = target instanceof Element && target.closest("[data-click]");
        if (id) this.#click(Number(id.getAttribute("data-click")));
    }

    /** @param {number | undefined} id */
    #click(id) {
        if (id === undefined) return;
        this.#stage.reveal();
        this.#show([...this.#clicks, id], { frame: 0 });
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        const direction = FOCUS_KEYS[event.key];
        const targets = this.#targets();
        const at = targets.findIndex((target) => target === event.target);
        if (event.altKey || event.ctrlKey || event.metaKey) return;
        if (direction && targets.length > 0) {
            const next = (at + direction + targets.length) % targets.length;
            this.#focus(targets, next, true);
            targets[next].scrollIntoView({ block: "nearest" });
        } else if (event.key === "Enter" || event.key === " ") this.#clickOn(event.target);
        else return;
        event.preventDefault();
    }

    /**
     * Tab stops at one item only; the arrow keys reach the others.
     * @param {SVGGElement[]} targets @param {number} index @param {boolean} takeFocus
     */
    #focus(targets, index, takeFocus) {
        targets.forEach((target, i) => (target.tabIndex = i === index ? 0 : -1));
        this.#stage.holder.tabIndex = targets.length > 0 ? -1 : 0; // it may need scrolling
        if (takeFocus) (targets[index] ?? this.#stage.holder).focus({ preventScroll: true });
    }

    /** @param {number[]} clicks */
    #show(clicks, { hint = false, frame = LAST_FRAME, moveTime = MOVE_TIME } = {}) {
        clearTimeout(this.#timer);
        this.#clicks = clicks;
        this.#hint = hint;
        this.#frame = frame;
        this.#moveTime = moveTime;
        return this.#draw();
    }

    #draw = latest(async () => {
        if (!this.#isOpen) return;
        const [clicks, frame] = [this.#clicks, this.#frame];
        const view = await engine.play(
            new Uint32Array(clicks),
            this.#hint,
            frame,
            ...this.#stage.room,
        );
        if (!this.#isOpen || clicks !== this.#clicks) return;
        this.#showPicture(view.svg);
        this.#showWords(view);
        clearTimeout(this.#timer);
        if (frame + 1 < view.frames)
            this.#timer = setTimeout(() => this.#show(clicks, { frame: frame + 1 }), FRAME_TIME);
    });

    /** @param {string} svg */
    #showPicture(svg) {
        const stop = this.#targets().findIndex((target) => target.tabIndex === 0);
        const hadFocus = this.#stage.holder.contains(document.activeElement);
        this.#stage.show(svg, this.#moveTime);
        const targets = this.#targets();
        this.#focus(targets, Math.min(Math.max(stop, 0), targets.length - 1), hadFocus);
    }

    /** @param {GameView} view */
    #showWords(view) {
        const action = byId("action");
        this.#view = view;
        this.#sentence.textContent = view.sentence;
        byId("score").textContent = view.score;
        byId("play-panel").classList.toggle("finished", view.finished);
        this.#sentence.classList.toggle("mistake", view.mistake);
        if (!view.action && document.activeElement === action) this.#stage.holder.focus();
        showText(action, view.action ?? "");
        setAvailable(action, true);
        setAvailable(byId("hint"), !view.finished);
        setAvailable(byId("undo"), view.canUndo);
        setAvailable(byId("restart"), this.#clicks.length > 0);
    }
}
