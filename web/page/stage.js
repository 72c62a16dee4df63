// Where a picture stands: it fits the picture to its room, and animates each change.
import { byId } from "./dom.js";
import { morph } from "./morph.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// The widths that the painter lays a picture out in. CSS scales it from there.
const NARROWEST = 340;
const WIDEST = 760;

export class Stage {
    /** @param {string} id @param {() => void} resized Hears that the width to draw in changed. */
    constructor(id, resized) {
        this.holder = byId(id);
        this.width = this.#measure();
        new ResizeObserver(() => {
            if (this.holder.clientWidth === 0 || this.#measure() === this.width) return;
            this.width = this.#measure();
            resized();
        }).observe(this.holder);
    }

    #measure() {
        const room = Math.floor(this.holder.clientWidth / 20) * 20;
        return Math.min(Math.max(room, NARROWEST), WIDEST);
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
        if (now instanceof SVGSVGElement)
            this.holder.style.setProperty("--drawn-width", `${now.viewBox.baseVal.width}px`);
        const alike = before?.getAttribute("viewBox") === now?.getAttribute("viewBox");
        if (before && now && alike && duration > 0 && !reducedMotion.matches)
            morph(before, now, duration);
        else this.holder.replaceChildren(...(now ? [now] : []));
        this.setStale(false);
    }
}
