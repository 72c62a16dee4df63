// The input box and the answer, held against the command.
import assert from "node:assert/strict";

import { browser } from "./browsers.js";
import {
    attempt,
    downloaded,
    enter,
    extraTest,
    open,
    pageTest,
    pasteInto,
    settled,
    shows,
    topple,
} from "./harness.js";

const PUZZLES = ["balloons", "flipshift", "dominoes"];

/** @param {import("playwright-core").Page} page @param {Buffer} buffer */
const openFile = (page, buffer) =>
    page.setInputFiles("#file", { name: "input.txt", mimeType: "text/plain", buffer });

extraTest("each puzzle has its statement, its samples and random inputs", async (page) => {
    await open(page);
    for (const [index, puzzle] of PUZZLES.entries()) {
        await page.locator("#puzzles button").nth(index).click();
        await settled(page);
        const opening = (await page.locator("#statement p").first().innerText()).slice(0, 25);
        assert.ok(topple(["statement", puzzle]).includes(opening));

        await page.fill("#size", "23");
        await page.click("#random");
        await page.waitForFunction(() =>
            /^(1\n)?23\s|^[LR.]{23}$/.test(document.querySelector("#input").value),
        );
        await settled(page);
        const random = await page.inputValue("#input");
        assert.equal(await page.textContent("#answer"), topple(["solve", puzzle], random));

        await page.click("#sample");
        await settled(page);
        const [sample, answer] = await page.locator(".sample pre").allTextContents();
        assert.equal(await page.inputValue("#input"), sample.trimEnd());
        assert.equal(await page.textContent("#answer"), answer);
    }
    await page.locator("#puzzles button").first().click();
    await enter(page, "1\n1");
    await page.locator("#puzzles button").last().click();
    await page.locator("#puzzles button").first().click();
    assert.equal(await page.inputValue("#input"), "1\n1", "each puzzle keeps its input");
});

extraTest("seeded cases give the command's bytes", async (page) => {
    for (const puzzle of PUZZLES) {
        for (const [lang, size] of [
            ["en", "11"],
            ["ko", "30"],
            ["en", "1000"],
        ]) {
            const input = topple(["gen", puzzle, "--size", size, "--count", "1", "--seed", size]);
            await open(page, { puzzle, input, lang });
            assert.equal(await page.textContent("#answer"), topple(["solve", puzzle], input));
            const storyboard = topple(
                ["explain", puzzle, "--svg", "--steps", "1-200", "--locale", lang],
                input,
            );
            assert.equal(await downloaded(page, "#save-story"), storyboard);
        }
    }
});

extraTest("it takes the forms that solve takes, and those of -e", async (page) => {
    const forms = {
        balloons: [
            ["예제 입력 1 복사\n\u00a05\n\n3, 2, +1,\t\u22123, -1,,", "1 4 5 3 2\n"],
            ["[3, 2, 1, -3, -1]", "1 4 5 3 2\n"],
            ["3 2 1 -3 -1", "1 4 5 3 2\n"],
        ],
        flipshift: [
            ["# two rings\n2 4 1 0 1 0\n3 1 0 1", "NO\nYES\n"],
            ["1010000000", "NO\n"],
        ],
        dominoes: [["Input: dominoes = “r…l”\nR.", "RR.LL\nRR\n"]],
    };
    for (const [puzzle, cases] of Object.entries(forms)) {
        await open(page, { puzzle });
        for (const [input, answer] of cases) {
            await enter(page, input);
            assert.equal(await page.textContent("#answer"), answer, input);
            assert.equal(await page.textContent("#input-note"), "", input);
        }
    }

    await open(page, { puzzle: "balloons", input: "2 1 1" });
    assert.equal(await page.textContent("#answer"), "1 2\n");
    await shows(page, "#input-note", "read as a count");
    await openFile(page, Buffer.from("\ufeff3\r\n2 1 1\r\n", "utf16le"));
    await shows(page, "#answer", "1 3 2");
    assert.equal(await page.inputValue("#input"), "3\n2 1 1");
    await openFile(page, Buffer.from("\xc0\xd4\xb7\xc2\n3\n1 1 1\n", "latin1"));
    await shows(page, "#answer", "1 2 3");
    assert.equal(await page.inputValue("#input"), "입력\n3\n1 1 1");
});

