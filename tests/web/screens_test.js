// What can be seen, read and reached, on a phone and on a small laptop.
import assert from "node:assert/strict";

import axe from "axe-core";

import {
    check,
    DESKTOP,
    enter,
    extraTest,
    open,
    pageTest,
    PHONE,
    shows,
    topple,
} from "./harness.js";

/** @import { Page } from "playwright-core" */

const ON_ITS_SIDE = { ...PHONE, viewport: { width: 740, height: 340 } };

const testFor = (screen) => (screen === PHONE ? pageTest : extraTest);

const inputOf = (puzzle, size) =>
    topple(["gen", puzzle, "--size", `${size}`, "--count", "1", "--seed", "1"]);

/** In pixels on the screen. @param {Page} page */
const smallestLabel = (page) =>
    page.$$eval("#story-stage text:not(:empty)", (labels) =>
        Math.min(
            ...labels.map((label) => label.getAttribute("font-size") * label.getScreenCTM().a),
        ),
    );

/** Those of the selectors whose elements are partly off the screen, or covered. @param {Page} page */
const outOfView = (page, selectors) =>
    page.evaluate(
        (all) =>
            all.filter((selector) => {
                const element = document.querySelector(selector);
                const { left, right, top, bottom } = element.getBoundingClientRect();
                return [top + 2, bottom - 2].some(
                    (y) => !element.contains(document.elementFromPoint((left + right) / 2, y)),
                );
            }),
        selectors,
    );

/** @param {Page} page */
const smallTargets = (page) =>
    page.$$eval("#app :is(button, select, input, [data-click])", (controls) =>
        controls
            .filter((control) => control.checkVisibility())
            .filter((control) => {
                const { width, height } = control.getBoundingClientRect();
                return Math.min(width, height) < 43.9;
            })
            .map((control) => control.id || control.outerHTML.slice(0, 80)),
    );

for (const [screen, options] of Object.entries({ DESKTOP, PHONE, ON_ITS_SIDE })) {
    testFor(options)(
        `${screen}: labels can be read, and a picture is in view with its sentence`,
        async (page) => {
            await open(page);
            for (const [index, puzzle, sizes] of [
                [0, "balloons", [12, 16, 30, 20000]],
                [1, "flipshift", [40]],
                [2, "dominoes", [60]],
            ]) {
                await page.locator("#puzzles button").nth(index).click();
                for (const size of sizes) {
                    await enter(page, inputOf(puzzle, size));
                    await page.click("#to-next");
                    await shows(page, "#step-count", "Step 2 of");
                    assert.ok((await smallestLabel(page)) > 10.99, `${size} ${puzzle}`);
                    assert.deepEqual(
                        await outOfView(page, ["#story-stage", "#story-sentence"]),
                        [],
                    );
                }
            }
            await page.click("#tab-check");
            await check(page, "const pushDominoes = (row) => row;");
            await page.getByRole("button", { name: "Watch this input play" }).click();
            await page.getByRole("button", { name: "Pause" }).waitFor();
            assert.deepEqual(await outOfView(page, ["#story-stage", "#story-sentence"]), []);
        },
        options,
    );
}

for (const [screen, options] of Object.entries({ PHONE, ON_ITS_SIDE })) {
    testFor(options)(
        `${screen}: every target suits a finger, and a game's reason can be read`,
        async (page) => {
            await open(page, { mode: "play" });
            for (const index of [0, 1, 2]) {
                await page.locator("#puzzles button").nth(index).click();
                await page.locator("[data-click]").nth(2).click();
                await page.click("#hint");
                assert.deepEqual(await outOfView(page, ["#game-stage", "#game-sentence"]), []);
                assert.deepEqual(await smallTargets(page), []);
            }
            for (const mode of ["watch", "check"]) {
                await page.click(`#tab-${mode}`);
                assert.deepEqual(await smallTargets(page), []);
            }
        },
        options,
    );
}

extraTest(
    "on a small phone, a link and a tapped step bring what they are about into view",
    async (page) => {
        for (const link of [
            { puzzle: "flipshift", step: "3" },
            { puzzle: "balloons", step: "99" },
        ]) {
            await open(page, link);
            assert.deepEqual(await outOfView(page, ["#story-stage", "#story-sentence"]), []);
            const isInFrame = await page.$eval("#story-stage", (stage) => {
                const subject =
                    stage.querySelector("[data-id].focus") ??
                    [...stage.querySelectorAll("[data-id]")].at(-1);
                const [inner, outer] = [subject, stage].map((one) => one.getBoundingClientRect());
                return inner.top >= outer.top && inner.bottom <= outer.bottom;
            });
            assert.ok(isInFrame, link.puzzle);
        }
        await open(page, { puzzle: "dominoes", mode: "check" });
        await check(page, "function pushDominoes(row) {\n  const same = row;\n  return same;\n}");
        await page.locator("#report button[data-line]").last().click();
        assert.deepEqual(await outOfView(page, ["#code .marked-line"]), []);
    },
    { ...PHONE, viewport: { width: 360, height: 640 } },
);

for (const [lang, colorScheme, options] of [
    ["en", "light", DESKTOP],
    ["ko", "dark", PHONE],
]) {
    testFor(options)(
        `axe-core finds nothing serious in ${lang}`,
        async (page) => {
            await open(page, { puzzle: "dominoes", lang, input: "R...L.\n.L" });
            await page.evaluate(axe.source);
            for (const act of [
                () => page.click("#to-next"),
                () => page.click("#tab-play"),
                () => enter(page, "R.x"),
                () => page.click("#tab-check"),
                () =>
                    check(
                        page,
                        "function pushDominoes(row) {\n  // as it is\n  return row + 1;\n}",
                    ),
                () => page.click("#report .row button:last-child"),
                () => page.click("#show-model"),
            ]) {
                await act();
                const { violations } = await page.evaluate(() =>
                    window.axe.run({ iframes: false, resultTypes: ["violations"] }),
                );
                const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
                const found = serious.map(
                    ({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`,
                );
                assert.deepEqual(found, [], String(act));
            }
        },
        { ...options, colorScheme },
    );
}
