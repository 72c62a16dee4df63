// Watches the values of a JavaScript program, and runs none of its code to do it. The tokens and
// the records are those that src/steps/trace/reading.h describes.
const { EventEmitter } = require("events");
const { types } = require("util");

const MOST_CHARACTERS = 256;
const MOST_OBJECTS = 5000;
const [MOST_OUTER_ITEMS, MOST_ITEMS, MOST_ROWS, MOST_INNER_ROWS] = [1 << 18, 1024, 128, 32];

/**
 * A container or an object, and what it was last seen to hold, with each key before its value.
 * @typedef {{value: any, kind: string, number: number, depth: number, length: number,
 *            items: unknown[], inner: Watched[]}} Watched
 */

/** @param {string} text */
function escape(text) {
  const code = (/** @type {string} */ letter) => letter.charCodeAt(0).toString(16).padStart(2, "0");
  return text.replace(/[^!-$&-~\u0080-\uffff]/g, (letter) => `%${code(letter)}`);
}

/** @param {unknown} value @returns {string} empty for what has parts */
function plainToken(value) {
  if (typeof value === "string")
    return (value.length <= MOST_CHARACTERS ? '"' : "'") + escape(value.slice(0, MOST_CHARACTERS));
  if (typeof value === "boolean") return value ? "ttrue" : "ffalse";
  if (typeof value === "number") return Number.isSafeInteger(value) ? `${value}` : `r${value}`;
  if (typeof value === "bigint") return `${value}`.length > MOST_CHARACTERS ? "?" : `o${value}`;
  if (value === null || value === undefined) return `n${value}`;
  return typeof value !== "object" || types.isProxy(value) || value instanceof EventEmitter ? "?" : "";
}

/** @param {object} value @param {string} name */
const field = (value, name) => Object.getOwnPropertyDescriptor(value, name)?.value;

/** @param {object} value @returns {string} empty for what is not worth showing */
function kindOf(value) {
  if (Array.isArray(value) || types.isTypedArray(value)) return "array";
  if (types.isSet(value)) return "set";
  if (types.isMap(value)) return "map";
  const isModule = Object.keys(value).some((name) => typeof field(value, name) === "function");
  return isModule ? "" : "object";
}

/** @param {Watched} watched @returns {[number, unknown[]]} its length, and its first items */
function fetchItems({ value, kind, depth }) {
  if (kind === "array") {
    const hasRows = Array.isArray(value[0]) || types.isTypedArray(value[0]);
    const most = hasRows ? [MOST_ROWS, MOST_INNER_ROWS] : [MOST_OUTER_ITEMS, MOST_ITEMS];
    return [value.length, value.length > most[+!!depth] ? value.slice(0, most[+!!depth]) : value];
  }
  const names = kind === "object" ? Object.keys(value) : null;
  const items = [];
  for (const item of names ?? value) {
    if (items.length >= 2 * MOST_ITEMS) break;
    items.push(...(names ? [item, field(value, item)] : kind === "map" ? item : [item]));
  }
  return [names?.length ?? value.size, items];
}

class Values {
  /** @type {Map<object, Watched>} */
  #watched = new Map();
  /** @type {Map<string, string>} The tokens of the globals. */
  #globals = new Map();
  #records;

  /** @param {string[]} records */
  constructor(records) {
    this.#records = records;
  }

  /** @param {any} value @param {Watched[]} found Gets what can change. @param {number} depth */
  #token(value, found, depth) {
    const plain = plainToken(value);
    if (plain) return plain;
    let watched = this.#watched.get(value);
    if (!watched) {
      const [kind, number] = [kindOf(value), this.#watched.size + 1];
      if (!kind) return "?";
      watched = { value, kind, number, depth, length: -1, items: [], inner: [] };
      this.#watched.set(value, watched);
    }
    found.push(watched);
    return `@${watched.number}`;
  }

  /** @param {Watched} watched */
  #refresh(watched) {
    const { items: old, kind } = watched;
    const [length, items] = fetchItems(watched);
    let [start, end] = [0, items.length];
    while (start < end && start < old.length && Object.is(old[start], items[start])) start++;
    if (start === end && length === watched.length) return;
    while (old.length === items.length && end > start && Object.is(old[end - 1], items[end - 1])) end--;
    if (kind !== "array" || watched.inner.length > 0) [start, end] = [0, items.length];
    Object.assign(watched, { length, items: Array.from(items), inner: [] });
    const tokens = [];
    for (let i = start; i < end; i++) {
      const first = i;
      if (kind === "object" && i % 2 === 0) tokens.push(escape(`${items[i]}`) || "%00");
      else tokens.push(this.#token(items[i], watched.inner, watched.depth + 1));
      while (kind === "array" && i + 1 < end && Object.is(items[i + 1], items[first])) i++;
      if (i > first) tokens.push(`*${i - first}`);
    }
    const type = field(field(Object.getPrototypeOf(watched.value) ?? {}, "constructor") ?? {}, "name");
    const head = [watched.number, kind, escape(`${type || "Object"}`), length, start, items.length - end];
    this.#records.push(`object ${head.join(" ")} ${tokens.join(" ")}`);
  }

  /**
   * Records the variables of one stop, and all that has changed behind them.
   * @param {[string, unknown][]} globals @param {[string, unknown][]} locals The innermost last.
   */
  add(globals, locals) {
    /** @type {Watched[]} */
    const found = [];
    for (const [name, value] of globals) {
      const token = this.#token(value, found, 0);
      if (token !== (this.#globals.get(name) ?? "?")) this.#records.push(`globals ${name} ${token}`);
      this.#globals.set(name, token);
    }
    const pairs = locals.map(([name, value]) => ` ${name} ${this.#token(value, found, 0)}`);
    this.#records.push(`locals${pairs.join("")}`);
    const all = new Set(found);
    for (const watched of all) {
      this.#refresh(watched);
      for (const inner of watched.inner) if (all.size < MOST_OBJECTS) all.add(inner);
    }
  }
}

module.exports = { Values };
