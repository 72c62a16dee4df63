// node page.js CORE.wasm PYTHON_FOLDER VIEWER.html PAGE.html: puts the core, the scripts and the
// styles into one file. The folder is the one that python.js wrote, beside the page. The viewer is
// already in the core; the page's policy has to allow its script.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

/** @param {string} name */
const inWeb = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

const alias = {
    "topple-values": inWeb("../src/build/assets/tracers/javascript/topple_values.cjs"),
    events: inWeb("sandbox/javascript/node_types.js"),
    util: inWeb("sandbox/javascript/node_types.js"),
};

/** @type {Set<string>} The folders of the packages that went into the page. */
const packages = new Set();

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [values] For the constants in embedded.d.ts.
 */
function bundle(entry, values = {}) {
    const define = Object.fromEntries(
        Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
    );
    const options = { entryPoints: [inWeb(entry)], bundle: true, minify: true, define, alias };
    const built = buildSync({ ...options, target: "es2022", write: false, metafile: true });
    for (const path of Object.keys(built.metafile.inputs)) {
        const folder = path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/);
        if (folder) packages.add(folder[0]);
    }
    return built.outputFiles[0].text.trim();
}

/** Each licence's text once, under the copyright lines of all who use it. */
function licences() {
    const lines = [...packages].flatMap((folder) =>
        readFileSync(join(folder, "LICENSE"), "utf8").split(/\n\s*\n/),
    );
    const paragraphs = [...new Set(lines.map((line) => line.replace(/\s+/g, " ").trim()))];
    const isCopyright = (/** @type {string} */ line) => Number(line.startsWith("Copyright"));
    return paragraphs.sort((a, b) => isCopyright(b) - isCopyright(a)).join("\n");
}

/** @param {string | Buffer} content */
const pack = (content) => gzipSync(content, { level: 9 }).toString("base64");

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const PYTHON_FILES = Object.fromEntries(
    [
        "sandbox/python/host.py",
        "../src/build/assets/python/topple_start.py",
        "../src/build/assets/python/topple_driver.py",
        "../src/build/assets/tracers/python/topple_tracer.py",
        "../src/build/assets/tracers/python/topple_objects.py",
    ].map((path) => [basename(path), readFileSync(inWeb(path), "utf8")]),
);

const [corePath, pythonFolder, viewerPath, pagePath] = process.argv.slice(2);
const [, viewerScript] = readFileSync(viewerPath, "utf8").split(
    /<script type="module">|<\/script>\s*<\/body>/,
);
const frameScript = bundle("sandbox/frame.js");
// 'unsafe-eval' is what compiles WebAssembly and pasted solutions.
const frameScripts = `${hashOf(frameScript)} 'unsafe-eval'`;
const framePolicy = `script-src ${frameScripts}; worker-src blob:`;
const style = bundle("style/page.css");
const script = bundle("page/main.js", {
    PACKED_CORE: pack(readFileSync(corePath)),
    ENGINE_SCRIPT: bundle("engine/worker.js"),
    FRAME_DOCUMENT: `<meta http-equiv="Content-Security-Policy" content="${framePolicy}"><script>${frameScript}</script>`,
    PACKED_WORKERS: {
        javascript: pack(bundle("sandbox/javascript/worker.js")),
        python: pack(bundle("sandbox/python/worker.js", { PYTHON_FILES })),
    },
    PYTHON_PARTS: readdirSync(pythonFolder)
        .filter((name) => name.endsWith(".js"))
        .map((name) => `${basename(pythonFolder)}/${name}`),
});

// All that the page may load is Python, from beside itself. The sandbox's frame and Worker inherit
// this policy, and the frame's own takes even that away. The editor writes its styles inline.
const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)} ${hashOf(viewerScript)} ${frameScripts} 'self' file:`,
    "style-src 'unsafe-inline'",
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
    licences: licences(),
    icons: readFileSync(inWeb("page/icons.svg"), "utf8"),
    favicon: `data:image/svg+xml;base64,${readFileSync(inWeb("page/logo.svg"), "base64")}`,
};
const template = readFileSync(inWeb("page/index.html"), "utf8");
writeFileSync(
    pagePath,
    template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]),
);
