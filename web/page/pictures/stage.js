// Where a picture stands: it fits the picture to its room, and animates each change. A picture
// that would have to be too small to read scrolls instead, and follows the action.
import { byId } from "../dom.js";
import { morph } from "./morph.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// In pixels.
const SMALLEST_LABEL = 11;
const NARROWEST = 300;
const WIDEST = 1000;
const LOWEST = 200;
const TALLEST = 520;
const SCROLLBAR = 16;

/** The size of a picture's smallest label, in its own units. @param {SVGSVGElement} picture */
function smallestLabel(picture) {
    const sizes = [...picture.querySelectorAll("text:not(:empty)")].map((label) => {
        const scale = label.parentElement?.getAttribute("transform")?.match(/^scale\((.*)\)/);
        return Number(label.getAttribute("font-size")) * Number(scale?.[1] ?? 1);
    });
    return Math.min(...sizes);
}

export class Stage {
    /** @type {[number, number]} The width and the height to lay a picture out in. */
    room = [NARROWEST, LOWEST];
    #leastScale = 1;
    #sentence;
    #tellsStory;

    /**
     * @param {string} name The start of the ids of the stage and its sentence.
     * @param {() => void} resized Hears that the room changed.
     */
    constructor(name, resized) {
        this.holder = byId(`${name}-stage`);
        this.#sentence = byId(`${name}-sentence`);
        this.#tellsStory = name === "story";
        this.panel = this.holder.parentElement ?? this.holder;
        new ResizeObserver(() => {
            if (this.holder.clientWidth === 0) return;
            const before = String(this.room);
            this.#measure();
            if (String(this.room) !== before) resized();
            else this.#follow("instant");
        }).observe(this.panel);
    }

    #measure() {
        /** @type {(length: number, least: number, most: number) => number} */
        const within = (length, least, most) => Math.min(Math.max(length, least), most);
        // A long sentence takes height from the stage for a while, which must not reshape a story.
        const lent =
            this.#sentence.offsetHeight - parseFloat(getComputedStyle(this.#sentence).minHeight);
        const isBelow = this.#sentence.offsetLeft === this.holder.offsetLeft;
        const height = this.holder.offsetHeight + (isBelow ? Math.floor(lent) : 0);
        this.room = [
            within(this.holder.offsetWidth - SCROLLBAR, NARROWEST, WIDEST),
            within(height - 4, LOWEST, TALLEST),
        ];
    }

    /** Brings the picture, its sentence and its buttons on to the screen. */
    reveal() {
        this.panel.scrollIntoView({ block: "nearest" });
    }

    /** Dims the picture while it does not match the input. @param {boolean} stale */
    setStale(stale) {
        this.holder.classList.toggle("stale", stale);
        this.holder.inert = stale;
    }

    /**
     * @param {string} svg From the core's painter, which escapes all text; or "".
     * @param {number} duration Of the change, in milliseconds.
     */
    show(svg, duration) {
        const template = Object.assign(document.createElement("template"), { innerHTML: svg });
        const now = document.importNode(template.content, true).firstElementChild;
        const before = this.holder.firstElementChild;
        const alike = before?.getAttribute("viewBox") === now?.getAttribute("viewBox");
        const moves = before && now && alike && duration > 0 && !reducedMotion.matches;
        if (now instanceof SVGSVGElement) this.#bound(now, alike);
        if (moves) morph(before, now, duration);
        else this.holder.replaceChildren(...(now ? [now] : []));
        this.setStale(false);
        if (!alike) this.holder.scrollTo(0, 0);
        this.#follow(moves ? "smooth" : "instant");
    }

    /** @param {SVGSVGElement} picture @param {boolean} alike Whether it goes on from the last. */
    #bound(picture, alike) {
        const { width, height } = picture.viewBox.baseVal;
        const readable = SMALLEST_LABEL / smallestLabel(picture);
        this.#leastScale = Math.max(readable, alike ? this.#leastScale : 1);
        this.holder.style.setProperty("--drawn-width", `${width}px`);
        this.holder.style.setProperty("--drawn-height", `${height}px`);
        this.holder.style.setProperty("--least-zoom", String(this.#leastScale));
    }

    /** @param {ScrollBehavior} behavior */
    #follow(behavior) {
        const picture = this.holder.querySelector("svg");
        const toScreen = picture?.getScreenCTM();
        if (!picture || !toScreen) return;
        /** @param {Element | null | undefined} item */
        const placeOf = (item) => {
            if (!(item instanceof SVGGElement)) return undefined;
            const { e, f } = item.transform.baseVal[0].matrix;
            return new DOMPoint(e, f).matrixTransform(toScreen);
        };
        const [active, focus, burst] = [":focus-visible", ".focus", ".burst"].map((kind) =>
            placeOf(picture.querySelector(`[data-id]${kind}`)),
        );
        // With nothing in focus, a sentence is about the panel that the story has added last.
        const last = placeOf(
            [...picture.querySelectorAll('[data-id]:not([data-id^="0-"])')].at(-1),
        );
        const isNear =
            this.#tellsStory &&
            last &&
            (!burst || last.y - burst.y < this.holder.clientHeight - 40);
        const target = active ?? focus ?? (isNear ? last : burst);
        if (!target) return;
        const { x, y } = target;
        const frame = this.holder.getBoundingClientRect();
        /** @type {(at: number, start: number, length: number) => number} */
        const distance = (at, start, length) => {
            const offCentre = at - start - length / 2;
            return Math.abs(offCentre) > length / 2 - 70 ? offCentre : 0;
        };
        this.holder.scrollBy({
            left: distance(x, frame.left, frame.width),
            top: distance(y, frame.top, frame.height),
            behavior,
        });
    }
}
