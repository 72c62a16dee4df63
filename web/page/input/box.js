// The input box. Each puzzle has its own content, and whatever replaces a user's own can be undone.
import { byId, isUndoKey, onClick, showText, toast } from "../dom.js";
import { recall, remember } from "../storage.js";
import { text } from "../texts.js";
import { goToMistake, showMistake } from "./mistake.js";

/** @import { InputError, Puzzle, Reading } from "../engine.js" */

// A text box lays out all that it holds, and a few megabytes of that freeze the tab. Longer input
// is kept aside, and the box shows its start.
const MOST_EDITABLE = 120_000;
const MOST_IN_A_LINK = 1_000_000;
const PREVIEW = 2000;
const MOST_MEGABYTES = 64;

/** The text of a file. @param {Uint8Array} bytes */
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

/** @param {Content} content */
const asText = (content) =>
    typeof content === "string" ? content.replace(/^\ufeff/, "") : decode(content);

/**
 * @typedef {string | Uint8Array} Content
 * @typedef {object} Shelf What one puzzle's box holds.
 * @property {Content} content
 * @property {boolean} isOwn Whether it is the user's work, which a sample or a random one is not.
 * @property {Content[]} replaced The user's own earlier ones, the latest last.
 */

export class InputBox {
    /** @type {string | null} The content for a link, or null if it is too long to keep twice. */
    text = "";

    #box = byId("input", HTMLTextAreaElement);
    /** @type {Map<string, Shelf>} */
    #shelves = new Map();
    /** @type {Shelf} */
    #shelf = { content: "", isOwn: false, replaced: [] };
    /** @type {Puzzle | undefined} */
    #puzzle;
    /** @type {InputError | undefined} */
    #error;
    #wasTyped = false;
    #listener;

    /**
     * @param {{replacing: () => void, changed: () => unknown}} listener Hears that the user's own
     *     content is about to go, and of each change but those that `open` makes.
     */
    constructor(listener) {
        this.#listener = listener;
        const chooser = byId("file", HTMLInputElement);
        onClick("open", () => chooser.click());
        onClick("undo-input", () => this.#undo());
        onClick("error-place", () => {
            if (this.#error) goToMistake(this.#box, this.#error, !!this.#puzzle?.hasShortValues);
        });
        onClick("clear", () => {
            this.replace("");
            this.#box.focus();
        });
        chooser.addEventListener("change", async () => {
            await this.#takeFile(chooser.files?.[0]);
            chooser.value = "";
        });
        this.#box.addEventListener("input", () => {
            this.#wasTyped = true;
            this.#keep((this.text = this.#box.value), true);
            listener.changed();
        });
        this.#box.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
        this.#box.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
        document.addEventListener("keydown", (event) => this.#press(event));
    }

    /** What the core is to read. */
    get content() {
        return this.#shelf.content;
    }

    get wholeText() {
        return asText(this.content);
    }

    /** @param {Puzzle} puzzle @param {Content} [content] If not what its box held last. */
    open(puzzle, content) {
        const kept = recall("sessionStorage", `input.${puzzle.name}`);
        this.#puzzle = puzzle;
        this.#shelf = this.#shelves.get(puzzle.name) ?? {
            content: kept ?? puzzle.samples.at(-1)?.input ?? "",
            isOwn: kept !== null,
            replaced: [],
        };
        this.#shelves.set(puzzle.name, this.#shelf);
        if (content === undefined || content === this.content) this.#display();
        else this.#put(content, !puzzle.samples.some(({ input }) => input === content));
    }

    /** @param {Content} content */
    replace(content, isOwn = true) {
        if (this.#shelf.isOwn) this.#listener.replacing();
        this.#put(content, isOwn);
        return this.#listener.changed();
    }

    /** @param {Content} content @param {boolean} isOwn */
    #put(content, isOwn) {
        const shelf = this.#shelf;
        if (shelf.isOwn && shelf.content.length > 0) shelf.replaced.push(shelf.content);
        shelf.replaced = shelf.replaced.filter((earlier) => earlier !== content);
        this.#keep(content, isOwn);
        this.#display();
    }

    /** Lets Undo bring back what the box holds now. */
    #shelve() {
        const { content, replaced } = this.#shelf;
        if (replaced.at(-1) !== content) replaced.push(content);
        byId("undo-input").hidden = false;
    }

    /** @param {Content} content @param {boolean} isOwn */
    #keep(content, isOwn) {
        Object.assign(this.#shelf, { content, isOwn });
        if (isOwn && typeof content === "string" && content.length <= MOST_EDITABLE)
            remember("sessionStorage", `input.${this.#puzzle?.name}`, content);
    }

    #display() {
        const { content, replaced } = this.#shelf;
        const isLong = content.length > MOST_EDITABLE;
        const shown = asText(isLong ? content.slice(0, PREVIEW) : content);
        this.text =
            typeof content === "string" || content.length <= MOST_IN_A_LINK
                ? asText(content)
                : null;
        this.#box.value = isLong ? `${shown}…` : shown.replace(/\r?\n$/, "");
        this.#box.readOnly = isLong;
        this.#wasTyped = false;
        byId("clear").hidden = !isLong;
        byId("undo-input").hidden = replaced.length === 0;
    }

    /** What was typed since goes to the back of the line, so undoing loses nothing either. */
    #undo() {
        const { content, isOwn, replaced } = this.#shelf;
        const earlier = replaced.pop();
        if (earlier === undefined) return;
        if (isOwn && content.length > 0) replaced.unshift(content);
        this.#keep(earlier, true);
        this.#display();
        this.#listener.changed();
    }

    /** The box's own undo knows only of typing. @param {KeyboardEvent} event */
    #press(event) {
        const isElsewhere =
            event.target instanceof Element && event.target.closest("#check, input");
        const isPlaying = document.body.dataset.mode === "play" && event.target !== this.#box;
        if (!isUndoKey(event) || isElsewhere || isPlaying || this.#wasTyped) return;
        event.preventDefault();
        this.#undo();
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
            (bytes) => this.replace(new Uint8Array(bytes)),
            () => toast(text("unreadableFile", { name: file.name })),
        );
    }

    /** @param {Event} event @param {DataTransfer | null} data */
    #receive(event, data) {
        const pasted = data?.getData("text/plain") ?? "";
        // A spreadsheet copies a picture of its cells along with their text.
        const file = event.type === "drop" || !pasted ? data?.files[0] : undefined;
        const { value, selectionStart, selectionEnd, readOnly } = this.#box;
        const coversOwn =
            event.type === "paste" &&
            this.#shelf.isOwn &&
            value.slice(selectionStart, selectionEnd).trim();
        if (!file && !readOnly && value.length + pasted.length <= MOST_EDITABLE) {
            if (coversOwn) this.#shelve();
            return;
        }
        event.preventDefault();
        if (file) this.#takeFile(file);
        else if (!this.#fits(pasted.length)) return;
        else if (readOnly) this.replace(pasted);
        else this.replace(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
    }

    /** @param {Reading} reading */
    show(reading) {
        this.#error = reading.error;
        showMistake(reading.error, () => this.wholeText);
        const notes = [
            this.#box.readOnly && text("inputIsLong"),
            !reading.error && reading.ambiguous && text("readWithCount"),
        ];
        showText(byId("input-note"), notes.filter(Boolean).join(" "));
    }
}