pageTest("errors have the command's place and words", async (page) => {
    const faulty = [
        ["balloons", "5\n3 2 1"],
        ["balloons", ""],
        ["flipshift", "1\n4 0 1 2 1"],
        ["dominoes", "RR.L\n..x."],
        ["balloons", "3\n1 0 1"],
    ];
    for (const [puzzle, input] of faulty) {
        await open(page, { puzzle, input });
        const { stderr } = attempt(["solve", puzzle], { input });
        const [, line, column, message, excerpt] = stderr.match(/:(\d+):(\d+): (.*)\n([^]*)/);
        assert.equal(await page.textContent("#error-place"), `Line ${line}, column ${column}:`);
        assert.equal(await page.textContent("#error-message"), message);
        assert.equal(await page.textContent("#error-line"), excerpt.trimEnd());
        assert.equal(await page.textContent("#answer"), "");
        assert.ok(await page.isDisabled("#toggle"));
    }
    await page.click("#error-place");
    await page.keyboard.type("2");
    await shows(page, "#answer", "1 2 3");
    assert.ok(await page.isHidden("#input-error"));
});

extraTest("a large input gets its answer and a windowed picture", async (page) => {
    const input = topple(["gen", "balloons", "--size", "200000", "--seed", "1"]);
    await open(page, { puzzle: "balloons" });
    await openFile(page, Buffer.from(input));
    await shows(page, "#step-count", "of 200,001");
    assert.ok((await page.inputValue("#input")).length < 5000, "the box holds only the start");
    assert.equal(await downloaded(page, "#save-answer"), topple(["solve", "balloons"], input));
    await page.fill("#scrubber", "150000");
    await shows(page, "#step-count", "Step 150,000");
    assert.ok((await page.locator("#story-stage [data-id]").count()) < 256);
    await page.click("#copy-link");
    await shows(page, "#toast", "too long for a link");

    await open(page, { puzzle: "dominoes", input: "" });
    await pasteInto(page, "#input", `R${".".repeat(3_000_000)}L`);
    await shows(page, "#story-sentence", "its two ends");
    await shows(page, "#story-stage", /2999\d{3} not shown/);
    assert.match(await page.textContent("#answer"), /^R{20000}…$/);
    await page.click("#clear");
    await enter(page, "R.");
    assert.equal(await page.textContent("#answer"), "RR\n");
});

pageTest("an error's place selects just what is to be typed over", async (page) => {
    const selected = () =>
        page
            .locator("#input")
            .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    await open(page);
    for (const [index, input, selection, typed, answer] of [
        [1, "2\n4 1 0 1\n3 1 0 1", "", " 1", "YES"],
        [0, "\ufeff2 1 1.5", "1.5", "1", "1 2"],
        [0, "2\n1 1-3", "1-3", "-3", "1 2"],
        [0, "3;2;x;-3;-1", "x", "1", "1 4 5 3 2"],
        [1, "110011o0011010", "o", "1", /YES|NO/],
        [2, ".L.R. ..LR..L..", " ", ".", "LL.RRRLLL"],
        [2, "\ufeffR👩‍👧.", "👩‍👧", ".", "RRR"],
    ]) {
        await page.locator("#puzzles button").nth(index).click();
        await enter(page, input);
        await page.click("#error-place");
        assert.equal(await selected(), selection, input);
        await page.keyboard.type(typed);
        await shows(page, "#answer", answer);
    }

    await page.locator("#puzzles button").first().click();
    await enter(page, `1000\n${"111 ".repeat(400)}4o2${" 111".repeat(599)}`);
    await shows(page, "#error-line", "111 4o2 111");
    await page.locator("#input").evaluate((box) => (box.scrollTop = 0));
    await page.click("#error-place");
    assert.equal(await selected(), "4o2");
    const [top, bottom] = await page
        .locator("#input")
        .evaluate((box) =>
            [box.scrollTop, box.scrollTop + box.clientHeight].map((at) => at / box.scrollHeight),
        );
    assert.ok(top < 0.4 && bottom > 0.41, `${top} to ${bottom} of it shows`);
});

