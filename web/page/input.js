// The input box, with its errors and notes, and the answer under it.
import { byId, onClick, showText, toast } from "./dom.js";
import { text } from "./texts.js";

/** @import { InputError, Reading } from "./engine.js" */

// A text box lays out all that it holds, and a few megabytes of that freeze the tab. Longer input
// is kept aside, and the box shows its start.
const MOST_EDITABLE = 120_000;
const PREVIEW = 2000;
const MOST_MEGABYTES = 64;

/** The text of a file, for show. The core reads the bytes themselves. @param {Uint8Array} bytes */
function decode(bytes) {
    const mark = (bytes[0] << 8) | bytes[1];
    if (mark === 0xfffe) return new TextDecoder("utf-16le").decode(bytes);
    if (mark === 0xfeff) return new TextDecoder("utf-16be").decode(bytes);
    try {
        return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
        return new TextDecoder("euc-kr").decode(bytes);
    }
}

export class InputBox {
    /** @type {string | Uint8Array} What the core is to read. */
    content = "";
    /** @type {string | null} The same for a link, or null if it is too long to keep twice. */
    text = "";

    #box = byId("input", HTMLTextAreaElement);
    #changed;
    /** @type {InputError | undefined} */
    #error;

    /** @param {() => void} changed Hears of the user's own changes. */
    constructor(changed) {
        this.#changed = changed;
        const chooser = byId("file", HTMLInputElement);
        onClick("open", () => chooser.click());
        onClick("error-place", () => this.#goToError());
        onClick("clear", () => {
            this.#take("");
            this.#box.focus();
        });
        chooser.addEventListener("change", async () => {
            await this.#takeFile(chooser.files?.[0]);
            chooser.value = "";
        });
        this.#box.addEventListener("input", () => {
            this.content = this.text = this.#box.value;
            changed();
        });
        this.#box.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
        this.#box.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    }

    /** @param {string | Uint8Array} content */
    set(content) {
        const isLong = content.length > MOST_EDITABLE;
        const start = isLong ? content.slice(0, PREVIEW) : content;
        const shown = typeof start === "string" ? start : decode(start);
        this.content = content;
        this.text = typeof content === "string" ? content : isLong ? null : shown;
        this.#box.value = isLong ? `${shown}…` : shown.replace(/\r?\n$/, "");
        this.#box.readOnly = isLong;
        byId("clear").hidden = !isLong;
    }

    /** @param {string | Uint8Array} content */
    #take(content) {
        this.set(content);
        this.#changed();
    }

    /** @param {number} size */
    #fits(size) {
        const fits = size <= MOST_MEGABYTES << 20;
        if (!fits) toast(text("inputTooLarge", { megabytes: MOST_MEGABYTES }));
        return fits;
    }

    /** @param {File | undefined} file */
    async #takeFile(file) {
        if (!file || !this.#fits(file.size)) return;
        await file.arrayBuffer().then(
            (bytes) => this.#take(new Uint8Array(bytes)),
            () => toast(text("unreadableFile", { name: file.name })),
        );
    }

    /** @param {Event} event @param {DataTransfer | null} data */
    #receive(event, data) {
        const pasted = data?.getData("text/plain") ?? "";
        // A spreadsheet copies a picture of its cells along with their text.
        const file = event.type === "drop" || !pasted ? data?.files[0] : undefined;
        const { value, selectionStart, selectionEnd, readOnly } = this.#box;
        if (!file && !readOnly && value.length + pasted.length <= MOST_EDITABLE) return;
        event.preventDefault();
        if (file) this.#takeFile(file);
        else if (!this.#fits(pasted.length)) return;
        else if (readOnly) this.#take(pasted);
        else this.#take(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
    }

    #goToError() {
        if (!this.#error) return;
        const lines = this.#box.value.split("\n", this.#error.line);
        const before = [...(lines.pop() ?? "")].slice(0, this.#error.column - 1).join("");
        const at = [...lines, before].join("\n").length;
        this.#box.focus();
        this.#box.setSelectionRange(at, at + 1);
    }

    /** @param {InputError | undefined} error */
    #showError(error) {
        this.#error = error;
        this.#box.setAttribute("aria-invalid", String(Boolean(error)));
        byId("input-error").hidden = !error;
        // The command's own words: "NAME:LINE:COLUMN: message", then perhaps the line and a caret.
        const [message, ...excerpt] = (error?.text ?? "").trimEnd().split("\n");
        showText(byId("error-place"), error && text("place", error));
        showText(byId("error-message"), message.replace(/^\S+ /, ""));
        showText(byId("error-line"), excerpt.join("\n"));
    }

    /** @param {Reading} reading */
    show(reading) {
        this.#showError(reading.error);
        const solved = reading.error ? undefined : reading;
        const notes = [
            this.#box.readOnly && text("inputIsLong"),
            solved?.ambiguous && text("readWithCount"),
        ];
        showText(byId("input-note"), notes.filter(Boolean).join(" "));
        byId("answer").textContent = solved ? solved.answer + (solved.answerIsCut ? "…" : "") : "";
        byId("save-answer").hidden = !solved?.answerIsCut;
    }
}
