// The player, the games, and the page's looks.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { browser } from "./browsers.js";
import { downloaded, enter, extraTest, open, pageTest, settled, shows, topple } from "./harness.js";

/** @import { Page } from "playwright-core" */

const SAMPLE = { puzzle: "balloons", input: "5\n3 2 1 -3 -1" };
const RING = { puzzle: "flipshift", input: "1001001000" };

/** @param {Page} page @param {number} step */
const reaches = (page, step) => shows(page, "#step-count", `Step ${step} of`);

extraTest(
    "buttons, keys and the scrubber move through the story",
    async (page) => {
        await open(page, SAMPLE);
        const frame = await page.getAttribute("#story-stage svg", "viewBox");
        for (const [act, step] of [
            [() => page.keyboard.press("ArrowRight"), 2],
            [() => page.keyboard.press("End"), 6],
            [() => page.keyboard.press("ArrowLeft"), 5],
            [() => page.keyboard.press("Home"), 1],
            [() => page.click("#to-last"), 6],
            [() => page.click("#to-previous"), 5],
            [() => page.click("#to-first"), 1],
            [() => page.click("#to-next"), 2],
            [() => page.fill("#scrubber", "3"), 3],
        ]) {
            await act();
            await reaches(page, step);
            assert.equal(await page.getAttribute("#story-stage svg", "viewBox"), frame);
        }
        const announced = await page.textContent("#watch [aria-live]");
        const told = topple(["explain", "balloons", "--steps", "3-3"], SAMPLE.input);
        assert.ok(told.replace(/\s+/g, " ").includes(announced), announced);

        const picture = await downloaded(page, "#save-picture");
        await page.goto("about:blank");
        const words = await page.evaluate(
            (svg) =>
                new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg:root")
                    .textContent,
            picture,
        );
        assert.ok(words.includes(announced.slice(0, 20)));
    },
    { reducedMotion: "no-preference" },
);

pageTest("it plays at the chosen speed, pauses, and stops at the end", async (page) => {
    await page.clock.install();
    await open(page, SAMPLE);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.press("Space");
    await reaches(page, 2);
    await page.clock.runFor(1000);
    await page.keyboard.press("Space");
    await page.clock.runFor(60_000);
    assert.equal(await page.inputValue("#scrubber"), "2");

    await page.selectOption("#speed", "8");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    for (let step = 3; step < 6; step++) {
        await reaches(page, step);
        const words = (await page.textContent("#story-sentence")).split(" ").length;
        await page.clock.runFor((words * 250) / 8); // 240 words a minute is too fast for this
        assert.equal(await page.inputValue("#scrubber"), String(step));
        await page.clock.runFor((words * 100) / 8);
    }
    await reaches(page, 6);
    assert.equal(await page.getAttribute("#toggle", "aria-label"), "Play");
});

pageTest("the keys drive the story after a click on any control", async (page) => {
    await open(page, SAMPLE);
    for (const control of ["#to-next", "#tab-watch", "#puzzles button", "#theme", "#speed"]) {
        await page.click(control);
        if (control === "#speed") await page.keyboard.press("Escape");
        await page.keyboard.press("End");
        await reaches(page, 6);
        await page.click(control === "#speed" ? "#to-previous" : control, { force: true });
        await page.keyboard.press("Space");
        await page.keyboard.press("Home");
        await page.keyboard.press("ArrowRight");
        await reaches(page, 2);
    }
    assert.equal(await page.inputValue("#speed"), "1");
    assert.equal(await page.getAttribute("html", "data-theme"), "light", "two clicks, and no more");
    await page.click("#random");
    await shows(page, "#step-count", "of 13");
    const input = await page.inputValue("#input");
    await page.keyboard.press("Space");
    await reaches(page, 2);
    assert.equal(await page.inputValue("#input"), input);
});

extraTest("a storyboard has every step, and a name of its own", async (page) => {
    const names = [];
    for (const [note, count, step, first, last] of [
        [1, 20, 1, 1, 21],
        [2, 20, 1, 1, 21],
        [1, 210, 205, 201, 211],
    ]) {
        await open(page, {
            puzzle: "balloons",
            input: `${count}\n${`${note} `.repeat(count)}`,
            step,
        });
        const { name, text } = await browser.download(page, "#save-story");
        names.push(name);
        const steps = [...text.matchAll(/>Step (\d+) of/g)];
        assert.deepEqual(
            steps.map((found) => Number(found[1])),
            Array.from({ length: last - first + 1 }, (_, i) => first + i),
        );
    }
    await shows(page, "#toast", "steps 201 to 211 of 211");
    assert.equal(new Set(names).size, 3);
});