pageTest("Undo and Back bring back an input that was replaced", async (page) => {
    const holds = (text) =>
        page.waitForFunction((wanted) => document.querySelector("#input").value === wanted, text);
    const replaced = () =>
        page.waitForFunction(() => document.querySelector("#input").value !== "2\n1 1");
    await open(page, { puzzle: "balloons" });
    await enter(page, "2\n1 1");
    for (const [replace, restore] of [
        [() => page.click("#sample"), () => page.click("#undo-input")],
        [
            () => browser.doubleClick(page.locator("#random")),
            () => page.keyboard.press("ControlOrMeta+z"),
        ],
        [() => page.press("#size", "Enter"), () => page.evaluate(() => history.back())],
        [() => openFile(page, Buffer.from("1\n1")), () => page.click("#undo-input")],
        [
            () => page.locator("#puzzles button").last().click(),
            () => page.evaluate(() => history.back()),
        ],
    ]) {
        await replace();
        await replaced();
        await settled(page);
        await restore();
        await holds("2\n1 1");
        await shows(page, "#answer", "1 2");
    }

    await page.locator("#puzzles button").last().click();
    await page.waitForURL(/dominoes/);
    await page.reload();
    await page.locator("#puzzles button").first().click();
    await holds("2\n1 1");
});

pageTest("a paste over an input can be undone, and a long one outlasts a reload", async (page) => {
    await open(page, { puzzle: "dominoes" });
    await enter(page, "R..L");
    await page.locator("#input").selectText();
    await pasteInto(page, "#input", "LL");
    await enter(page, "LL");
    await page.click("#undo-input");
    assert.equal(await page.inputValue("#input"), "R..L");

    for (const [length, place, words] of [
        [200_000, "#answer", /^L{20000}…$/],
        [1_100_000, "#notice", "too long to keep"],
    ]) {
        await openFile(page, Buffer.from("L".repeat(length)));
        await page.waitForURL(({ hash }) => hash.length > 200_000 === (length === 200_000));
        await page.reload();
        await shows(page, place, words);
    }
});

pageTest("a faulty input never shows another puzzle's picture", async (page) => {
    await open(page, { puzzle: "balloons", input: "2\n1 x" });
    await page.locator("#puzzles button").last().click();
    await page.waitForSelector("#story-stage .domino");
    await page.locator("#puzzles button").first().click();
    await page.waitForSelector("#input-error");
    assert.equal(await page.locator(".stage .domino").count(), 0);
});

pageTest("the answer of the case on show is numbered, marked and in view", async (page) => {
    await open(page, {
        puzzle: "dominoes",
        input: `${"R.\n".repeat(6)}.L\n${"R..\n".repeat(9000)}L.`,
    });
    for (const [number, answer] of [
        ["7", "LL"],
        ["9008", "L."],
    ]) {
        await page.fill("#instance", number);
        await page.press("#instance", "Enter");
        const line = page.locator(`#answer [aria-current][data-number="${number}"]`);
        assert.equal((await line.textContent()).trim(), answer);
        const [inner, outer] = [
            await line.boundingBox(),
            await page.locator("#answer").boundingBox(),
        ];
        assert.ok(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height + 1);
    }
    await page.click('#answer [data-number="7"]');
    await page.waitForSelector('#answer [aria-current][data-number="7"]');
    assert.equal(await page.inputValue("#instance"), "7");
});
