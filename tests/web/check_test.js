// Checking pasted JavaScript. The ways of writing one are in styles_test.js.
import assert from "node:assert/strict";

import { browser } from "./browsers.js";
import {
    check,
    checkByCommand,
    extraTest,
    marks,
    open,
    pageTest,
    paste,
    reportOf,
    shows,
} from "./harness.js";

const FAULTY = {
    balloons: `
        const [, line] = require("fs").readFileSync("/dev/stdin").toString().split("\\n");
        const left = line.split(" ").map((note, i) => [i + 1, Number(note)]), order = [];
        for (let at = 0; left.length > 0; ) {
            const [[number, note]] = left.splice(at, 1);
            order.push(number);
            if (left.length > 0) at = (((at + note) % left.length) + left.length) % left.length;
        }
        console.log(order.join(" "));`,
    dominoes: `
        var pushDominoes = function (row) {
            return ("L" + row + "R").replace(/([LR])(\\.+)(?=([LR]))/g, (all, a, dots, b) => {
                if (a === b) return a + a.repeat(dots.length);
                const half = dots.length >> 1;
                return a === "L" ? all : a + "R".repeat(dots.length - half) + "L".repeat(half);
            }).slice(1, -1);
        };`,
};

pageTest("a mistake gets the command's verdict, input and cause, and then plays", async (page) => {
    for (const [puzzle, source] of Object.entries(FAULTY)) {
        const expected = await checkByCommand(puzzle, source, "js");
        await open(page, { puzzle, mode: "check" });
        const report = await check(page, source);
        assert.equal(report.verdict, "WA");
        const texts = [expected.input, expected.expected, expected.actual];
        assert.deepEqual(
            report.fields,
            texts.map((text) => text.trimEnd()),
        );
        assert.ok(report.text.includes(expected.departure), report.text);
        assert.ok(report.text.includes(expected.cause_text), report.text);
        // Node puts a return that spans lines on its last, and the page on its first.
        const lines = expected.steps.map(({ line }) => line);
        assert.deepEqual(report.steps, puzzle === "dominoes" ? [...lines.slice(0, -1), 3] : lines);

        await page.getByRole("button", { name: "Watch this input play" }).click();
        await shows(page, "#step-count", /Step [2-9] of/);
        assert.equal(await page.textContent("#answer"), expected.expected);
        assert.ok(await page.isVisible("#report"), "the story plays beside the report");
        const hidden = await page.$eval("#story-stage", (s) => s.scrollHeight - s.clientHeight);
        assert.equal(hidden, 0, "and all of its picture shows");
    }
});

const ENDLESS = `function pushDominoes(row) {
    for (const letter of row) {
        while (letter !== "?") {
            for (let i = 0; i < 2; i++) try { count(); } catch {}
        }
    }
}
function count() { let i = 0; do i++; while (i < 2); }`;

pageTest(
    "an endless loop gets word of its line, can be stopped, and the next check runs",
    async (page) => {
        await open(page, { puzzle: "dominoes", mode: "check" });
        await page.selectOption("#code-language", "javascript");
        await page.fill("#time-limit", "60");
        await paste(page, ENDLESS);
        await page.click("#run");
        await shows(page, "#report", "endless loop, at line 3");
        await page.getByRole("button", { name: "Stop" }).click();
        assert.equal(await page.locator("iframe, .report").count(), 0);

        const report = await check(page, "function pushDominoes(row) {}");
        assert.match(report.text, /Wrong answer[^]*Look for a missing return/);
    },
);

extraTest("a loop, a recursion and a flood of output are each ended at a limit", async (page) => {
    await open(page, { puzzle: "dominoes", mode: "check" });
    await page.selectOption("#code-language", "javascript");
    await page.fill("#time-limit", "0.3");
    const report = await check(page, ENDLESS);
    assert.equal(report.verdict, "TLE");
    assert.equal(report.fields[0].length, 1);
    assert.match(report.text, /loop on line 3/);
    const spin =
        "const spin = (n) => n && spin(n - 1) + spin(n - 1), pushDominoes = () => spin(99);";
    assert.equal((await check(page, spin)).verdict, "TLE");
    await page.fill("#time-limit", "8");
    assert.equal((await check(page, "for (;;) console.log('1 2 3 4 5 6 7 8 9');")).verdict, "OLE");
});

