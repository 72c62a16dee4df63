// The model solution or the starter, in a dialog so that it never takes the place of anyone's code.
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

import { byId, onClick, toast } from "../dom.js";
import { codeLooks } from "../editor/looks.js";
import { GRAMMARS } from "../editor/recognise.js";
import { text } from "../texts.js";

/** @import { Puzzle } from "../engine.js" */

export class ModelSolution {
    #dialog = byId("model", HTMLDialogElement);
    #picker = byId("model-language", HTMLSelectElement);
    #view = new EditorView({ parent: byId("model-code") });
    /** @type {Puzzle["languages"]} */
    #languages = {};
    /** @type {"model" | "starter"} */
    #kind = "model";

    constructor() {
        this.#picker.addEventListener("change", () => this.#draw());
        onClick("close-model", () => this.#dialog.close());
        onClick("copy-model", () =>
            navigator.clipboard.writeText(this.#view.state.doc.toString()).then(() => {
                this.#dialog.close();
                toast(text("codeCopied"));
            }),
        );
        byId("copy-model").hidden = !navigator.clipboard;
    }

    /** @param {Puzzle} puzzle @param {string} language @param {"model" | "starter"} kind */
    show({ languages }, language, kind) {
        this.#kind = kind;
        byId("model-title").textContent = text(kind === "model" ? "modelSolution" : "starterCode");
        this.#languages = languages;
        this.#picker.replaceChildren(
            ...Object.entries(languages).map(([id, { title }]) => new Option(title, id)),
        );
        this.#picker.value = language;
        this.#dialog.showModal();
        this.#draw();
    }

    #draw() {
        const language = this.#picker.value;
        // The comments, texts and most keywords of C, C++ and Java read as JavaScript's do.
        const grammar = language === "python" ? GRAMMARS.python : GRAMMARS.javascript;
        const extensions = [codeLooks(grammar, "model-title"), EditorView.editable.of(false)];
        this.#view.setState(
            EditorState.create({ doc: this.#languages[language][this.#kind], extensions }),
        );
    }
}
