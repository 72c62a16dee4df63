// Records the steps of a JavaScript solution, in the form that src/steps/trace/reading.h describes.
// Node loads it first, with --require. The trace is written in place of the output.
const fs = require("fs");
const inspector = require("inspector");
const threads = require("worker_threads");
const { Values } = require("./topple_values.cjs");

const MOST_PRINTED = 1 << 16;
const TICK_MS = 10;
const WRAPPER_NAMES = ["exports", "require", "module", "__filename", "__dirname"];

const [source, ...numbers] = String(process.env.TOPPLE_TRACE).split(" ");
const [output, freeSteps, freeMs, turnsEach, samplesWanted, lastSteps] = numbers.map(Number);

const { writeSync } = fs;
const session = new inspector.Session();
const builtInNames = new Set(Object.keys(globalThis));

/** @type {string[]} */
const records = [];
/** @type {Map<number, {places: inspector.Debugger.Location[], ids: string[], turns: number}>} */
const lines = new Map();
/** @type {Set<string>} */
const returns = new Set();
const values = new Values(records);
const deadline = Date.now() + freeMs;
/** The breakpoints passed since the last stop, which was at `place`. */
const passed = new Set();
let [place, lastLine, unsaid, scriptId] = ["", 0, "", ""];
let [steps, stepsAtTick, printed, samples, lastStep] = [0, 0, 0, 0, Infinity];
let [busy, nextTick] = [false, 0];
/** @type {Record<string, unknown>[]} */
let scopes = [];

/**
 * A session within one thread answers at once.
 * @param {string} method
 * @param {object} [parameters]
 * @returns {any}
 */
function ask(method, parameters) {
  let answer;
  session.post(method, parameters, (_error, result) => (answer = result));
  return answer;
}

function addPrinted() {
  if (unsaid) records.push(`print ${unsaid}`);
  unsaid = "";
}

function finish() {
  records.push("end 0");
  addPrinted();
  const trace = Buffer.from(`${records.join("\n")}\n`);
  for (let done = 0; done < trace.length; ) done += writeSync(output, trace, done);
  process.kill(process.pid, "SIGKILL"); // nothing else ends a program from inside a pause
}

/** @param {string | Uint8Array} data */
function keepPrinted(data) {
  const bytes = Buffer.from(data).subarray(0, MOST_PRINTED - printed);
  printed += bytes.length;
  unsaid += bytes.toString("hex");
  return Buffer.byteLength(data);
}

function captureOutput() {
  const targets = output === 1 ? [1, "/dev/stdout"] : [output];
  for (const name of /** @type {const} */ (["writeSync", "writeFileSync", "appendFileSync"])) {
    /** @type {Function} */
    const original = fs[name];
    fs[name] = (/** @type {any} */ file, /** @type {any} */ data, /** @type {any[]} */ ...rest) =>
      targets.includes(file) ? keepPrinted(data) : original(file, data, ...rest);
  }
  if (output !== 1) return;
  process.stdout.write = (data, /** @type {any[]} */ ...rest) => {
    keepPrinted(data);
    if (typeof rest.at(-1) === "function") process.nextTick(rest.at(-1));
    return true;
  };
}

function wake() {
  for (const line of lines.values()) {
    if (line.ids.length > 0) continue;
    line.ids = line.places.map((location) => ask("Debugger.setBreakpoint", { location })?.breakpointId);
  }
}

/** @param {inspector.Debugger.ScriptParsedEventDataType} script */
function onScript(script) {
  if (!script.url.endsWith(source) || scriptId) return;
  scriptId = script.scriptId;
  const start = { scriptId, lineNumber: 0 };
  for (const location of ask("Debugger.getPossibleBreakpoints", { start }).locations) {
    const line = lines.get(location.lineNumber + 1) ?? { places: [], ids: [], turns: 0 };
    lines.set(location.lineNumber + 1, line);
    if (location.type !== "call" || line.places.length === 0) line.places.push(location);
    if (location.type === "return") returns.add(`${location.lineNumber} ${location.columnNumber}`);
  }
  if (turnsEach > 0) wake();
  else records.push("mute 0");
}

