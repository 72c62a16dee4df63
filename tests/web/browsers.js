// The browser of the tests: Chromium, unless TOPPLE_BROWSER is "firefox". Playwright can do less
// with an ordinary Firefox, so each has its own way to do the same things.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import * as playwright from "playwright-core";

export const IS_FIREFOX = process.env.TOPPLE_BROWSER === "firefox";
export const PATIENCE = 90_000;

/** @param {string} variable That may name it. @param {string[]} names */
function findBrowser(variable, names) {
    const folders = (process.env.PATH ?? "").split(delimiter);
    const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
    const found = process.env[variable] ?? paths.find(existsSync);
    assert.ok(found, `install ${names[0]}, or name it in ${variable}`);
    return found;
}

async function chromium() {
    const launched = await playwright.chromium.launch({
        // The shell draws no browser around the page, which halves the work.
        executablePath: findBrowser("TOPPLE_CHROMIUM", [
            "chromium-headless-shell",
            "chromium",
            "chromium-browser",
            "google-chrome",
        ]),
        args: [
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
        ],
    });
    after(() => launched.close());
    return {
        async newProfile(options) {
            const context = await launched.newContext(options);
            return { context, close: () => context.close() };
        },

        fill: (page, field, text) => page.fill(field, text),

        doubleClick: (target) => target.dblclick(),

        async download(page, button) {
            const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
            const text = readFileSync(await file.path(), "utf8");
            return { name: file.suggestedFilename(), text };
        },

        isSolutionsOwn: () => false,

        // Chromium's own throttling spares Workers. This stops and starts the browser's renderers.
        async throttled(slowness, work) {
            const session = await launched.newBrowserCDPSession();
            const signal = (processes, name) => {
                for (const { id } of processes.filter(({ type }) => type === "renderer"))
                    try {
                        process.kill(id, name);
                    } catch (error) {
                        if (error.code !== "ESRCH") throw error; // it may just have ended
                    }
            };
            let isDone = false;
            const working = work().finally(() => (isDone = true));
            working.catch(() => {}); // it is awaited below
            while (!isDone) {
                const { processInfo } = await session.send("SystemInfo.getProcessInfo");
                signal(processInfo, "SIGSTOP");
                await sleep(10 * (slowness - 1));
                signal(processInfo, "SIGCONT");
                await sleep(10);
            }
            return working;
        },
    };
}

function firefox() {
    const downloads = mkdtempSync(join(tmpdir(), "topple-"));
    after(() => rmSync(downloads, { recursive: true }));
    return {
        // Media queries follow the preferences alone, and those are set at the launch.
        async newProfile(options) {
            const pointer = options.hasTouch ? 1 : 6; // coarse, or fine and able to hover
            const launched = await playwright.firefox.launch({
                channel: "moz-firefox", // through WebDriver BiDi
                executablePath: findBrowser("TOPPLE_FIREFOX", ["firefox-esr", "firefox"]),
                downloadsPath: downloads,
                firefoxUserPrefs: {
                    "network.captive-portal-service.enabled": false,
                    "network.connectivity-service.enabled": false,
                    "ui.useOverlayScrollbars": 1, // they take no width in Chromium either
                    "ui.prefersReducedMotion": Number(options.reducedMotion === "reduce"),
                    "ui.systemUsesDarkTheme": Number(options.colorScheme === "dark"),
                    "ui.primaryPointerCapabilities": pointer,
                    "ui.allPointerCapabilities": pointer,
                },
            });
            return { context: await launched.newContext(options), close: () => launched.close() };
        },

        // Playwright would press a key for each character.
        async fill(page, field, text) {
            await page.locator(field).selectText();
            await page.evaluate((all) => document.execCommand("insertText", false, all), text);
        },

        // Playwright's two clicks would each count as a first.
        async doubleClick(target) {
            await target.scrollIntoViewIfNeeded();
            const { x, y, width, height } = await target.boundingBox();
            await target.click();
            await target.page().evaluate(
                (point) => {
                    const second = new MouseEvent("click", { bubbles: true, detail: 2 });
                    document.elementFromPoint(...point).dispatchEvent(second);
                },
                [x + width / 2, y + height / 2],
            );
        },

        // Playwright does not hear of it. The file is empty until the download is complete.
        async download(page, button) {
            await page.click(button);
            const isComplete = (name) =>
                !name.endsWith(".part") &&
                statSync(join(downloads, name), { throwIfNoEntry: false })?.size;
            for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
                const name = readdirSync(downloads).find(isComplete);
                if (!name) continue;
                const text = readFileSync(join(downloads, name), "utf8");
                rmSync(join(downloads, name));
                return { name, text };
            }
            assert.fail(`${button} saved no file`);
        },

        // Firefox logs what a solution throws in its Worker, though the page has dealt with it.
        // Unlike the page's errors, those come with no stack.
        isSolutionsOwn: (error) => !error.stack.includes("\n    at "),
    };
}

export const browser = await (IS_FIREFOX ? firefox() : chromium());
