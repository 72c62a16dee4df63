/**
 * Wraps a task that brings something up to date. Calls that come while it runs are folded into
 * one more run, so typing or scrubbing never builds a queue.
 * @param {() => Promise<void>} task
 * @returns {() => Promise<void>} Resolves once no run is left.
 */
export function latest(task) {
    /** @type {Promise<void> | undefined} */
    let running;
    let wanted = false;

    async function run() {
        try {
            while (wanted) {
                wanted = false;
                await task();
            }
        } finally {
            running = undefined;
        }
    }

    return () => {
        wanted = true;
        return (running ??= run());
    };
}
