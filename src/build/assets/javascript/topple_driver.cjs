// Calls a solution's function on the lines of descriptor 3, and writes each answer as a line to
// descriptor 4. Its arguments are the source file, the call as src/language/declared.h describes it
// and, if there is one, the function's class.
const fs = require("fs");
const url = require("url");
const vm = require("vm");

const [path, description, owner] = process.argv.slice(2);
const [functionName, ...details] = description.split(":");
const isBare = details.length === 0;
const [site, answerKind, changed, answerType, ...types] = isBare
  ? ["leetcode", "returned", "0", "string", "string"]
  : details;

/** @typedef {(name: string) => any} Finder gives what a name at the top level stands for */

/** @type {Record<string, string[]>} */
const LINKS = { ListNode: ["next"], TreeNode: ["left", "right"] };
const CYCLE_SHOWN = 10;

class ListNode {
  /** @param {number} val @param {ListNode | null} next */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /** @param {number} val @param {TreeNode | null} left @param {TreeNode | null} right */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/**
 * A file's own tests may fail, read input or exit: that is no verdict.
 * @param {() => unknown} run
 */
function ignoringTests(run) {
  const exit = process.exit;
  process.exit = () => {
    throw new Error("process.exit");
  };
  try {
    run();
  } catch (error) {
    console.log(`(ignored ${String(error).split("\n")[0]})`);
  }
  process.exit = exit;
}

/**
 * Runs the file, and finds its names among its exports, or else with `lookUp`.
 * @param {() => unknown} run
 * @param {Finder} lookUp
 * @returns {Finder}
 */
function load(run, lookUp) {
  const own = { exports: {} };
  Object.assign(globalThis, { require, module: own, exports: own.exports, __dirname });
  ignoringTests(run);
  const exported = /** @type {Record<string, unknown>} */ (own.exports);
  // A function or class that is exported as an expression has its name nowhere else.
  const values = [exported, ...Object.values(exported ?? {})];
  return (name) =>
    exported?.[name] ??
    values.find((value) => typeof value === "function" && value.name === name) ??
    lookUp(name);
}

/** As a plain script, whose names a later script can see. @returns {Finder} */
function loadScript() {
  const script = new vm.Script(fs.readFileSync(path, "utf8"), { filename: path });
  return load(
    () => script.runInThisContext({ displayErrors: false }),
    (name) => vm.runInThisContext(name),
  );
}

/** As the body of a function, so that its variables start afresh each time. */
function makeReloader() {
  const text = fs.readFileSync(path, "utf8").replace(/^#!/, "//");
  const wrapped = `(function (toppleTake) { toppleTake(() => ${owner ?? functionName}); ${text}\n})`;
  const body = new vm.Script(wrapped, { filename: path }).runInThisContext();
  /** @type {Finder} */
  let lookUp;
  return () =>
    load(
      () => body((/** @type {Finder} */ given) => (lookUp = given)),
      (name) => lookUp(name),
    );
}

/** Our copy of an ES module ends in a line that exports `toppleFind`. @param {number} number */
async function loadModule(number) {
  return (await import(`${url.pathToFileURL(path).href}${number ? `?${number}` : ""}`)).toppleFind;
}

/**
 * A list is a tree whose nodes have one link each.
 * @param {any} value
 * @param {string} type
 * @param {Finder} find
 * @returns {any}
 */
function convert(value, type, find) {
  if (!type.includes("Node")) return value;
  /** @type {any[]} */
  const items = value;
  if (!LINKS[type]) return items.map((item) => convert(item, type.slice(0, -2), find));
  const Node = find(type);
  const nodes = items.map((item) => (item === null ? null : new Node(item)));
  let next = 1;
  for (const node of nodes)
    if (node) for (const link of LINKS[type]) node[link] = nodes[next++] ?? null;
  return nodes[0] ?? null;
}

/**
 * Brent's method along each path: the anchor moves down at every power of two.
 * @param {any} root
 * @param {string[]} links
 */
function hasCycle(root, links) {
  /** @type {[any, any, number][]} */
  const stack = [[root, null, 1]];
  for (let top; (top = stack.pop()); ) {
    const [node, anchor, depth] = top;
    if (!node) continue;
    if (node === anchor) return true;
    for (const link of links)
      stack.push([node[link], depth & (depth - 1) ? anchor : node, depth + 1]);
  }
  return false;
}

/**
 * Level by level. Of one with a cycle, only the start.
 * @param {any} root
 * @param {string[]} links
 */
function writeNodes(root, links) {
  const isCyclic = hasCycle(root, links);
  const queue = [root];
  const items = [];
  for (const node of queue) {
    items.push(node ? write(node.val, "int") : "null");
    if (isCyclic && items.length === CYCLE_SHOWN) break;
    if (node) for (const link of links) queue.push(node[link]);
  }
  while (items[items.length - 1] === "null") items.pop();
  return `[${items}${isCyclic ? ",..." : ""}]`;
}

/**
 * It takes for the problem's type whatever the site takes.
 * @param {any} value
 * @param {string} type
 * @returns {string}
 */
function write(value, type) {
  const isObject = typeof value === "object" && value !== null;
  if (LINKS[type] && (value === null || (isObject && "val" in value)))
    return writeNodes(value, LINKS[type]);
  if (isObject && type.endsWith("[]") && Symbol.iterator in value)
    return `[${Array.from(value, (item) => write(item, type.slice(0, -2)))}]`;
  if (isObject || typeof value === "string")
    return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? Number(item) : item));
  if (type === "boolean" && (site === "leetcode" || value === 0 || value === 1))
    return String(Boolean(value));
  if (type === "double" && Number.isSafeInteger(value)) return `${value}.0`;
  if ((type === "int" || type === "long") && typeof value === "boolean") return String(+value);
  return String(value).split("\n")[0];
}

/** @param {any} result @param {any[]} values the arguments, after the call */
function writeAnswer(result, values) {
  if (isBare) return String(result).replaceAll("\n", "\\n");
  const answer = answerKind === "returned" ? result : values[Number(changed)];
  if (answerKind !== "prefix") return write(answer, answerType);
  const fits = Number.isInteger(result) && result >= 0 && result <= answer.length;
  return fits ? write(answer.slice(0, result), answerType) : write(result, "int");
}

/** @param {Finder} find @param {unknown[]} values */
function call(find, values) {
  if (!owner) return find(functionName)(...values);
  const Owner = find(owner);
  return (functionName in Owner ? Owner : new Owner())[functionName](...values);
}

async function main() {
  if (site === "leetcode") Object.assign(globalThis, { ListNode, TreeNode });
  const isModule = path.endsWith(".mjs");
  let find = isModule ? await loadModule(0) : loadScript();
  let reload;
  const lines = fs.readFileSync(3, "utf8").split("\n").slice(0, -1);
  for (let at = 0; at + types.length <= lines.length; at += types.length) {
    if (at > 0 && site !== "leetcode")
      find = isModule ? await loadModule(at) : (reload ??= makeReloader())();
    const values = isBare
      ? [lines[at]]
      : types.map((type, i) => convert(JSON.parse(lines[at + i]), type, find));
    fs.writeFileSync(4, `${writeAnswer(call(find, values), values)}\n`);
  }
  process.exit(0); // whatever timers and listeners the solution's own tests have left
}

main();
