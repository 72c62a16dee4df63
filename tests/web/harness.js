// Opens the built page in a browser, and runs the built command, for the tests.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { browser, PATIENCE } from "./browsers.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const BUILD = resolve(process.env.TOPPLE_BUILD ?? "build");
export const PAGE = join(BUILD, "topple.html");
export const ADDRESS = pathToFileURL(PAGE).href;

export const DESKTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

/**
 * A test with a browser profile of its own. It fails on any console error, and on any request
 * that could leave the machine.
 * @param {string} name
 * @param {(page: Page, problems: string[]) => Promise<void>} body
 * @param {BrowserContextOptions} [options]
 */
export function pageTest(name, body, options = {}) {
    test(name, async () => {
        const usual = { locale: "en-GB", reducedMotion: "reduce", ...DESKTOP };
        const { context, close } = await browser.newProfile({ ...usual, ...options });
        context.setDefaultTimeout(PATIENCE);
        /** @type {string[]} */
        const problems = [];
        context.on("weberror", (thrown) => {
            if (!browser.isSolutionsOwn(thrown.error())) problems.push(String(thrown.error()));
        });
        context.on("console", (message) => {
            if (["error", "warning"].includes(message.type())) problems.push(message.text());
        });
        context.on("request", (request) => {
            const isLocal = /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url());
            if (!isLocal && !request.isNavigationRequest()) problems.push(request.url());
        });
        try {
            await body(await context.newPage(), problems);
            assert.deepEqual(problems, []);
        } finally {
            await close();
        }
    });
}

/** A page test that `make test` has no time for. @type {typeof pageTest} */
export const extraTest = process.env.TOPPLE_EXTRA_TESTS
    ? pageTest
    : (name) => test(name, { skip: "run by make test-browsers" });

/** Waits until the page has dealt with its input. @param {Page} page */
export const settled = (page) => page.waitForSelector('#app[aria-busy="false"]');

/** @param {Page} page @param {Record<string, string> | string} [link] Fields, or a fragment. */
export async function open(page, link = "", address = ADDRESS) {
    const fragment = typeof link === "string" ? link : `#v=1&${new URLSearchParams(link)}`;
    if (page.url() !== "about:blank") await page.goto("about:blank");
    await page.goto(address + fragment);
    await settled(page);
}

/** @param {Page} page @param {string} input */
export async function enter(page, input) {
    await browser.fill(page, "#input", input);
    await settled(page);
}

/**
 * Waits for an element to hold a text.
 * @param {Page} page
 * @param {string} id
 * @param {string | RegExp} text
 */
export const shows = (page, id, text) => page.locator(id).filter({ hasText: text }).waitFor();

/** @param {Page} page @param {string} button */
export const downloaded = async (page, button) => (await browser.download(page, button)).text;

const COMMAND = join(BUILD, "topple");

/**
 * The output of a command that must succeed.
 * @param {string[]} words
 * @param {string | Uint8Array} [input]
 */
export const topple = (words, input = "") =>
    execFileSync(COMMAND, ["--locale=en", ...words], {
        input,
        encoding: "utf8",
        maxBuffer: 1 << 28,
    });

/** @param {string[]} words @param {import("node:child_process").SpawnSyncOptions} options */
export const attempt = (words, options) =>
    spawnSync(COMMAND, ["--locale=en", ...words], { ...options, encoding: "utf8" });

/** @param {(folder: string) => unknown} use */
export async function inScratchFolder(use) {
    const folder = mkdtempSync(join(tmpdir(), "topple-"));
    try {
        return await use(folder);
    } finally {
        rmSync(folder, { recursive: true });
    }
}

/**
 * What `topple check --json` makes of a source, under the name that the page gives it.
 * @param {string} puzzle @param {string} source @param {"py" | "js"} extension
 */
export const checkByCommand = (puzzle, source, extension) =>
    inScratchFolder((cwd) => {
        writeFileSync(join(cwd, `solution.${extension}`), source);
        return JSON.parse(
            attempt(["check", puzzle, `solution.${extension}`, "--json", "--jobs=1"], { cwd })
                .stdout,
        );
    });

/**
 * Serves the build under /class/, as a static host would.
 * @param {(address: string, requests: string[]) => Promise<void>} use
 */
export async function hosted(use) {
    const requests = [];
    const server = createServer(({ url }, response) => {
        requests.push(url);
        const name = url.replace("/class/", "") || "topple.html";
        const type = name.endsWith(".js") ? "text/javascript" : "text/html";
        if (!existsSync(join(BUILD, name))) response.writeHead(404).end();
        else response.writeHead(200, { "Content-Type": type }).end(readFileSync(join(BUILD, name)));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    try {
        await use(`http://127.0.0.1:${server.address().port}/class/`, requests);
    } finally {
        server.close();
        server.closeAllConnections();
    }
}

export const CODE = "#code .cm-content";

/** The editor's text, if it is short enough to be drawn whole. @param {Page} page */
export const codeOf = async (page) =>
    (await page.locator("#code .cm-line").allTextContents()).join("\n");

/** @param {Page} page @param {string} field @param {string} text */
export const pasteInto = (page, field, text) =>
    page.locator(field).evaluate((box, pasted) => {
        const event = new ClipboardEvent("paste", {
            clipboardData: new DataTransfer(),
            cancelable: true,
        });
        event.clipboardData.setData("text/plain", pasted);
        box.dispatchEvent(event);
    }, text);

/** Pastes over whatever the editor holds. @param {Page} page @param {string} source */
export async function paste(page, source) {
    await page.focus(CODE);
    await page.keyboard.press("ControlOrMeta+a");
    await pasteInto(page, CODE, source);
}

/** Waits for a check to end, and reads its report. @param {Page} page */
export async function reportOf(page) {
    await page.waitForSelector('#check[aria-busy="false"] .report');
    return page.evaluate(() => {
        const texts = (selector) =>
            [...document.querySelectorAll(selector)].map((found) => found.textContent);
        return {
            verdict: texts("#report .code")[0],
            steps: texts("#report .steps .line").map(Number),
            fields: texts("#report dd pre"),
            text: document.querySelector("#report").innerText,
        };
    });
}

/** @param {Page} page @param {string} source @param {string} [language] To choose first. */
export async function check(page, source, language) {
    if (language) await page.selectOption("#code-language", language);
    await paste(page, source);
    await page.click("#run");
    return reportOf(page);
}

/** Waits until the editor marks a line with this text. @param {Page} page @param {string} text */
export const marks = (page, text) => shows(page, "#code .marked-line", text);
