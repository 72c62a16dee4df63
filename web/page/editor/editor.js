// The code box. It holds one draft for each key, and keeps each with its history of edits, so that
// whatever was replaced can be brought back even after a reload.
import {
    defaultKeymap,
    history,
    historyField,
    historyKeymap,
    indentWithTab,
    isolateHistory,
    redo,
    redoDepth,
    undo,
    undoDepth,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

import { toast } from "../dom.js";
import { onRemembered, recall, remember } from "../storage.js";
import { text } from "../texts.js";
import { codeLooks } from "./looks.js";
import { markedLine, markLine } from "./marks.js";
import { GRAMMARS } from "./recognise.js";

/** @import { Language } from "../run/judging.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {() => void} submitted
 * @property {(source: string) => boolean} pasted Hears of code that is to replace all there is.
 *     Returns whether it has dealt with it.
 */

const KEPT_FIELDS = { history: historyField };

export class Editor {
    /** @type {Map<string, string>} As JSON. */
    #drafts = new Map();
    #key = "";
    /** @type {Language} */
    #language = "python";
    #hasWarned = false;
    #view;
    #listener;

    /** @param {HTMLElement} parent @param {Listener} listener */
    constructor(parent, listener) {
        this.#listener = listener;
        const view = (this.#view = new EditorView({ parent }));
        // Tab indents only for someone who has begun to edit, so tabbing through the page is safe.
        view.contentDOM.addEventListener("blur", () => view.setTabFocusMode(true));
        view.dom.addEventListener("click", () => view.setTabFocusMode(false));
        view.contentDOM.addEventListener("keydown", ({ key }) => {
            if (!["Tab", "Shift"].includes(key)) view.setTabFocusMode(key === "Escape");
        });
        view.setTabFocusMode(true);
        onRemembered((key, draft) => {
            if (!key.startsWith("draft.")) return;
            this.#drafts.set(key, draft);
            if (key === this.#key) this.#load();
        });
    }

    get source() {
        return this.#view.state.doc.toString();
    }

    get canUndo() {
        return undoDepth(this.#view.state) > 0;
    }

    get canRedo() {
        return redoDepth(this.#view.state) > 0;
    }

    #extensions() {
        const submit = () => (this.#listener.submitted(), true);
        return [
            codeLooks(GRAMMARS[this.#language], "code-help"),
            history(),
            indentOnInput(),
            bracketMatching(),
            markedLine,
            keymap.of([
                { key: "Mod-Enter", run: submit },
                indentWithTab,
                ...defaultKeymap,
                ...historyKeymap,
            ]),
            EditorView.domEventHandlers({ paste: (event) => this.#paste(event) }),
            EditorView.updateListener.of(({ docChanged }) => docChanged && this.#keep()),
        ];
    }

    /** @param {ClipboardEvent} event */
    #paste({ clipboardData }) {
        const { from, to } = this.#view.state.selection.main;
        const rest = this.source.slice(0, from) + this.source.slice(to);
        const pasted = clipboardData?.getData("text/plain") ?? "";
        return !rest.trim() && !!pasted && this.#listener.pasted(pasted);
    }

    #keep() {
        const draft = JSON.stringify(this.#view.state.toJSON(KEPT_FIELDS));
        this.#drafts.set(this.#key, draft);
        // Where room is short, the code matters more than its history.
        const isKept =
            remember("localStorage", this.#key, draft) ||
            remember("localStorage", this.#key, JSON.stringify(this.#view.state.toJSON()));
        if (!isKept && !this.#hasWarned) toast(text("codeIsNotKept"));
        this.#hasWarned ||= !isKept;
        this.#listener.changed();
    }

    #load() {
        const draft = this.#drafts.get(this.#key) ?? recall("localStorage", this.#key);
        const config = { extensions: this.#extensions() };
        this.#view.setState(
            draft
                ? EditorState.fromJSON(JSON.parse(draft), config, KEPT_FIELDS)
                : EditorState.create(config),
        );
        this.#listener.changed();
    }

    /** @param {string} puzzleName @param {Language} language */
    open(puzzleName, language) {
        const key = `draft.${puzzleName}.${language}`;
        if (key === this.#key) return;
        this.#key = key;
        this.#language = language;
        this.#load();
    }

    /** @param {string} source */
    replace(source) {
        this.#view.dispatch({
            changes: { from: 0, to: this.#view.state.doc.length, insert: source },
            selection: { anchor: 0 }, // or what was selected would now be the new code
            annotations: isolateHistory.of("full"),
        });
    }

    undo() {
        undo(this.#view);
    }

    redo() {
        redo(this.#view);
    }

    focus() {
        this.#view.focus();
    }

    /** @param {number} line 0 for none. */
    mark(line) {
        markLine(this.#view, line);
    }
}
