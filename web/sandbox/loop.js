// Node's event loop in small: a program has ended when nothing is left for it to wait for.

const { setTimeout: startTimer, performance: clock } = globalThis;
const listen = globalThis.addEventListener.bind(globalThis);

/** @typedef {{due: number, every?: number, task: () => void}} Timer */

const MARKER = Symbol("marker");
let markerArrived = () => {};
/** @type {(error: unknown) => void} */
let onUncaught = () => {};

listen("unhandledrejection", (event) => {
    event.preventDefault();
    if (event.reason === MARKER) markerArrived();
    else onUncaught(event.reason);
});

listen("error", (event) => {
    event.preventDefault();
    onUncaught(event.error);
});

// Rejections are reported in order, and only once no promise can go on. So when a rejection of
// our own comes back, the program's promises have run as far as they can.
const markerRound = () =>
    new Promise((resolve) => {
        markerArrived = () => resolve(undefined);
        Promise.reject(MARKER);
    });

// The second round lets in the program's rejections that came after the first marker.
const promisesSettled = () => markerRound().then(markerRound);

export class Loop {
    /** @type {Set<Timer>} */
    #timers = new Set();
    #stopped = false;

    /** @param {(error: unknown) => void} fail Hears of every error that nothing caught. */
    constructor(fail) {
        onUncaught = fail;
    }

    /**
     * @param {() => void} task
     * @param {number} [delay] Milliseconds.
     * @param {number} [every]
     */
    later(task, delay = 0, every) {
        const timer = { due: clock.now() + delay, every, task };
        this.#timers.add(timer);
        return timer;
    }

    stop() {
        this.#stopped = true;
    }

    /** Runs `start`, then whatever is due, until nothing is left. @param {() => void} start */
    async run(start) {
        this.later(start);
        for (;;) {
            await promisesSettled();
            if (this.#stopped || this.#timers.size === 0) return;
            const next = [...this.#timers].reduce((a, b) => (b.due < a.due ? b : a));
            const wait = next.due - clock.now();
            if (wait > 0) await new Promise((resolve) => startTimer(resolve, wait));
            if (next.every === undefined) this.#timers.delete(next);
            else next.due = clock.now() + next.every;
            try {
                next.task();
            } catch (error) {
                onUncaught(error);
            }
        }
    }

    timerFunctions() {
        /** @typedef {(...values: unknown[]) => void} Callback */
        /** @type {(repeats: boolean) => (call: Callback, delay?: number, ...rest: unknown[]) => object} */
        const starter =
            (repeats) =>
            (call, delay = 0, ...rest) => {
                const timer = this.later(() => call(...rest), delay, repeats ? delay : undefined);
                return Object.assign(timer, { unref: () => clear(timer) });
            };
        /** @param {Timer} timer */
        const clear = (timer) => void this.#timers.delete(timer);
        return {
            setTimeout: starter(false),
            setInterval: starter(true),
            /** @type {(call: Callback, ...rest: unknown[]) => object} */
            setImmediate: (call, ...rest) => starter(false)(call, 0, ...rest),
            clearTimeout: clear,
            clearInterval: clear,
            clearImmediate: clear,
        };
    }
}