for (const [reducedMotion, title, moves] of [
    ["no-preference", "items move between steps", true],
    ["reduce", "nothing moves if the system asks for less motion", false],
]) {
    extraTest(
        title,
        async (page) => {
            await page.addInitScript(() => {
                const { animate } = Element.prototype;
                window.moved = [];
                Element.prototype.animate = function (frames, timing) {
                    if (frames.transform) window.moved.push(this.classList[0]);
                    return animate.call(this, frames, timing);
                };
            });
            for (const [link, step, item] of [
                [RING, 3, "disc"],
                [{ puzzle: "dominoes", input: "R...." }, 1, "lean"],
            ]) {
                await open(page, { ...link, step });
                await page.click("#to-next");
                await reaches(page, step + 1);
                const moved = await page.evaluate(() => [...new Set(window.moved)]);
                assert.deepEqual(moved, moves ? [item] : []);
                await page.waitForFunction(() => !document.querySelector(".leaving"));
            }
        },
        { reducedMotion },
    );
}

/**
 * Does something, and waits for the game's reply.
 * @param {Page} page
 * @param {() => Promise<void>} act
 */
async function turn(page, act) {
    const before = await page.$("#game-stage svg");
    await act();
    await page.waitForFunction((picture) => !picture.isConnected, before);
}

/** @param {Page} page @param {number} index */
const pick = (page, index) => turn(page, () => page.locator("[data-click]").nth(index).click());

extraTest(
    "flipshift: flips count, undo takes one back, and hints solve it in the fewest",
    async (page) => {
        const fewest = Number(
            topple(["solve", "flipshift", "--fewest", "-e", RING.input]).slice(4),
        );
        await open(page, { ...RING, mode: "play" });
        const score = async () => (await page.textContent("#score")).match(/\d+/g).map(Number);
        await pick(page, 1);
        assert.deepEqual(await score(), [1, fewest]);
        await turn(page, () => page.click("#undo"));
        assert.deepEqual(await score(), [0, fewest]);
        for (let flips = 0; flips < fewest; flips++) {
            await turn(page, () => page.click("#hint"));
            await turn(page, () => page.click("[data-click]:has(.halo:not([stroke-dasharray]))"));
        }
        assert.deepEqual(await score(), [fewest, fewest]);
        assert.ok(await page.isDisabled("#hint"), "the game is over");
    },
);

pageTest("dominoes: guesses are kept, and marked once they have fallen", async (page) => {
    await open(page, { puzzle: "dominoes", input: ".R..", mode: "play" });
    await pick(page, 0);
    await pick(page, 1);
    await browser.doubleClick(page.getByRole("button", { name: "Domino 4" }));
    await shows(page, "#score", "Guessed: 3 of 3.");
    await page.click("#action");
    await shows(page, "#score", "Right guesses: 2 of 3.");
    await shows(page, "#game-sentence", "stays up. The push of domino 2 reaches domino 3");
    await shows(page, "#game-sentence", await page.textContent("#answer"));
    const leans = await page.$$eval(".lean:is(#game-stage *)", (all) =>
        all.map((lean) => Math.sign(lean.transform.baseVal[0].angle)),
    );
    assert.deepEqual(leans, [0, 1, 1, 1]);
});

extraTest("dominoes: a double click lets them fall, and one guess is not all", async (page) => {
    await open(page, { puzzle: "dominoes", input: ".R..", mode: "play" });
    await pick(page, 0);
    await browser.doubleClick(page.locator("#action"));
    await shows(page, "#score", "Right guesses: 1 of 1.");
    await shows(page, "#game-sentence", "some dominoes had none");
});

pageTest("a ring that cannot be solved says so from the start", async (page) => {
    await open(page, { puzzle: "flipshift", input: "1010000000", mode: "play" });
    await shows(page, "#game-sentence", /^The black discs of this ring cannot be gathered/);
    await shows(page, "#score", "cannot be separated");
});

pageTest("a double click is one move, and undo forgives no mistake", async (page) => {
    await open(page, { ...SAMPLE, mode: "play" });
    for (const [name, score] of [
        ["Balloon 1", "1 of 5. Mistakes: 0"],
        ["Balloon 2", "1 of 5. Mistakes: 1"],
    ]) {
        await browser.doubleClick(page.getByRole("button", { name }));
        await shows(page, "#score", score);
    }
    await page.click("#undo");
    await page.waitForSelector("#game-sentence:not(.mistake)");
    await shows(page, "#score", "1 of 5. Mistakes: 1");
    await page.click("#undo");
    await shows(page, "#score", "0 of 5. Mistakes: 1");
});

