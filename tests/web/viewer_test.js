// The page that `topple check --html` writes, and the same page within the Check tab.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import axe from "axe-core";

import {
    attempt,
    check,
    extraTest,
    inScratchFolder,
    open,
    pageTest,
    PHONE,
    shows,
} from "./harness.js";

/** Judges a source on one test, and opens the page that is written of it. */
const view = (page, { source, input, expected, name = "mine.py", words = [] }) =>
    inScratchFolder(async (cwd) => {
        mkdirSync(join(cwd, "problem"));
        writeFileSync(join(cwd, "problem/sample_1.in"), input);
        writeFileSync(join(cwd, "problem/sample_1.out"), expected);
        writeFileSync(join(cwd, name), source);
        const done = attempt(
            ["check", "./problem", name, "--html", "run.html", "--jobs=1", ...words],
            { cwd },
        );
        assert.match(done.stderr, /run\.html/, done.stdout);
        await page.goto(pathToFileURL(join(cwd, "run.html")).href);
    });

const cell = (page, path) => page.locator(`#values .cell[data-path="${path}"]`);
const lineOf = async (page) => Number(await page.textContent("#listing [aria-current] .line"));
const stepOf = async (page) => Number(await page.inputValue("#slider"));
const textsOf = (page, selector) => page.locator(selector).allTextContents();

// It never spreads into row 0.
const SPREAD = {
    source: `from collections import deque
n, m = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
def spread(q):
    while q:
        x, y = q.popleft()
        for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
            nx, ny = x + dx, y + dy
            if 0 < nx < n and 0 <= ny < m and box[nx][ny] == 0:
                box[nx][ny] = box[x][y] + 1
                q.append((nx, ny))
spread(deque([(n - 1, m - 1)]))
print(box[0][0])
`,
    input: "3 3\n0 0 0\n0 -1 0\n0 0 1\n",
    expected: "5\n",
};

pageTest(
    "it opens at the wrong output, and a value leads to the step that wrote it",
    async (page) => {
        await view(page, SPREAD);
        assert.equal(await lineOf(page), 13);
        await shows(page, "#caption .finding", "Line 13");
        assert.deepEqual(await textsOf(page, ".streams mark"), ["0", "5"]);
        assert.equal((await textsOf(page, ".grid .cell")).join(" "), "0 0 0 4 -1 2 3 2 1");

        await cell(page, "box[1][0]").click();
        assert.equal(await lineOf(page), 10);
        await shows(page, "#caption", "box[1][0]: 0 → 4");
        assert.deepEqual(await textsOf(page, "#values .cell.fresh"), ["4"]);
        assert.deepEqual(await textsOf(page, '.grid [scope="row"]'), ["0", "nx1", "x2"]);
        assert.equal(await page.textContent("#output"), "");
        await shows(page, "#values .waiting", "at line 12");

        await cell(page, "box[2][0]").click();
        await shows(page, "#caption", "box[2][0]: 0 → 3");
        assert.equal(await cell(page, "box[1][0]").textContent(), "0");
        await page.click("#back");
        await shows(page, "#caption", "box[1][0]: 0 → 4");
        await page.keyboard.press("ArrowRight");
        await shows(page, "#caption", "q gains (1, 0)");
        await page.click("#to-wrong");
        await cell(page, "box[0][0]").click();
        assert.equal(await lineOf(page), 3);

        await page.click("#show-report");
        await page.locator('#report .steps [data-line="13"]').last().click();
        await shows(page, "#output", "0");
    },
);