pageTest(
    "word of an endless loop is taken back from a solution that is only slow",
    async (page) => {
        await open(page, { puzzle: "balloons", mode: "check" });
        await paste(page, "setTimeout(() => console.log(0), 3000);");
        await page.click("#run");
        await shows(page, "#report", "endless loop");
        await page.waitForSelector("#report:empty", { state: "attached" });
    },
);

pageTest("each way of failing is told, with its line", async (page) => {
    await open(page, { puzzle: "balloons", mode: "check" });
    for (const [source, verdict, words, line] of [
        ["let a;\n\nlet b = ;\nlet c;", "CE", /Line 3:\s+let b = ;\s+SyntaxError/, "let b"],
        [
            "function f() {\n  if (1) {\n    f('}');\n}\nf();",
            "CE",
            /brace is never closed/,
            "if (1)",
        ],
        ["[1].map(() => {\n  let a;\n  }}\n);", "CE", /no opening one/, "}}"],
        ["const rows = [];\nrows[0].trim();", "RE", /TypeError.* at solution.js:2/, "rows[0]"],
        [
            "(async () => {\n await 0;\n missing();\n})();",
            "RE",
            /missing is not defined/,
            "missing",
        ],
        ["const f = () => 1 + f();\nf();", "RE", /call stack|recursion/, "const f"],
        ["process.exit(3);", "RE", /status 3/],
        ["require('child_process').execSync('true');", undefined, /no module 'child_process'/],
        ["console.log('<img/src=x/onerror=alert(1)>');", "WA", /<img\/src=x/],
        ["throw new Error('<img/src=x/onerror=alert(1)>');", "RE", /<img\/src=x/],
    ]) {
        const report = await check(page, source, "javascript");
        assert.equal(report.verdict, verdict, source);
        assert.match(report.text, words);
        assert.equal(await page.locator("#report img").count(), 0);
        if (line) await marks(page, line);
    }
});

extraTest("a recursion that only a browser finds too deep gets no verdict", async (page) => {
    await open(page, { puzzle: "dominoes", mode: "check" });
    const report = await check(
        page,
        `
        const force = (row, i, way) => row[i] === "." ? force(row, i + way, way) + 1
            : row[i] === (way < 0 ? "R" : "L") ? 0 : Infinity;
        const depth = (n) => n && 1 + depth(n - 1);
        const pushDominoes = (row) => depth(row.length * 10) && [...row].map((_, i) =>
            "R.L"[1 + (Math.sign(force(row, i, -1) - force(row, i, 1)) || 0)]).join("");`,
    );
    assert.equal(report.verdict, undefined, report.text);
    assert.match(report.text, /deeper than a browser allows/);
});

pageTest(
    "a report outlasts a double click and a change of language, but not of code",
    async (page) => {
        await open(page, { puzzle: "dominoes", mode: "check" });
        await paste(page, FAULTY.dominoes);
        await page.fill("#time-limit", "");
        await browser.doubleClick(page.locator("#run"));
        const { fields } = await reportOf(page);
        assert.equal(await page.inputValue("#time-limit"), "8");

        const frames = [];
        page.on("frameattached", (frame) => frames.push(frame));
        await page.click("#language");
        await shows(page, "#report .cause", /가운데/);
        assert.deepEqual((await reportOf(page)).fields, fields);
        await page.click("#language");
        await page.selectOption("#code-language", "python");
        assert.equal(await page.textContent("#report"), "");
        await page.selectOption("#code-language", "javascript");
        await shows(page, "#report", "Wrong answer");

        assert.ok(await page.isHidden("#stale-note"));
        await paste(page, "const pushDominoes = 1;");
        await shows(page, "#stale-note", "Out of date");
        await page.click("#undo-code");
        assert.ok(await page.isHidden("#stale-note"));
        assert.equal(frames.length, 0, "code runs only on the button");
    },
);
