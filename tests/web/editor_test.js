// The code box.
import assert from "node:assert/strict";

import {
    check,
    CODE,
    codeOf,
    downloaded,
    extraTest,
    open,
    pageTest,
    paste,
    shows,
    topple,
} from "./harness.js";

const focusIsInEditor = (page) =>
    page.evaluate((code) => document.activeElement.matches(code), CODE);

pageTest("it numbers, indents, colours and undoes, and takes Korean", async (page) => {
    await open(page, { puzzle: "balloons", mode: "check" });
    await page.click(CODE);
    await page.keyboard.type("for i in range(3):\nprint(i)  # ");
    await page.keyboard.insertText("풍선");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.type("pass");
    assert.equal(await codeOf(page), "for i in range(3):\n    print(i)  # 풍선\n    pass");
    await shows(page, "#code .cm-lineNumbers", "123");
    const colours = await page.$$eval("#code .cm-line span", (spans) =>
        spans.map((span) => getComputedStyle(span).color),
    );
    assert.ok(new Set(colours).size >= 4, "keywords, names, numbers and comments");
    await page.keyboard.press("ControlOrMeta+z");
    assert.doesNotMatch(await codeOf(page), /pass/);

    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.ok(!(await focusIsInEditor(page)));
    const code = await codeOf(page);
    await page.keyboard.press("Shift+Tab");
    assert.ok(await focusIsInEditor(page));
    await page.keyboard.press("Tab");
    assert.ok(!(await focusIsInEditor(page)), "passing through needs no Escape");
    assert.equal(await codeOf(page), code);
});

pageTest("code is kept for each puzzle and language, also in a new tab", async (page) => {
    await open(page, { puzzle: "flipshift", mode: "check" });
    await page.click("#starter");
    const starter = topple(["template", "flipshift", "python"]);
    assert.equal(await codeOf(page), starter);
    await paste(page, "mine = 1");
    await page.click("#starter");
    await shows(page, "#model", starter.split("\n")[0]);
    await page.keyboard.press("Escape");
    assert.equal(await codeOf(page), "mine = 1");
    await page.click("#undo-code");
    await page.selectOption("#code-language", "javascript");
    await paste(page, "const first = 1;");
    await paste(page, "const second = 2;");
    await page.locator("#puzzles button").first().click();
    assert.equal(await codeOf(page), "");

    const other = await page.context().newPage();
    await open(other, { puzzle: "flipshift", mode: "check" });
    assert.equal(await codeOf(other), "const second = 2;");
    await other.click("#undo-code");
    assert.equal(await codeOf(other), "const first = 1;");
    await other.click("#redo-code");
    assert.equal(await codeOf(other), "const second = 2;");
    await other.click("#undo-code");
    await other.selectOption("#code-language", "python");
    assert.equal(await codeOf(other), starter);
    await other.close();
    await page.locator("#puzzles button").nth(1).click();
    await shows(page, CODE, "const first");
});

pageTest("the language of pasted code is recognised", async (page) => {
    await open(page, { puzzle: "dominoes", mode: "check" });
    for (const kind of ["template", "solution"]) {
        for (const [language, title] of [
            ["c", "C"],
            ["cpp", "C++"],
            ["java", "Java"],
        ]) {
            const report = await check(page, topple([kind, "dominoes", language]));
            assert.ok(report.text.includes(`This is ${title}, `), report.text);
            assert.ok(report.text.includes(`topple check dominoes solution.${language}\n`));
        }
        for (const language of ["javascript", "python"]) {
            await paste(page, topple([kind, "dominoes", language]));
            assert.equal(await page.inputValue("#code-language"), language);
        }
    }
    await paste(page, "int main() {}");
    assert.ok(await page.evaluate(() => getSelection().isCollapsed), "or a key would erase it");
    assert.equal(await downloaded(page, "#report button"), "int main() {}");
    const typed = "function pushDominoes(row: string): string {\n  return row;\n}";
    assert.match((await check(page, typed)).text, /This is TypeScript/);
    const fenced = `\`\`\`js\n${topple(["solution", "dominoes", "javascript"])}\`\`\`\nHope this helps!`;
    assert.equal((await check(page, fenced)).verdict, "AC");
});

pageTest("code in another language replaces no draft without a word", async (page) => {
    await open(page, { puzzle: "dominoes", mode: "check" });
    await page.selectOption("#code-language", "javascript");
    await paste(page, "const draft = 1;");
    await page.selectOption("#code-language", "python");
    for (const source of [
        "package main\n\nfunc main() {\n\tvar row string\n\tfmt.Scan(&row)\n}",
        "fun main() {\n    var row = readLine()!!\n    println(row)\n}",
    ]) {
        await paste(page, source);
        await shows(page, "#report", "The page cannot run this");
        assert.equal(await page.inputValue("#code-language"), "python");
    }
    await paste(page, "const other = 2;");
    await shows(page, "#toast", "Undo brings back");
    await page.click("#undo-code");
    assert.equal(await codeOf(page), "const draft = 1;");

    await paste(page, "function pushDominoes(dominoes: string): string {\n    \n};");
    await shows(page, "#report", "This is TypeScript");
    await paste(page, "for i in range(3):\n\u00a0 \u00a0 print(i)");
    assert.equal(await codeOf(page), "for i in range(3):\n    print(i)");
});

extraTest("a change of puzzle says that it has stopped a check", async (page) => {
    await open(page, { puzzle: "balloons", mode: "check" });
    await page.selectOption("#code-language", "javascript");
    await paste(page, "for (;;);");
    await page.click("#run");
    await page.locator("#puzzles button").last().click();
    await shows(page, "#toast", "has been stopped");
});

extraTest("the model solution shows on request, and leaves the code alone", async (page) => {
    await open(page, { puzzle: "flipshift", mode: "check", lang: "ko" });
    await paste(page, "print(1)");
    await page.getByRole("button", { name: "모범 풀이" }).click();
    for (const language of ["python", "java"]) {
        await page.selectOption("#model-language", language);
        const lines = (await page.locator("#model .cm-line").allTextContents()).slice(0, 12);
        const model = topple(["solution", "flipshift", language, "--locale=ko"]);
        assert.deepEqual(lines, model.split("\n").slice(0, 12));
    }
    await page.keyboard.press("Escape");
    assert.ok(await page.isHidden("#model"));
    assert.equal(await codeOf(page), "print(1)");
});
