// Opens the built page in Chromium, and runs the built command, for the tests.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const BUILD = resolve(process.env.TOPPLE_BUILD ?? "build");
export const PAGE = join(BUILD, "topple.html");
export const ADDRESS = pathToFileURL(PAGE).href;

function findChromium() {
    const folders = (process.env.PATH ?? "").split(delimiter);
    const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
        folders.map((folder) => join(folder, name)),
    );
    const found = process.env.TOPPLE_CHROMIUM ?? paths.find(existsSync);
    assert.ok(found, "install Chromium, or name it in TOPPLE_CHROMIUM");
    return found;
}

const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ],
});
after(() => browser.close());

/**
 * A test with a browser profile of its own. It fails on any console error, and on any request
 * that could leave the machine.
 * @param {string} name
 * @param {(page: Page, problems: string[]) => Promise<void>} body
 * @param {BrowserContextOptions} [options]
 */
export function pageTest(name, body, options = {}) {
    test(name, async () => {
        const context = await browser.newContext({ locale: "en-GB", ...options });
        context.setDefaultTimeout(120_000);
        /** @type {string[]} */
        const problems = [];
        context.on("weberror", (thrown) => problems.push(String(thrown.error())));
        context.on("console", (message) => {
            if (["error", "warning"].includes(message.type())) problems.push(message.text());
        });
        context.on("request", (request) => {
            const isLocal = /^(file|blob|data):/.test(request.url());
            if (!isLocal && !request.isNavigationRequest()) problems.push(request.url());
        });
        try {
            await body(await context.newPage(), problems);
            assert.deepEqual(problems, []);
        } finally {
            await context.close();
        }
    });
}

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
    await page.fill("#input", input);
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
export async function downloaded(page, button) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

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

/**
 * Pastes a solution, presses the button, and reads the report.
 * @param {Page} page
 * @param {string} source
 */
export async function check(page, source) {
    await page.fill("#code", source);
    await page.click("#run");
    return {
        verdict: await page.textContent("#report .code"),
        fields: await page.locator("#report dd").allTextContents(),
        text: await page.innerText("#report"),
    };
}
