// Draws a grid or a table as coloured cells, with its indices and the variables that point into it.
import { element } from "../page/dom.js";
import { text } from "../page/texts.js";
import { placeIn } from "./pen.js";
import { bare, fillOf, indicesToDraw, lettersOf, usedLength } from "./sequence.js";

/** @import { Holder, Memory } from "./memory.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Pointers } from "./subscripts.js" */

// Rows or columns, at first and when more are asked for.
const GRID_ROOM = 20;
const WIDE_GRID_ROOM = 52;

/**
 * The rows, if there are several of one length that hold only plain values.
 * @param {Memory} memory @param {Holder} holder
 */
export function rowsOf(memory, holder) {
    if (holder.kind !== "array" || holder.items.length === 0) return undefined;
    const rows = holder.items.map((item) => memory.holderOf(item.value) ?? lettersOf(item));
    const width = rows[0]?.length ?? 0;
    const isRow = (/** @type {Holder | undefined} */ row) =>
        (row?.kind === "array" || row?.kind === "text") &&
        row.length === width &&
        typeof row.items[0]?.value !== "number";
    const isListOfLetters = width === 1 && typeof holder.items[0].value === "string";
    return width > 0 && !isListOfLetters && rows.every(isRow)
        ? rows.filter((row) => !!row)
        : undefined;
}

/** A number that stands for infinity counts as none. @param {string} label */
const amountOf = (label) => (Math.abs(Number(label)) < 1e8 ? Number(label) : NaN);

/**
 * Nothing and false stay pale, walls are grey, amounts deepen as they grow, and each letter has a hue.
 * @param {HTMLElement} cell @param {string} label @param {number} largest
 */
function colour(cell, label, largest) {
    const amount = /^true$/i.test(label) ? largest : amountOf(label);
    if (amount > 0) cell.style.setProperty("--depth", `${14 + (26 * amount) / largest}%`);
    else if (amount < 0 || label === "#") cell.classList.add("wall");
    else if (/^[^.0]$/.test(label)) {
        const GOLDEN_ANGLE = 137.5; // so that neighbours in the alphabet differ most
        cell.style.setProperty("--hue", String((label.charCodeAt(0) * GOLDEN_ANGLE) % 360));
        cell.classList.add("letter");
    } else cell.classList.add("blank");
}

/**
 * @param {string} scope @param {number} index
 * @param {Map<number, string[]> | undefined} labels
 */
function indexHeading(scope, index, labels) {
    const names = labels?.get(index)?.join(" ") ?? "";
    const heading = element("th", element("b.pointer", names), element("span.index", `${index}`));
    return Object.assign(heading, { scope });
}

/**
 * @param {Pen} pen @param {Holder} holder @param {Holder[]} rows @param {string} path
 * @param {Pointers} pointers
 */
function chooseCorner({ memory, opened }, holder, rows, path, { labels, named }) {
    const room = opened.has(path) ? WIDE_GRID_ROOM : GRID_ROOM;
    const fill = fillOf(memory, rows[rows.length - 1]);
    const widths = rows.map((row) => usedLength(memory, row, fill));
    const freshColumns = rows.map((row, r) =>
        memory.isFresh(holder.items[r]) || !memory.hasChanged(row)
            ? -1
            : row.items.findIndex((item) => memory.isFresh(item)),
    );
    const freshRow = freshColumns.findIndex((column) => column >= 0);
    const wanted = [freshRow, freshColumns[freshRow] ?? -1].map((fresh, dimension) => [
        fresh,
        ...named.map((place) => place[dimension] ?? -1),
        ...(labels[dimension]?.keys() ?? []),
    ]);
    const used = [widths.findLastIndex((width) => width > 0) + 1, Math.max(...widths)];
    const [down, across] = [rows, rows[0].items].map(({ length }, i) =>
        indicesToDraw({ length, used: used[i], room, wanted: wanted[i] }),
    );
    const hidesSome = down.length < used[0] || across.length < used[1];
    return { down, across, hidesSome };
}

/**
 * @param {Pen} pen @param {Holder} holder @param {Holder[]} rows @param {string} path
 * @param {Pointers} pointers
 */
export function drawGrid(pen, holder, rows, path, pointers) {
    const { labels, named } = pointers;
    const { down, across, hidesSome } = chooseCorner(pen, holder, rows, path, pointers);
    const labelAt = (/** @type {number} */ r, /** @type {number} */ c) =>
        typeof rows[r].items[c]?.value === "number"
            ? pen.memory.brief(rows[r].items[c].value)
            : bare(rows[r].items[c]?.value ?? null);
    const largest = Math.max(
        1,
        ...down.flatMap((r) => across.map((c) => amountOf(labelAt(r, c)) || 0)),
    );

    /** @param {number} r @param {number} c */
    function drawCell(r, c) {
        if (!rows[r].items[c]) return element("td");
        const label = labelAt(r, c);
        const place = placeIn(rows[r], c, `${path}[${r}]`);
        const cell = pen.cell(
            place,
            /^(true|false)$/i.test(label) ? label[0].toUpperCase() : label,
        );
        colour(cell, label, largest);
        cell.classList.toggle(
            "named",
            named.some((at) => at[0] === r && at[1] === c),
        );
        return element("td", cell);
    }

    /** @param {number} r */
    function drawRow(r) {
        const row = element(
            "tr",
            indexHeading("row", r, labels[0]),
            ...across.map((c) => drawCell(r, c)),
        );
        const isNamed = named.some((at) => at.length === 1 && at[0] === r);
        row.firstElementChild?.classList.toggle("named", isNamed); // so that it is scrolled to
        const twin = rows.indexOf(rows[r]);
        if (twin < r) row.append(element("td.aside", text("sameAs", { name: `${path}[${twin}]` })));
        return row;
    }

    const top = element(
        "tr",
        element("td"),
        ...across.map((c) => indexHeading("col", c, labels[1])),
    );
    const table = element(
        "table.grid",
        element("thead", top),
        element("tbody", ...down.map(drawRow)),
    );
    const drawing = element("div.table", element("div.sideways", table));
    if (down.length < holder.length || across.length < rows[0].length) {
        const size = `${holder.length} × ${rows[0].length}`;
        const note = element("p.aside", text("partOf", { size }));
        if (hidesSome || pen.opened.has(path)) note.append(pen.opener(path));
        drawing.append(note);
    }
    return drawing;
}
