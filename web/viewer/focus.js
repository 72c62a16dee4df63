// Keeps what matters in view, and lets the keyboard reach every value.

const STOPS = "button, [role=button]";

/**
 * Scrolls one box, and no other, if the target is not well inside it.
 * @param {Element} target @param {Element} box
 */
export function reveal(target, box) {
    const [inner, outer] = [target.getBoundingClientRect(), box.getBoundingClientRect()];
    const margin = Math.min(32, outer.height / 5);
    if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin)
        box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    if (inner.left < outer.left || inner.right > outer.right)
        box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
}

/** @param {Element} group @returns {HTMLElement[]} */
const stopsOf = (group) =>
    [...group.querySelectorAll(STOPS)].filter((s) => s instanceof HTMLElement);

/** Tab stops once in a group, at what stands out in it. Arrows go on from there. @param {Element} group */
export function chooseTabStop(group) {
    const stops = stopsOf(group);
    const chosen = stops.find((stop) => stop.matches(".fresh, [aria-current]")) ?? stops[0];
    for (const stop of stops)
        if (stop === chosen || stop.tabIndex === 0) stop.tabIndex = stop === chosen ? 0 : -1;
}

/**
 * Moves the focus within a group. Returns whether the key was one for that.
 * @param {HTMLElement} from @param {Element} group @param {string} key
 */
export function moveFocus(from, group, key) {
    const sign = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (!sign) return false;
    const stops = stopsOf(group);
    const here = from.getBoundingClientRect();
    const distance = (/** @type {Element} */ stop) => {
        const { left, top } = stop.getBoundingClientRect();
        const down = (top - here.top) * sign;
        return down < here.height / 2 ? Infinity : down * 10 + Math.abs(left - here.left);
    };
    const next =
        key === "ArrowLeft" || key === "ArrowRight"
            ? stops[stops.indexOf(from) + sign]
            : stops
                  .filter((stop) => distance(stop) < Infinity)
                  .sort((a, b) => distance(a) - distance(b))[0];
    next?.focus();
    return true;
}
