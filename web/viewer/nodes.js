// Draws linked nodes as boxes and arrows: a list from left to right, and a tree from the top down.
import { element } from "../page/dom.js";
import { text } from "../page/texts.js";
import { visible } from "./data.js";
import { placeIn } from "./pen.js";

/** @import { Holder, Item, Memory } from "./memory.js" */
/** @import { Pen } from "./pen.js" */

/** @typedef {{x: number, y: number, path: string}} Spot Of a node's middle, in pixels. */

const MOST_NODES = 64;
const NODE_HEIGHT = 30;
const ROW_HEIGHT = 76;
const LETTER_WIDTH = 8;
const NO_LINK = /^(None|null|nullptr|NULL|undefined|0x0)$/;
// A link of such a name leads back to where one came from, so the layout does not follow it.
const BACK_LINK = /^_*(prev|pre|parent|par$|before|back)/i;

/** @param {string} name @param {Record<string, string | number>} attributes */
export function svgElement(name, attributes) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
    return made;
}

/** @param {Memory} memory @param {Item} field */
const isLink = (memory, { value }) => !!memory.holderOf(value)?.isNode || NO_LINK.test(`${value}`);

/** @param {Memory} memory @param {Holder} node */
const onwardLinks = (memory, node) =>
    node.items.filter((field) => isLink(memory, field) && !BACK_LINK.test(`${field.key}`));

/** @param {Memory} memory @param {Item} field */
const fieldLabel = (memory, field) => {
    if (!isLink(memory, field)) return memory.brief(field.value, 1).replace(/^(.{11})..+/su, "$1…");
    return typeof field.value === "number" ? "●" : "∅";
};

/** @param {Memory} memory @param {Item} field */
const fieldWidth = (memory, field) =>
    isLink(memory, field) ? 24 : Math.max(30, fieldLabel(memory, field).length * LETTER_WIDTH + 12);

/** @param {Memory} memory @param {Holder} node */
const nodeWidth = (memory, node) =>
    node.items.reduce((sum, field) => sum + fieldWidth(memory, field), 0);

/** Those that no other leads to come first, so that a list starts at its head. @param {Pen} pen */
function startingNodes({ memory, nodes }) {
    const reached = new Set();
    for (const waiting = [...nodes.keys()]; waiting.length > 0;)
        for (const { value } of onwardLinks(memory, /** @type {Holder} */ (waiting.pop()))) {
            const next = memory.holderOf(value);
            if (next && !reached.has(next)) waiting.push(next);
            reached.add(next);
        }
    // Among the nodes of a ring, the oldest keeps the drawing still.
    const age = (/** @type {Holder} */ node) => memory.holders.indexOf(node);
    return [...nodes.keys()]
        .slice(0, MOST_NODES)
        .sort((a, b) => Number(reached.has(a)) - Number(reached.has(b)) || age(a) - age(b));
}

/** @param {Pen} pen */
function layOut(pen) {
    const { memory } = pen;
    /** @type {Map<Holder, Spot>} */
    const spots = new Map();
    let [right, top, bottom, isWhole] = [0, 0, 0, true];

    /** @param {Holder} node @param {number} row @param {string} path */
    function place(node, row, path) {
        if (spots.has(node)) return;
        if (spots.size === MOST_NODES) return void (isWhole = false);
        const spot = {
            x: 0,
            y: (row + 0.6) * ROW_HEIGHT,
            path: pen.nodes.get(node)?.find(Boolean) ?? path,
        };
        spots.set(node, spot);
        bottom = Math.max(bottom, row + 1);
        const links = onwardLinks(memory, node);
        const isTree = links.length > 1;
        const follow = (/** @type {Item} */ { value, key }) => {
            const next = memory.holderOf(value);
            if (next) place(next, row + Number(isTree), `${spot.path}.${key}`);
        };
        if (isTree) follow(links[0]);
        const width = nodeWidth(memory, node);
        spot.x = right + width / 2 + 2;
        right += isTree ? width * 0.6 : width + 30;
        links.slice(Number(isTree)).forEach(follow);
    }

    for (const node of startingNodes(pen)) {
        [right, top] = [0, bottom];
        place(node, top, node.type);
    }
    return { spots, isWhole };
}

/**
 * From the middle of a link's field to the edge of a node. Any but a neighbour gets a curve beneath.
 * @param {number} x @param {number} y @param {Spot} to @param {number} halfWidth Of `to`.
 */
function arrowPath(x, y, to, halfWidth) {
    const edge = NODE_HEIGHT / 2 + 1;
    if (to.y !== y) return `M${x} ${y}L${to.x} ${to.y + (to.y > y ? -edge : edge)}`;
    const gap = to.x - halfWidth - x;
    if (gap > 0 && gap < 70) return `M${x} ${y}H${to.x - halfWidth - 1}`;
    const low = y + edge + 30;
    return `M${x} ${y}C${x} ${low} ${to.x} ${low} ${to.x} ${y + edge}`;
}

/** All the nodes that this step's drawings have met. @param {Pen} pen */
export function drawNodes(pen) {
    const { memory } = pen;
    const { spots, isWhole } = layOut(pen);
    const arrows = svgElement("svg", { "aria-hidden": "true" });
    const drawing = element("div.nodes", arrows);
    let [width, height] = [0, 0];
    for (const [node, { x, y, path }] of spots) {
        const names = pen.nodes.get(node)?.filter(Boolean).join(" ") ?? "";
        const box = element("div.node", element("b.pointer", visible(names)));
        let left = x - nodeWidth(memory, node) / 2;
        Object.assign(box.style, { left: `${left}px`, top: `${y - NODE_HEIGHT / 2}px` });
        for (const [index, field] of node.items.entries()) {
            const cell = pen.cell(
                placeIn(node, index, path, `${field.key}`),
                fieldLabel(memory, field),
            );
            const size = fieldWidth(memory, field);
            cell.style.width = `${size}px`;
            cell.classList.toggle("link", isLink(memory, field));
            box.append(cell);
            const target = memory.holderOf(field.value);
            const to = target && spots.get(target);
            if (to) {
                const d = arrowPath(left + size / 2, y, to, nodeWidth(memory, target) / 2);
                arrows.append(
                    svgElement("path", { d, class: memory.isFresh(field) ? "fresh" : "" }),
                );
            }
            left += size;
        }
        [width, height] = [Math.max(width, left + 12), Math.max(height, y + ROW_HEIGHT * 0.55)];
        drawing.append(box);
    }
    Object.assign(drawing.style, { width: `${width}px`, height: `${height}px` });
    const note = isWhole ? "" : element("p.aside", text("someNodes", { count: MOST_NODES }));
    return element("div.variable.wide", element("div.sideways", drawing), note);
}
