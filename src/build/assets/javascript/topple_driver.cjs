// Calls a solution's function on each line of descriptor 3, and writes each result as a line to
// descriptor 4. Its arguments name the source file, the function and, if there is one, its class.
const fs = require("fs");
const url = require("url");
const vm = require("vm");

const [path, functionName, owner] = process.argv.slice(2);

/**
 * Runs the file as a plain script, whose names a later script can see. Its own tests may fail,
 * read input or exit: that is no verdict.
 * @returns {(name: string) => any} gives what a name at its top level stands for
 */
function loadScript() {
  const script = new vm.Script(fs.readFileSync(path, "utf8"), { filename: path });
  const own = { exports: {} };
  Object.assign(globalThis, { require, module: own, exports: own.exports, __dirname });
  const exit = process.exit;
  process.exit = () => {
    throw new Error("process.exit");
  };
  try {
    script.runInThisContext({ displayErrors: false });
  } catch (error) {
    console.log(`(ignored ${String(error).split("\n")[0]})`);
  }
  process.exit = exit;
  const exported = /** @type {Record<string, unknown>} */ (own.exports);
  // A function or class that is exported as an expression has its name nowhere else.
  const values = [exported, ...Object.values(exported ?? {})];
  return (name) =>
    exported?.[name] ??
    values.find((value) => typeof value === "function" && value.name === name) ??
    vm.runInThisContext(name);
}

/**
 * @param {(name: string) => any} find
 * @returns {(text: string) => unknown}
 */
function entryPoint(find) {
  if (!owner) return find(functionName);
  const Owner = find(owner);
  return (text) => (functionName in Owner ? Owner : new Owner())[functionName](text);
}

async function main() {
  // Our copy of an ES module ends in a line that exports `toppleFind`.
  const isModule = path.endsWith(".mjs");
  const find = isModule ? (await import(url.pathToFileURL(path).href)).toppleFind : loadScript();
  let call;
  for (const line of fs.readFileSync(3, "utf8").split("\n").slice(0, -1)) {
    call ??= entryPoint(find); // not before, since the empty program has none
    fs.writeFileSync(4, `${String(call(line)).replaceAll("\n", "\\n")}\n`);
  }
  process.exit(0); // whatever timers and listeners the solution's own tests have left
}

main();
