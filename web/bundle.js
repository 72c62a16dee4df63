// node bundle.js CORE.wasm PAGE.html: puts the core, the scripts and the styles into one file.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

/** @param {string} name */
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/**
 * @param {string} entry
 * @param {Record<string, string>} [texts] Values for the constants in embedded.d.ts.
 */
function bundle(entry, texts = {}) {
    const define = Object.fromEntries(
        Object.entries(texts).map(([name, text]) => [name, JSON.stringify(text)]),
    );
    const options = { entryPoints: [here(entry)], bundle: true, minify: true, define };
    return buildSync({ ...options, target: "es2022", write: false }).outputFiles[0].text.trim();
}

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const [corePath, pagePath] = process.argv.slice(2);
const frameScript = bundle("sandbox/frame.js");
const style = bundle("style/page.css");
const script = bundle("page/main.js", {
    CORE_GZIP_BASE64: gzipSync(readFileSync(corePath), { level: 9 }).toString("base64"),
    ENGINE_SCRIPT: bundle("engine/worker.js"),
    FRAME_SCRIPT: frameScript,
    SANDBOX_SCRIPT: bundle("sandbox/worker.js"),
});

// The sandbox's frame and Worker inherit this policy. It names no address, so nothing can reach
// the network; 'unsafe-eval' is what compiles WebAssembly and pasted solutions.
const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)} ${hashOf(frameScript)} 'unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
].join("; ");

/** @type {Record<string, string>} */
const parts = {
    policy,
    style,
    script,
    icons: readFileSync(here("page/icons.svg"), "utf8"),
    favicon: `data:image/svg+xml;base64,${readFileSync(here("page/logo.svg"), "base64")}`,
};
const template = readFileSync(here("page/index.html"), "utf8");
writeFileSync(
    pagePath,
    template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]),
);