pageTest("the keys move by step, by turn and by call, and reach every value", async (page) => {
    await view(page, SPREAD);
    const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
        return lineOf(page);
    };
    await page.keyboard.press("Home");
    assert.equal(await page.locator("#values .cell").count(), 0);
    assert.equal(await press("ArrowRight", "ArrowRight"), 3); // an import is no step
    assert.equal(await press("]"), 5);
    assert.equal(await press("ArrowRight", "ArrowRight", "ArrowRight"), 8);
    for (const dx of ["1", "0", "-1"]) {
        assert.equal(await press("Shift+ArrowRight"), 7);
        assert.equal(await cell(page, "dx").textContent(), dx);
    }
    await press("Shift+ArrowLeft");
    assert.equal(await cell(page, "dx").textContent(), "0");
    await page.click('#listing [data-line="6"]');
    await shows(page, "#caption", "q loses (2, 1)");
    assert.equal(await press("w"), 13);
    assert.equal(await press("["), 5);

    await press("End");
    await cell(page, "box[0][0]").focus();
    assert.equal(await press("ArrowDown", "ArrowRight", "ArrowRight", "Enter"), 10);
    await shows(page, "#caption", "box[1][2]: 0 → 2");
    assert.equal(await page.evaluate(() => document.activeElement.dataset.path), "box[1][2]");
});

pageTest("each kind of value is drawn as what it is", async (page) => {
    const source = `class Node:
    def __init__(self, value):
        self.value, self.next = value, None
head = Node(1)
head.next = Node(2)
head.next.next = head
counts, seen, word = {"a": 1}, {7}, input()
rows, large, links = [[0] * 2] * 2, [0] * 1000, [[1, 2], []]
large[3] = 5
for i in range(2):
    print(word[i], large[i + 1])
`;
    await view(page, { source, input: "abc\n", expected: "a 0\nb 1\n" });
    assert.deepEqual(await textsOf(page, ".node"), ["head1●", "2●"]);
    assert.equal(await page.locator(".nodes path").count(), 2);
    assert.deepEqual(await textsOf(page, ".map .slot"), ["'a'1"]);
    assert.deepEqual(await textsOf(page, ".set .cell"), ["7"]);
    assert.deepEqual(await textsOf(page, ".text .slot"), ["0a", "1bi", "2c"]);
    assert.deepEqual(await textsOf(page, "#values .named"), ["b", "0"]);
    await shows(page, ".grid", "the same object as rows[0]");
    assert.deepEqual(await textsOf(page, '[data-path^="large["]'), ["0", "0", "0", "5", "0"]);
    await shows(page, "#values", "part of 1,000");
    await shows(page, ".down", "empty");
    await cell(page, "head.next.next").click();
    assert.equal(await lineOf(page), 6);
});

pageTest("a result leads to the line that returned it", async (page) => {
    const source = "def twice(n):\n    return n + 2\nprint(twice(3))\n";
    await view(page, { source, input: "1\n", expected: "6\n" });
    await page.getByRole("button", { name: "back from twice" }).click();
    assert.equal(await lineOf(page), 2);
});

pageTest("the learner's text stays text", async (page) => {
    const nasty = "</script><!--<script>%%data%%<img src=x onerror=alert(1)>&amp;";
    const source = `# ${nasty}\u202e\ntext = input()\ntable = {text: [text]}\nprint(text)\n`;
    await view(page, { source, input: `${nasty}\n`, expected: "</pre>\n", name: "<i>&amp;.py" });
    assert.equal(await page.locator("img, i").count(), 0);
    assert.equal(await page.textContent("#listing .source"), `# ${nasty}\\u202E`);
    assert.equal(await cell(page, "text").textContent(), `'${nasty}'`);
    assert.deepEqual(await textsOf(page, ".streams pre"), [`${nasty}\n`, `${nasty}\n`, "</pre>\n"]);
    assert.match(await page.title(), /^<i>&amp;\.py/);
});

