// Small helpers for the document. Text always goes in as text, never as markup.

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
    return /** @type {Kind} */ (found);
}

/**
 * @param {string} name A tag, perhaps with a class: "p" or "p.aside".
 * @param {(Node | string)[]} children
 */
export function element(name, ...children) {
    const [tag, ...classes] = name.split(".");
    const made = document.createElement(tag);
    if (classes.length > 0) made.classList.add(...classes);
    made.append(...children);
    return made;
}

/** Shows the text, or hides the element if there is none. @param {HTMLElement} holder */
export function showText(holder, content = "") {
    holder.textContent = content;
    holder.hidden = !content;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} button
 * @param {boolean} available
 */
export function setAvailable(button, available) {
    button.setAttribute("aria-disabled", String(!available));
}

/** @param {string} id @param {(event: MouseEvent) => unknown} action */
export function onClick(id, action) {
    const button = byId(id);
    button.addEventListener("click", (event) => {
        if (button.getAttribute("aria-disabled") !== "true") action(event);
    });
}

/**
 * The field's number, brought within its bounds.
 * @param {HTMLInputElement} field @param {number} usual For a field that holds none.
 */
export function numberIn(field, usual) {
    const given = Number.isNaN(field.valueAsNumber) ? usual : field.valueAsNumber;
    const value = Math.min(Math.max(given, Number(field.min)), Number(field.max));
    field.valueAsNumber = field.step === "any" ? value : Math.floor(value);
    return field.valueAsNumber;
}

/** @param {string} name @param {string} type @param {BlobPart} content */
export function download(name, type, content) {
    const href = URL.createObjectURL(new Blob([content], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows a message for a few seconds. @param {string} message */
export function toast(message) {
    byId("toast").textContent = message;
    byId("toast").animate({ opacity: [1, 1] }, 4000);
}

/** @param {KeyboardEvent} event */
export const isUndoKey = (event) =>
    (event.ctrlKey || event.metaKey) && !event.shiftKey && event.code === "KeyZ";
