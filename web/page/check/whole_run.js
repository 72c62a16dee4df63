// The viewer, in a dialog. It is the very page that `topple check --html` writes.
import { byId, download, element, onClick } from "../dom.js";
import { text } from "../texts.js";

export class WholeRun {
    #dialog = byId("whole-run", HTMLDialogElement);
    #page = "";

    constructor() {
        onClick("close-run", () => this.#dialog.close());
        onClick("save-run", () => download("run.html", "text/html", this.#page));
        this.#dialog.addEventListener("close", () => byId("run-frame").replaceChildren());
    }

    /** @param {string} page */
    show(page) {
        this.#page = page;
        const { theme } = document.documentElement.dataset;
        const frame = /** @type {HTMLIFrameElement} */ (element("iframe"));
        frame.title = text("wholeRun");
        frame.srcdoc = page.replace("<html ", `<html data-theme="${theme}" `);
        frame.onload = () => {
            const inner = frame.contentWindow;
            inner?.focus();
            inner?.addEventListener("keydown", ({ key }) => {
                if (key === "Escape" && !inner.document.querySelector(":popover-open"))
                    this.#dialog.close();
            });
        };
        byId("run-frame").replaceChildren(frame);
        this.#dialog.showModal();
    }
}