pageTest("a game outlasts a space in the input, and Ctrl+Z takes back its move", async (page) => {
    await open(page, { ...RING, mode: "play" });
    await page.click("#sample");
    await settled(page);
    const input = await page.inputValue("#input");
    await page.locator("#game-stage [data-click]").first().click();
    await shows(page, "#score", "Flips: 1");
    await enter(page, `${input} `);
    await page.locator("#game-stage [data-click]").first().click();
    await shows(page, "#score", "Flips: 2");
    await page.keyboard.press("ControlOrMeta+z");
    await shows(page, "#score", "Flips: 1");
    assert.equal(await page.inputValue("#input"), `${input} `);
});

extraTest("balloons: it can be played to the end with the keyboard alone", async (page) => {
    await open(page, { puzzle: "balloons", input: "3\n2 1 1" });
    await page.focus("#tab-watch");
    await page.keyboard.press("ArrowRight");
    const focused = () => page.evaluate(() => document.activeElement.dataset.click);
    for (let tabs = 0; tabs < 5 && !(await focused()); tabs++) await page.keyboard.press("Tab");
    const choose = async (balloon) => {
        const wanted = page.getByRole("button", { name: `Balloon ${balloon}` });
        const id = await wanted.getAttribute("data-click");
        for (let keys = 0; keys < 3 && (await focused()) !== id; keys++)
            await page.keyboard.press("ArrowRight");
        await turn(page, () => page.keyboard.press("Enter"));
        return page.locator("#game-sentence.mistake").count();
    };
    assert.equal(await choose(2), 1);
    for (const balloon of [1, 3, 2]) assert.equal(await choose(balloon), 0);
    await shows(page, "#game-sentence", "1 3 2");
    await page.keyboard.press("Enter");
    await settled(page);
    assert.equal(await page.locator("#play-panel.finished").count(), 1);
});

extraTest(
    "language and theme follow the system, and then the user",
    async (page) => {
        const looks = () =>
            page.evaluate(() => [
                document.documentElement.lang,
                ...["body", ".topple .note"].map(
                    (part) =>
                        getComputedStyle(document.querySelector(part))[
                            part === "body" ? "backgroundColor" : "fill"
                        ].match(/\d+/)[0] > 127,
                ),
            ]);
        await open(page, { ...SAMPLE, step: "3" });
        assert.deepEqual(await looks(), ["ko", false, true]);
        await shows(page, "#story-sentence", "풍선");
        await page.click("#theme");
        await page.click("#language");
        await reaches(page, 3);
        await shows(page, "#story-sentence", "balloon");
        await page.reload();
        await settled(page);
        assert.deepEqual(await looks(), ["en", true, false]);
    },
    { locale: "ko-KR", colorScheme: "dark" },
);

extraTest(
    "everything fits a small phone, and every control has a name",
    async (page) => {
        for (const lang of ["en", "ko"]) {
            await open(page, { puzzle: "flipshift", lang });
            for (const mode of ["watch", "play", "check"]) {
                await page.click(`#tab-${mode}`);
                assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
                const nameless = /- (button|textbox|slider|spinbutton|combobox|tab|img)( \[|:|$)/m;
                assert.doesNotMatch(await page.locator("#app").ariaSnapshot(), nameless);
            }
        }
    },
    { viewport: { width: 320, height: 640 } },
);

test("the page uses every text that the core has for it, and no other", () => {
    const read = (name) => readFileSync(new URL(`../../web/${name}`, import.meta.url), "utf8");
    const names = readdirSync(new URL("../../web/page", import.meta.url), { recursive: true });
    const source = names
        .filter((name) => name.includes("."))
        .map((name) => read(`page/${name}`))
        .join("");
    const offered = [...read("core/texts.c").matchAll(/\{"(\w+)",/g)].map((found) => found[1]);
    const asked = [...source.matchAll(/(?:\btext\(|data-(?:text|label|title)=)"(\w+)"/g)];
    assert.deepEqual(
        offered.filter((key) => !source.includes(`"${key}"`)),
        [],
    );
    assert.deepEqual(
        asked.map((found) => found[1]).filter((key) => !offered.includes(key)),
        [],
    );
});
