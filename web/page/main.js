// Puts the page together, and keeps its parts in step with the puzzle, the input and the link.
import { Checker } from "./check/checker.js";
import { byId, download, element, numberIn, onClick, showText, toast } from "./dom.js";
import { bytesOf, engine } from "./engine.js";
import { markAnswer, showAnswer } from "./input/answer.js";
import { InputBox } from "./input/box.js";
import { latest } from "./latest.js";
import { readLink, writeLink } from "./link.js";
import { Game } from "./pictures/game.js";
import { startKeys } from "./pictures/keys.js";
import { Player } from "./pictures/player.js";
import { showStatement } from "./statement.js";
import { recall, remember } from "./storage.js";
import { showMode, showStoryBesideCheck, startTabs, tabOf } from "./tabs.js";
import { text, useTexts } from "./texts.js";
import { startTheme, usePictureStyles } from "./theme.js";

/** @import { Puzzle } from "./engine.js" */
/** @import { Mode } from "./link.js" */

// Safari throws after 100 changes of address in 10 seconds.
const LINK_DELAY = 200;

const state = {
    /** @type {Puzzle[]} */
    puzzles: [],
    puzzle: 0,
    instance: 0,
    instances: 0,
    /** @type {Mode} */
    mode: "watch",
    language: "",
    /** @type {Map<number, string | Uint8Array>} For Back: inputs that were too long for a link. */
    longInputs: new Map(),
    // What the next run of `refresh` has to do.
    mustRead: true,
    /** @type {string | undefined} The instance that the game is of, but for its spacing. */
    played: undefined,
    linkTimer: 0,
};

const input = new InputBox({ replacing: markHistory, changed: changeInput });
const player = new Player(noteLink);
const game = new Game();
const checker = new Checker(watchInput);
const instanceField = byId("instance", HTMLInputElement);
const sizeField = byId("size", HTMLInputElement);

const puzzle = () => state.puzzles[state.puzzle];

function updateLink() {
    const { instance, mode } = state;
    const link = writeLink({
        puzzle: puzzle().name,
        input: input.text,
        step: player.step,
        instance,
        mode,
    });
    clearTimeout(state.linkTimer);
    state.linkTimer = 0;
    history.replaceState(link.hasInput ? null : keyOfLongInput(), "", link.fragment);
    return link;
}

function keyOfLongInput() {
    const [key = Math.random()] =
        [...state.longInputs].find(([, kept]) => kept === input.content) ?? [];
    state.longInputs.set(key, input.content);
    return key;
}

/** Lets Back return to what is on show now. */
function markHistory() {
    updateLink();
    history.pushState(null, "");
}

function noteLink() {
    state.linkTimer ||= setTimeout(updateLink, LINK_DELAY);
}

async function copyLink() {
    if (!updateLink().hasInput) return toast(text("linkTooLong"));
    try {
        await navigator.clipboard.writeText(location.href);
        return toast(text("linkCopied"));
    } catch {
        return toast(text("copyAddress"));
    }
}

/** @param {string} reason */
function showNoInstance(reason) {
    player.refuse(reason);
    game.refuse(reason);
}

const refresh = latest(async () => {
    player.close();
    game.close();
    if (state.mustRead) {
        Object.assign(state, { mustRead: false, instances: 0 });
        const reading = await engine.read(state.puzzle, bytesOf(input.wholeText));
        if (state.mustRead) return;
        input.show(reading);
        showAnswer(reading);
        state.instances = reading.error ? 0 : reading.instances;
    }
    const { instances } = state;
    state.instance = Math.max(0, Math.min(state.instance, instances - 1));
    Object.assign(instanceField, { max: instances, value: state.instance + 1 });
    byId("instance-count").textContent = `/ ${instances}`;
    byId("instance-picker").hidden = instances < 2;
    if (instances === 0) return showNoInstance(text("noInstance"));

    const chosen = await engine.choose(state.instance, ...player.room);
    if (state.mustRead) return;
    markAnswer(state.instance, chosen.answer);
    if (chosen.steps === 0) player.refuse(chosen.sentence, chosen.svg);
    else await player.open(chosen.steps);
    const words = input.text?.trim().replace(/[ \t]+$/gm, "");
    const played = words && `${state.puzzle} ${state.instance} ${words}`;
    const isSameGame = !!played && played === state.played;
    state.played = played;
    if (puzzle().playable) await game.open(isSameGame);
});

/** Brings the answer, the story and the game up to date. */
async function load({ instance = 0, step = 0, read = true } = {}) {
    player.close();
    player.step = step;
    Object.assign(state, { instance, mustRead: state.mustRead || read });
    byId("app").setAttribute("aria-busy", "true");
    await refresh().finally(() => byId("app").setAttribute("aria-busy", "false"));
    noteLink();
}

function changeInput() {
    showText(byId("notice"));
    return load();
}

/** @param {string} failingInput */
async function watchInput(failingInput) {
    showStoryBesideCheck();
    byId("toggle").focus({ preventScroll: true });
    await input.replace(failingInput, false);
    await player.play(0);
}

