// The player's keys, which work wherever the focused control has no use for them.

/** @import { Player } from "./player.js" */

/** The controls that need a key for themselves. @param {string} key */
const ownersOf = (key) => `textarea, select, [type="number"]${key === " " ? ", button" : ""}`;

/** @param {Player} player @param {() => boolean} isOnShow */
export function startKeys(player, isOnShow) {
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
        " ": () => player.toggle(),
        ArrowLeft: () => player.seek(player.step - 1),
        ArrowRight: () => player.seek(player.step + 1),
        Home: () => player.seek(0),
        End: () => player.seek(Infinity),
    };
    document.addEventListener("keydown", (event) => {
        const action = actions[event.key];
        const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
        const taken = event.target instanceof Element && event.target.matches(ownersOf(event.key));
        if (!action || modified || taken || event.defaultPrevented || !isOnShow()) return;
        event.preventDefault();
        action();
    });
}
