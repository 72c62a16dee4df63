// Checks on a slow or busy device.
import assert from "node:assert/strict";

import { browser, IS_FIREFOX } from "./browsers.js";
import { check, extraTest, open, pageTest } from "./harness.js";

// A right solution that counts for about a third of its time limit on its largest inputs.
const slowButRight = (rounds) => `
function pushDominoes(row) {
    let sum = 0;
    if (row.length >= 100000 && !globalThis.counted)
        for (let i = 0; i < ${rounds}; i++) sum = (sum * 31 + i) % 1000003;
    globalThis.counted = sum >= 0;
    return ("L" + row + "R").replace(/([LR])(\\.+)(?=([LR]))/g, (all, a, dots, b) => {
        if (a === b) return a + a.repeat(dots.length);
        const half = dots.length >> 1;
        return a === "L" ? all : a + "R".repeat(half) + ".".repeat(dots.length % 2) + "L".repeat(half);
    }).slice(1, -1);
}`;

/** Keeps every notice that the report's place has held. */
const recordNotices = (page) =>
    page.evaluate(() => {
        const report = document.querySelector("#report");
        globalThis.notices = [];
        new MutationObserver(() => globalThis.notices.push(report.textContent)).observe(report, {
            childList: true,
        });
    });

if (!IS_FIREFOX) {
    pageTest("a throttled processor gives no false time-out, and no false notice", async (page) => {
        await open(page, { puzzle: "dominoes", mode: "check" });
        await page.selectOption("#code-language", "javascript");
        await page.fill("#time-limit", "0.4");
        await recordNotices(page);
        const report = await browser.throttled(8, () => check(page, slowButRight(6e6)));
        assert.equal(report.verdict, "AC", report.text);
        assert.doesNotMatch(await page.evaluate(() => globalThis.notices.join()), /endless/);
    });

    extraTest("an endless loop still gets its verdict and its line there", async (page) => {
        await open(page, { puzzle: "balloons", mode: "check" });
        await page.selectOption("#code-language", "javascript");
        await page.fill("#time-limit", "0.3");
        const endless = "let turns = 0;\nwhile (turns >= 0) {\n    turns = (turns + 1) % 7;\n}";
        const report = await browser.throttled(4, () => check(page, endless));
        assert.equal(report.verdict, "TLE");
        assert.match(report.text, /loop on line 2/);
    });
}