/** @param {inspector.Debugger.CallFrame} frame */
function addValues(frame) {
  const chain = frame.scopeChain.filter((scope) => scope.type !== "global");
  ask("Runtime.callFunctionOn", {
    objectId: chain[0]?.object.objectId,
    functionDeclaration: "(...all) => globalThis[Symbol.for('topple')].take(all)",
    arguments: [frame.this, ...chain.map((scope) => scope.object)].map(({ objectId }) => ({ objectId })),
  });
  const [self, ...objects] = scopes;
  /** @type {[string, unknown][][]} */
  const [globals, locals] = [[], []];
  objects.forEach((object, i) => {
    const outermost = i === chain.length - 1 && !chain[i].name;
    const variables = Object.entries(object).filter(([name]) => !WRAPPER_NAMES.includes(name) && !/\s/.test(name));
    // The place of its scope tells a variable from others of its name.
    const tag = `#${chain[i].startLocation?.lineNumber}:${chain[i].startLocation?.columnNumber}`;
    if (outermost) globals.push(...variables);
    else for (const [name, value] of variables.reverse()) locals.unshift([name + tag, value]);
  });
  if (frame.functionName && self && self !== /** @type {unknown} */ (globalThis))
    locals.push(["this", self]);
  for (const name of Object.keys(globalThis))
    if (!builtInNames.has(name) && !/\s/.test(name)) globals.push([name, Reflect.get(globalThis, name)]);
  values.add(globals, locals);
  scopes = [];
}

/** @param {number} number */
function countTurn(number) {
  const line = lines.get(number);
  if (++steps >= lastStep) finish();
  if (samples < samplesWanted) samples = 0;
  const isFree = steps <= freeSteps && Date.now() < deadline;
  if (!line || ++line.turns <= turnsEach || isFree || lastStep < Infinity) return;
  for (const breakpointId of line.ids.splice(0)) ask("Debugger.removeBreakpoint", { breakpointId });
  records.push(`mute ${number}`);
}

/** @param {inspector.Debugger.CallFrame[]} frames */
function onPause(frames) {
  const { location, functionLocation: start } = frames[0];
  const spot = `${location.lineNumber} ${location.columnNumber}`;
  const here = `${frames.length} ${frames[0].functionName.replace(/\s/g, "")}#${start?.lineNumber}:${start?.columnNumber}`;
  const line = location.lineNumber + 1;
  // A line stops once for each turn, though it may hold several breakpoints.
  const isNew = here !== place || line !== lastLine || passed.has(spot);
  if (isNew || returns.has(spot)) {
    passed.clear();
    for (const stop of !returns.has(spot) ? [line] : here === place ? [0] : [line, 0]) {
      records.push(`stop ${stop} ${here}`);
      addPrinted();
      addValues(frames[0]);
    }
    countTurn(line);
  }
  passed.add(spot);
  [place, lastLine] = [here, returns.has(spot) ? 0 : line];
}

/** Takes a sample, once the program spends its time in muted lines alone. */
function tick() {
  const { user, system } = process.cpuUsage();
  if (user + system < nextTick) return;
  nextTick = Math.max(nextTick + TICK_MS * 1000, user + system);
  const quiet = steps === stepsAtTick;
  stepsAtTick = steps;
  const line = new Error().stack?.split(`${source}:`)[1];
  if (!quiet || busy || !line) return;
  if (++samples <= samplesWanted) records.push(`sample ${parseInt(line)}`);
  if (samples === samplesWanted) {
    records.push("wake");
    lastStep = steps + lastSteps;
    wake();
  } else if (samples > samplesWanted + lastSteps / 10) {
    finish();
  }
}

/** Only another thread can interrupt a busy one. */
function sendTicks() {
  setInterval(() => {
    // While another thread is connected, a pause would wait for that to resume it.
    session.connectToMainThread();
    session.post("Runtime.evaluate", { expression: "globalThis[Symbol.for('topple')].tick()" });
    session.disconnect();
  }, TICK_MS);
}

function startTracing() {
  const take = (/** @type {typeof scopes} */ all) => void (scopes = all);
  Object.defineProperty(globalThis, Symbol.for("topple"), { value: { take, tick } });
  captureOutput();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => onScript(params));
  session.on("Debugger.paused", ({ params }) => {
    busy = true;
    if (params.callFrames[0].location.scriptId === scriptId) onPause(params.callFrames);
    busy = false;
  });
  ask("Debugger.enable");
  // After the program's own listeners, which may print.
  const { emit } = process;
  process.emit = /** @type {any} */ (
    (/** @type {any[]} */ ...event) => {
      const heard = Reflect.apply(emit, process, event);
      if (event[0] === "exit") finish();
      return heard;
    }
  );
  if (samplesWanted > 0) new threads.Worker(__filename, { execArgv: [] }).unref();
}

if (threads.isMainThread) startTracing();
else sendTicks();
