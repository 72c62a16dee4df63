// The warm server for JavaScript: runs the file that its arguments name in a new context for each
// run (see os/server.h). A worker would be closer to a process, but takes half as long to start.
// A source that could tell the difference is never run here: see language/javascript.c.
const { Console } = require("console");
const { EventEmitter } = require("events");
const fs = require("fs");
const { createRequire } = require("module");
const { dirname } = require("path");
const { Writable } = require("stream");
const vm = require("vm");

const [REQUESTS, REPLIES] = [5, 6];
const MOST_KILOBYTES = 112 << 10;
// These keep nothing from one run to the next. After any other, the server ends with its run.
const HARMLESS = "path readline url";
const EXIT = Symbol("process.exit");

const path = process.argv[2];
const realRequire = createRequire(path);
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${fs
    .readFileSync(path, "utf8")
    .replace(/^#!/, "//")}\n})`,
  { filename: path },
);
const hostGlobals = Object.getOwnPropertyDescriptors(globalThis);
for (const name of vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"))
  delete hostGlobals[name];

/** One run, with its own `process`, streams and timers. */
class Run {
  exited = false;
  status = 0;
  leavesTraces = false;
  /** @type {(() => void)[]} */
  stoppers = [];

  /** @param {string[]} words the run's arguments */
  constructor(words) {
    this.process = this.makeProcess(words);
    // A context without a proxy object has fast globals, where Node offers one.
    this.context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
    this.console = new Console(this.process.stdout, this.process.stderr);
    const global = vm.runInContext("globalThis", this.context);
    for (const [name, { value, get }] of Object.entries(hostGlobals))
      defineLazily(global, name, () => value ?? get?.call(globalThis));
    Object.assign(global, this.makeTimers(), {
      global,
      process: this.process,
      console: this.console,
    });
  }

  /** @param {string[]} words */
  makeProcess(words) {
    const own = /** @type {NodeJS.Process} */ (new EventEmitter());
    for (const name of Object.keys(process).filter((each) => !each.startsWith("_")))
      defineLazily(own, name, () => Reflect.get(process, name));
    defineLazily(own, "stdin", () => {
      const stream = fs.createReadStream("", { fd: 0, autoClose: false });
      this.stoppers.push(() => stream.removeAllListeners());
      return stream;
    });
    return Object.assign(own, {
      argv: [process.argv[0], ...process.argv.slice(2), ...words],
      env: { ...process.env },
      stdout: this.makeOutput(1),
      stderr: this.makeOutput(2),
      exitCode: undefined,
      openStdin: () => own.stdin.resume(),
      exit: (/** @type {number | undefined} */ code) => {
        this.exit(code);
        throw EXIT;
      },
    });
  }

  /** @param {number} fd */
  makeOutput(fd) {
    const stream = new Writable({
      write: (bytes, _encoding, done) => {
        if (!this.exited) fs.writeFileSync(fd, bytes);
        done();
      },
    });
    return Object.assign(stream, { fd });
  }

  makeTimers() {
    /** @type {(start: Function, stop: Function) => Function} */
    const stoppable =
      (start, stop) =>
      (/** @type {unknown[]} */ ...values) => {
        const timer = start(...values);
        this.stoppers.push(() => stop(timer));
        return timer;
      };
    return {
      setTimeout: stoppable(setTimeout, clearTimeout),
      setInterval: stoppable(setInterval, clearInterval),
      setImmediate: stoppable(setImmediate, clearImmediate),
    };
  }

  /** Code may go on after `process.exit`, in a `finally` block, but must not be heard. */
  makeFiles() {
    /** @type {ProxyHandler<typeof fs>} */
    const handler = {
      get: (files, name) => {
        if (this.exited) throw EXIT;
        return Reflect.get(files, name);
      },
      set: (files, name, value) => (this.leavesTraces = Reflect.set(files, name, value)),
    };
    return new Proxy(fs, handler);
  }

  /** @param {string} wanted */
  require(wanted) {
    const name = wanted.replace(/^node:/, "");
    if (name === "process") return this.process;
    if (name === "console") return this.console;
    if (name === "fs") return this.makeFiles();
    if (name === "vm") return withThisContext(this.context);
    if (!HARMLESS.split(" ").includes(name)) this.leavesTraces = true;
    return realRequire(wanted);
  }

  start() {
    const module = { exports: {} };
    const require = Object.assign(this.require.bind(this), { main: module });
    const body = script.runInContext(this.context);
    body.call(module.exports, module.exports, require, module, path, dirname(path));
  }

  /** The event loop is empty. A listener may yet give it more to do. */
  drain() {
    const listeners = this.process.listeners("beforeExit");
    this.process.removeAllListeners("beforeExit");
    for (const listener of listeners) listener(Number(this.process.exitCode ?? 0));
    if (listeners.length === 0) this.exit();
  }

  /** @param {number} [code] */
  exit(code) {
    const own = this.process;
    if (this.exited) return;
    const listeners = own.listeners("exit");
    own.removeAllListeners("exit");
    own.exitCode = code ?? own.exitCode;
    for (const listener of listeners) listener(Number(own.exitCode ?? 0));
    this.exited = true;
    this.status = Number(own.exitCode ?? 0) & 255;
    for (const stop of this.stoppers) stop();
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.exited || this.process.emit("uncaughtException", /** @type {Error} */ (error))) return;
    this.console.error(error);
    this.exit(1);
  }
}

/**
 * Most of Node's globals are loaded when first used.
 * @param {object} owner
 * @param {string} name
 * @param {() => unknown} make
 */
function defineLazily(owner, name, make) {
  /** @param {unknown} value */
  const set = (value) => {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(owner, name, { get: () => set(make()), set, configurable: true });
}

/**
 * The module `vm`, for code to which "this context" is `context`.
 * @param {vm.Context} context
 */
function withThisContext(context) {
  class Script extends vm.Script {
    /** @param {vm.RunningScriptOptions} [options] */
    runInThisContext(options) {
      return this.runInContext(context, options);
    }
  }
  const runInThisContext = (/** @type {string} */ code) => vm.runInContext(code, context);
  return { ...vm, Script, runInThisContext };
}

/** Changes if a run closes one of the standard descriptors, or leaves a file. */
function describeFiles() {
  try {
    return [...[0, 1, 2].map((fd) => fs.fstatSync(fd).ino), ...fs.readdirSync(".")].join();
  } catch {
    return "";
  }
}

const filesAtStart = describeFiles();
/** @type {Run | undefined} */
let run;

// Called whenever the event loop is empty, which is when a process of its own would end.
function serveNext() {
  if (run && !run.exited) {
    // On another turn of the loop, which a listener may end by throwing.
    setImmediate(() => run?.drain());
    return;
  }
  const status = run?.status ?? 0;
  if (run?.leavesTraces || describeFiles() !== filesAtStart) process.exit(status);
  if (process.resourceUsage().maxRSS > MOST_KILOBYTES) process.exit(status);
  fs.writeSync(REPLIES, `${status} 0\n`);
  const request = Buffer.alloc(4096);
  const length = fs.readSync(REQUESTS, request);
  if (length === 0) process.exit(0);
  run = new Run(request.toString("utf8", 0, length).split("\0").slice(1, -1));
  setImmediate(() => run?.start());
}

process.on("uncaughtException", (error) => run?.fail(error));
process.on("beforeExit", serveNext);
