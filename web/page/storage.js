// What the page remembers. A browser may refuse storage, and the page then just forgets.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @param {Store} store @param {string} key */
export function recall(store, key) {
    try {
        return window[store].getItem(`topple.${key}`);
    } catch {
        return null;
    }
}

/** @param {Store} store @param {string} key @param {string} value */
export function remember(store, key, value) {
    try {
        window[store].setItem(`topple.${key}`, value);
    } catch {
        // The value still holds until the page is closed.
    }
}