/** @param {Mode} mode */
function setMode(mode) {
    state.mode = mode === "play" && !puzzle().playable ? "watch" : mode;
    player.pause();
    showMode(state.mode);
    noteLink();
}

function showPuzzle() {
    document.title = `${puzzle().title} · topple`;
    byId("title").textContent = puzzle().title;
    byId("origin").textContent = puzzle().origin;
    for (const [index, button] of [...byId("puzzles").children].entries())
        button.setAttribute("aria-current", String(index === state.puzzle));
    tabOf("play").hidden = !puzzle().playable;
    player.name = puzzle().name;
    showStatement(puzzle());
    checker.show(puzzle(), state.puzzle);
}

/** @param {number} index @param {Mode} mode @param {string | Uint8Array} [content] */
function setPuzzle(index, mode, content) {
    if (index !== state.puzzle) for (const picture of [player, game]) picture.clear();
    state.puzzle = index;
    sizeField.valueAsNumber = puzzle().randomSize;
    input.open(puzzle(), content);
    showPuzzle();
    setMode(mode);
}

/** @param {string} language "en" or "ko" */
async function setLanguage(language) {
    const catalogue = await engine.describe(language === "ko");
    state.puzzles = catalogue.puzzles;
    state.language = document.documentElement.lang = language;
    player.storyboardSteps = catalogue.storyboardSteps;
    remember("sessionStorage", "language", language);
    useTexts(catalogue.texts);
    usePictureStyles(catalogue);
    const other = language === "ko" ? ["en", "English"] : ["ko", "한국어"];
    Object.assign(byId("language"), { lang: other[0], textContent: other[1] });
    byId("puzzles").replaceChildren(
        ...state.puzzles.map(({ title }, index) => {
            const onclick = () => {
                if (index === state.puzzle) return;
                markHistory();
                setPuzzle(index, state.mode);
                changeInput();
            };
            return Object.assign(element("button", title), { onclick });
        }),
    );
}

async function openLink() {
    const link = readLink(location.hash);
    clearTimeout(state.linkTimer);
    state.linkTimer = 0;
    const wanted =
        link.language ??
        (state.language ||
            recall("sessionStorage", "language") ||
            recall("localStorage", "language"));
    await setLanguage((wanted ?? navigator.language).startsWith("ko") ? "ko" : "en");

    const name = link.puzzle?.toLowerCase() ?? state.puzzles[0].name;
    const index = state.puzzles.findIndex((one) => [one.name, ...one.numbers].includes(name));
    const doubt = index < 0 ? text("unknownPuzzle", { name: name.slice(0, 60) }) : "";
    showText(byId("notice"), link.isNewer ? text("newerLink") : doubt);
    const sample = state.puzzles[Math.max(index, 0)].samples.at(-1)?.input;
    const content = (index < 0 ? null : link.input) ?? state.longInputs.get(history.state);
    if (content === undefined && history.state !== null)
        showText(byId("notice"), text("inputNotKept"));
    setPuzzle(Math.max(index, 0), link.mode, content ?? sample);
    byId("app").hidden = false;
    await load(link);
    if (link.step > 0 && state.mode === "watch") player.reveal();
}

function startControls() {
    onClick("language", async () => {
        await setLanguage(byId("language").lang);
        remember("localStorage", "language", state.language);
        showPuzzle();
        await load({ instance: state.instance, step: player.step });
    });
    onClick("sample", () => {
        const samples = puzzle().samples.map((sample) => sample.input);
        return input.replace(
            samples[(samples.indexOf(input.text ?? "") + 1) % samples.length],
            false,
        );
    });
    onClick("random", async () => {
        const [index, seed] = [state.puzzle, Math.floor(Math.random() * 2 ** 31)];
        const made = await engine.generate(index, numberIn(sizeField, puzzle().randomSize), seed);
        if (index === state.puzzle) await input.replace(new TextDecoder().decode(made), false);
    });
    sizeField.addEventListener("keydown", ({ key }) => key === "Enter" && byId("random").click());
    onClick("save-answer", async () =>
        download(`${puzzle().name}-answer.txt`, "text/plain", await engine.answer()),
    );
    onClick("copy-link", copyLink);
    onClick("full-screen", () =>
        document.fullscreenElement
            ? document.exitFullscreen()
            : byId("workbench").requestFullscreen(),
    );
    byId("full-screen").hidden = !document.fullscreenEnabled;
    instanceField.addEventListener("change", () =>
        load({ instance: numberIn(instanceField, 1) - 1, read: false }),
    );
    byId("answer").addEventListener("click", ({ target }) => {
        const number = target instanceof HTMLElement && target.dataset.number;
        if (number && getSelection()?.isCollapsed)
            load({ instance: Number(number) - 1, read: false });
    });
    startTabs(setMode);
    startKeys(player, () => !byId("app").hidden && !byId("watch").hidden);
}

addEventListener("unhandledrejection", ({ reason }) => {
    if (state.language) showText(byId("notice"), text("failed", { reason: String(reason) }));
});
startTheme();
startControls();
addEventListener("popstate", openLink);
openLink().then(() => byId("unsupported").remove());
