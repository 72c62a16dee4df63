// Draws a value as what it is: a cell, a row of cells, a grid, or rows of those.
import { element } from "../page/dom.js";
import { text } from "../page/texts.js";
import { visible } from "./data.js";
import { drawGrid, rowsOf } from "./grid.js";
import { placeIn } from "./pen.js";
import { bare, fillOf, indicesToDraw, lettersOf, usedLength } from "./sequence.js";

/** @import { Holder, Memory } from "./memory.js" */
/** @import { Pen, Place } from "./pen.js" */
/** @import { Pointers } from "./subscripts.js" */

/** @type {Pointers} */
export const NO_POINTERS = { labels: [], named: [] };

// Items, at first and when more are asked for.
const ROW_ROOM = 40;
const LONG_ROW_ROOM = 600;
const DEEPEST = 5;

/** Whether it is drawn as one cell. @param {Memory} memory @param {Place["item"]} item */
export function isPlain(memory, { value }) {
    const holder = memory.holderOf(value);
    return !holder || holder.isNode || holder.kind === "tuple";
}

/** @param {Pen} pen @param {Holder} holder @param {string} path @param {Pointers} pointers */
function chooseItems({ memory, opened }, holder, path, { labels, named }) {
    const { items, kind } = holder;
    const isIndexed = kind === "array" || kind === "text";
    const used = isIndexed ? usedLength(memory, holder, fillOf(memory, holder)) : items.length;
    const wanted = [
        items.findIndex((item) => memory.isFresh(item)),
        ...named.map((place) => place[0]),
        ...(labels[0]?.keys() ?? []),
        kind === "stack" ? items.length - 1 : -1,
    ];
    const room = opened.has(path) ? LONG_ROW_ROOM : ROW_ROOM;
    return { indices: indicesToDraw({ length: items.length, used, room, wanted }), used };
}

/** The names under an item. @param {Holder} holder @param {number} index @param {Pointers} pointers */
function namesAt({ kind, length }, index, { labels }) {
    const names = [...(labels[0]?.get(index) ?? [])];
    if (kind === "queue" && index === 0) names.push(text("front"));
    if ((kind === "heap" && index === 0) || (kind === "stack" && index === length - 1))
        names.push(text("top"));
    return names.join(" ");
}

/** @param {Pointers} pointers @param {number} index @returns {Pointers} */
const pointersWithin = ({ labels, named }, index) => ({
    labels: labels[0]?.has(index) || named.some((at) => at[0] === index) ? labels.slice(1) : [],
    named: named.filter((at) => at[0] === index && at.length > 1).map((at) => at.slice(1)),
});

/** @param {string} key @param {Node} value @param {string} names */
const slot = (key, value, names) =>
    element("div.slot", element("span.index", key), value, element("b.pointer", names));

/**
 * @param {Pen} pen @param {Holder} holder @param {string} path @param {Pointers} pointers
 * @param {number} depth
 */
function drawItems(pen, holder, path, pointers, depth) {
    const { memory } = pen;
    const { kind, items, length } = holder;
    const { indices, used } = chooseItems(pen, holder, path, pointers);
    const hasIndices = kind === "array" || kind === "text" || !!pointers.labels[0];
    const slots = indices.map((index) => {
        const { key, value } = items[index];
        const name = key === null ? String(index) : memory.brief(key);
        const place = placeIn(holder, index, path, name);
        const drawn =
            kind === "text"
                ? pen.cell(place, bare(value))
                : drawValue(pen, place, pointersWithin(pointers, index), depth + 1);
        const isNamed = pointers.named.some((at) => at.length === 1 && at[0] === index);
        drawn.classList.toggle("named", isNamed);
        const shownKey = key !== null || hasIndices ? visible(name) : "";
        return slot(shownKey, drawn, namesAt(holder, index, pointers));
    });
    // A variable that points just outside is often the bug.
    const outside = (/** @type {number} */ index) =>
        slot(`${index}`, element("span.cell.outside"), namesAt(holder, index, pointers));
    if (pointers.labels[0]?.has(-1) && !indices[0]) slots.unshift(outside(-1));
    if (pointers.labels[0]?.has(length) && (indices.at(-1) ?? -1) === length - 1)
        slots.push(outside(length));

    const isNested = indices.some((index) => !isPlain(memory, items[index]));
    const isUpright = isNested && (kind === "array" || kind === "map") && depth < 2;
    const drawing = element(`div.items.${kind}.${isUpright ? "down" : "along"}`, ...slots);
    if (length === 0) drawing.prepend(element("span.empty", text("empty")));
    if (indices.length < length) {
        const note = element("p.aside", text("partOf", { size: length }));
        if (indices.length < used || pen.opened.has(path)) note.append(pen.opener(path));
        drawing.append(note);
    }
    return drawing;
}

/**
 * @param {Pen} pen @param {Place} place
 * @param {Pointers} pointers Those into it, if it is an array or a string.
 * @returns {HTMLElement}
 */
export function drawValue(pen, place, pointers, depth = 0) {
    const { memory } = pen;
    const { item, path } = place;
    const holder = memory.holderOf(item.value);
    const letters = pointers.labels.length + pointers.named.length > 0 && lettersOf(item);
    if (letters) return drawItems(pen, letters, path, pointers, depth);
    if (holder?.kind === "tuple") for (const part of holder.items) pen.meetNode(part.value);
    pen.meetNode(item.value, depth === 0 || place.holder?.kind === "object" ? path : undefined);
    if (!holder || isPlain(memory, item) || depth > DEEPEST || pen.isSpent) return pen.cell(place);

    const twin = pen.drawn.get(holder);
    if (twin !== undefined) return pen.cell(place, text("sameAs", { name: twin }), "twin");
    pen.drawn.set(holder, path);
    if (memory.isFresh(item)) pen.tellWrite(place);
    const taken = memory.itemTaken(holder);
    if (taken) {
        const value = memory.brief(holder.kind === "map" ? taken.key : taken.value);
        pen.tell(`${path} `, text("loses", { name: path, value }));
    }
    const isList = place.holder?.kind === "queue" || place.holder?.kind === "stack";
    const rows = !isList && rowsOf(memory, holder);
    return rows
        ? drawGrid(pen, holder, rows, path, pointers)
        : drawItems(pen, holder, path, pointers, depth);
}
