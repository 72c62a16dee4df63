// The C core, in a Worker so that no input can freeze the page. Each message is one call of a
// function in web/core; replies go back in the same order.
import { unpack } from "./packed.js";

/**
 * @typedef {number | boolean | string | Uint8Array | Uint32Array} Argument
 * @typedef {{name: string, values: Argument[], raw: boolean}} Call
 * @typedef {Record<string, (...values: number[]) => number> & {memory: WebAssembly.Memory}} Core
 */

/** @param {string} base64 @returns {Promise<Core>} */
async function load(base64) {
    // The core exits only when memory runs out. The C library brings in calls for files too, which
    // have nothing to work on here.
    const exit = () => {
        throw new RangeError("out of memory");
    };
    const system = new Proxy({}, { get: (_, name) => (name === "proc_exit" ? exit : () => -1) });
    const { instance } = await WebAssembly.instantiate(await unpack(base64).arrayBuffer(), {
        wasi_snapshot_preview1: system,
    });
    const core = /** @type {Core} */ (instance.exports);
    core._initialize();
    core.start();
    return core;
}

/**
 * Views last only until memory grows, so each is made when it is needed.
 * @param {Core} core @param {number} address @param {number} length
 */
function bytesAt(core, address, length) {
    return new Uint8Array(core.memory.buffer, address >>> 0, length >>> 0);
}

/** @param {Core} core @param {Call} call */
function perform(core, { name, values, raw }) {
    if (name === "exercise") return exercise(Number(values[0]));
    /** @type {number[]} */
    const borrowed = [];
    /** @param {Argument} value An array becomes a pointer and a count; a text, a C string. */
    function pass(value) {
        const array = typeof value === "string" ? new TextEncoder().encode(`${value}\0`) : value;
        if (typeof array !== "object") return [Number(array)];
        const address = core.allocate(array.byteLength);
        borrowed.push(address);
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        bytesAt(core, address, bytes.length).set(bytes);
        return typeof value === "string" ? [address] : [address, array.length];
    }
    try {
        core[name](...values.flatMap(pass));
    } finally {
        for (const address of borrowed) core.release(address);
    }
    const reply = bytesAt(core, core.reply(), core.reply_length());
    return raw ? reply.slice() : JSON.parse(new TextDecoder().decode(reply));
}

/**
 * Does work like an interpreter's for a while, and returns the rounds done in a millisecond.
 * @param {number} milliseconds
 */
function exercise(milliseconds) {
    const start = performance.now();
    const table = new Map();
    let rounds = 0;
    for (; performance.now() < start + milliseconds; rounds++)
        for (let i = 0; i < 1000; i++)
            table.set((i * 7919 + rounds) % 1021, [i, table.get(i)?.[0]]);
    return rounds / (performance.now() - start);
}

onmessage = (first) => {
    let loading = load(first.data);
    /** @type {Call | undefined} */
    let localeChoice;
    /**
     * A core that has trapped is left half way through its work, so a fresh one takes its place.
     * @param {Core} core @param {Call} call
     */
    async function answer(core, call) {
        if (call.name === "describe") localeChoice = call;
        try {
            postMessage({ result: perform(core, call) });
            return core;
        } catch (error) {
            postMessage({ failure: core.ran_out_of_memory() ? "out of memory" : String(error) });
            const fresh = await load(first.data);
            if (localeChoice) perform(fresh, localeChoice);
            return fresh;
        }
    }
    onmessage = ({ data }) => {
        loading = loading.then((core) => answer(core, data));
        loading.catch((error) => postMessage({ failure: String(error) }));
    };
};
