// Reads lists, strings and their like in one way, and chooses the part of a long one to draw.

/** @import { Value } from "./data.js" */
/** @import { Holder, Item, Memory } from "./memory.js" */

/**
 * A string as if it were an array of its letters, all written when it was. Languages index all but
 * plain ASCII in different ways, so such a string stays whole.
 * @param {Item} item
 * @returns {Holder | undefined}
 */
export function lettersOf({ value, writer }) {
    const [, , letters] =
        (typeof value === "string" && value.match(/^(["'])([ -[\]-~]+)\1$/)) || [];
    if (!letters) return undefined;
    const items = [...letters].map((letter) => ({ value: `'${letter}'`, writer, key: null }));
    return { kind: "text", type: "", items, length: items.length, reach: 0, isNode: false };
}

/** A letter without its quotes. @param {Value} value */
export const bare = (value) =>
    typeof value === "string" ? value.replace(/^(["'])(\S|\\0)\1$/, "$2") : "?";

/**
 * The value that a table ends in, which is most likely what it was filled with.
 * @param {Memory} memory @param {Holder} holder
 */
export function fillOf(memory, holder) {
    let value = holder.items.at(-1)?.value;
    for (let depth = 0; depth < 4 && typeof value === "number"; depth++)
        value = memory.holders[value].items.at(-1)?.value;
    return value;
}

/**
 * How many items are in use: the rest hold only `fill`, and no step writes them one by one. Programs
 * make room for the largest input, and a small one takes a corner of it.
 * @param {Memory} memory @param {Holder} holder @param {Value | undefined} fill
 * @returns {number}
 */
export function usedLength(memory, holder, fill, depth = 0) {
    const FAR = 64; // a write beyond this is likely part of filling it
    const last = holder.items.findLastIndex(({ value }) => {
        const inner = memory.holderOf(value);
        if (!inner) return value !== fill;
        return inner.kind !== "array" && inner.kind !== "text"
            ? inner.length > 0
            : depth > 2 || usedLength(memory, inner, fill, depth + 1) > 0;
    });
    return Math.max(
        last + 1,
        holder.reach <= FAR ? Math.min(holder.reach, holder.items.length) : 0,
    );
}

/**
 * The indices to draw: all that are in use if there is room, and else the page that has the focus.
 * @param {object} extent
 * @param {number} extent.length Of the items that are known.
 * @param {number} extent.used
 * @param {number} extent.room
 * @param {number[]} extent.wanted Indices that were just written or are pointed at, best first.
 */
export function indicesToDraw({ length, used, room, wanted }) {
    const SHORT = 12;
    const within = wanted.filter((index) => index >= 0 && index < length);
    const reached = Math.max(used + 1, ...within.map((index) => index + 1), 3);
    const end = length <= SHORT ? length : Math.min(reached, length);
    const page = Math.floor((within[0] ?? 0) / room) * room;
    const first = Math.max(0, Math.min(page, end - room));
    return Array.from({ length: Math.min(room, end - first) }, (_, i) => first + i);
}