pageTest("a long run says that it is cut, and any step of it draws little", async (page) => {
    const source = `table = [[0] * 23 for _ in range(23)]
for turn in range(30000):
    table[turn % 23][turn % 22] += 1
print(table[0][0])
`;
    await view(page, { source, input: "1\n", expected: "0\n" });
    await shows(page, "#cut-note", "The run was longer");
    assert.equal(await lineOf(page), 4);
    assert.ok((await stepOf(page)) >= 20000);
    assert.match(await page.textContent('#listing [data-line="3"] .count'), /^×[\d,]+\+$/);
    await page.fill("#slider", "19001");
    await shows(page, "#caption", `table[${9499 % 23}][${9499 % 22}]: 18 → 19`);
    assert.deepEqual(await textsOf(page, ".grid .fresh"), ["19"]);
    assert.ok((await page.locator(".cell").count()) < 500);
    await page.fill("#slider", "1");
    assert.deepEqual(new Set(await textsOf(page, ".grid .cell")), new Set(["0"]));
});

async function assertAccessible(page) {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
    );
}

for (const [test, name, options] of [
    [pageTest, "a phone, in the dark", { ...PHONE, colorScheme: "dark" }],
    [extraTest, "a laptop", {}],
])
    test(
        `it fits ${name}, in Korean, and axe finds nothing`,
        async (page) => {
            await view(page, { ...SPREAD, words: ["--locale=ko"] });
            assert.equal(await page.getAttribute("html", "lang"), "ko");
            await assertAccessible(page);
            await cell(page, "box[1][0]").click();
            await shows(page, "#caption", "10번째 줄");
            const overflow = await page.$eval("html", (root) => [
                root.scrollWidth - root.clientWidth,
                root.scrollHeight - root.clientHeight,
            ]);
            assert.deepEqual(overflow, [0, 0]);
            await assertAccessible(page);
            await page.click("#show-report");
            await page.click("#show-help");
            await assertAccessible(page);
        },
        options,
    );

pageTest("without a run, the page is the report and says why", async (page) => {
    await view(page, { ...SPREAD, source: "print(" });
    await shows(page, "#report", /SyntaxError[^]*did not compile/);
    assert.ok(await page.isHidden("#slider"));
});

const LANGUAGES = {
    "mine.cpp": `#include <iostream>
int table[100][100];
int main() {
    int n;
    std::cin >> n;
    for (int i = 0; i < n; i++)
        table[i][i + 1] = i + 5;
    std::cout << table[1][2];
}`,
    "Main.java": `public class Main {
    static int[][] table = new int[100][100];
    public static void main(String[] words) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt();
        for (int i = 0; i < n; i++)
            table[i][i + 1] = i + 5;
        System.out.print(table[1][2]);
    }
}`,
    "mine.js": `const table = Array.from({ length: 100 }, () => Array(100).fill(0));
function main() {
    const input = require("fs").readFileSync(0, "utf8");
    const n = Number(input);

    for (let i = 0; i < n; i++)
        table[i][i + 1] = i + 5;
    console.log(table[1][2]);
}
main();`,
};

for (const [name, source] of Object.entries(LANGUAGES))
    extraTest(`${name}: a large table shows the corner that is used`, async (page) => {
        await view(page, { source, name, input: "2\n", expected: "7\n" });
        assert.equal(await lineOf(page), 8);
        assert.equal((await textsOf(page, ".grid .cell")).join(""), "0500" + "0060" + "0000");
        await cell(page, "table[0][1]").click();
        assert.equal(await lineOf(page), 7);
        assert.equal(await cell(page, "i").textContent(), "0");
    });

pageTest("the Check tab opens the same viewer", async (page) => {
    await open(page, { puzzle: "dominoes", mode: "check" });
    await check(
        page,
        "function pushDominoes(row) {\n    const after = [...row];\n    return after.join('');\n}",
    );
    await page.getByRole("button", { name: "Step through the whole run" }).click();
    const viewer = page.frameLocator("#whole-run iframe");
    assert.equal(await viewer.locator("#listing [aria-current] .line").textContent(), "3");
    await viewer.locator('.cell[data-path="after[0]"]').click();
    assert.equal(await viewer.locator("#listing [aria-current] .line").textContent(), "2");
    await page.keyboard.press("Escape");
    await page.waitForSelector("#whole-run", { state: "hidden" });
});
