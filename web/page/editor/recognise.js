// Tells which language pasted code is in.
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";

/** @import { Language } from "../run/judging.js" */

export const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage };

const C = [
    /^\s*#\s*include\s*[<"]/m,
    /\b(int|void)\s+main\s*\(/,
    /\bchar\s*\*\s*\w+\s*[(=,)]/,
    /\b(scanf|malloc|strlen)\s*\(/,
];
const JAVASCRIPT = [
    /\b(const|let|var)\s+[\w$[{]/,
    /\bfunction\b[\s\w$*]*\(/,
    /\bconsole\.log\s*\(|\brequire\s*\(\s*["']/,
    /\)\s*=>|===/,
];

// A language that extends another counts that one's signs too, once it shows one of its own.
const LANGUAGES = [
    { id: "javascript", signs: JAVASCRIPT },
    {
        id: "python",
        signs: [
            /^\s*(def\s+\w+\s*\(.*|class\s+\w+(\(.*\))?|for\s.+\sin\s.+):\s*(#.*)?$/m,
            /^\s*(import\s+\w+(\s*,\s*\w+)*\s*$|from\s+[\w.]+\s+import\s)/m,
            /(?<![.\w])(input|print|len|range)\s*\(/,
            /\bsys\.std(in|out)\b|^\s*(elif\s.+|else|while\s.+|if\s.+):\s*$/m,
        ],
    },
    { id: "c", signs: C },
    {
        id: "cpp",
        base: C,
        signs: [
            /^\s*#\s*include\s*<(\w+|bits\/.*)>/m,
            /\busing\s+namespace\b|\bstd::/,
            /^\s*public\s*:/m,
            /\bcin\s*>>|\bcout\s*<<|\b(vector|deque)\s*</,
            /\bstring\s+\w+\s*\(\s*(const\s+)?string\b/,
        ],
    },
    {
        id: "java",
        signs: [
            /^\s*import\s+java\./m,
            /\bpublic\s+(\w+\s+)*(class|void|String|int)\s+\w+\s*[({]/,
            /\bSystem\.(out|in)\b/,
            /\bString(Builder|\[\])?\s+\w+\s*[=,)]/,
        ],
    },
    {
        id: "typescript",
        base: JAVASCRIPT,
        signs: [
            /[\w)]\s*:\s*(string|number|boolean|void|any)(\[\])*\s*[=,){;]/,
            /^\s*(interface\s+\w+\s*\{|type\s+\w+\s*=)/m,
            /\bnew\s+\w+<\w+/,
        ],
    },
    // Go, Kotlin, Swift and C#. Each has `var`, and so would pass for JavaScript.
    {
        id: "other",
        base: JAVASCRIPT,
        signs: [
            /^\s*(\w+\s+)*(func|fun)\s+\w+\s*\(/m,
            /^\s*(package\s+main\s*$|import\s+Foundation\b|using\s+System\b)/m,
            /\bfmt\.[A-Z]|\bread(Line|ln)\(\)(!|\?)|\bConsole\.(Write|Read)/,
            /^\s*val\s+[\w(]/m,
        ],
    },
    {
        id: "rust",
        base: JAVASCRIPT,
        signs: [/\bfn\s+\w+\s*\(/, /\blet\s+mut\b|\bprintln!|^use\s+std::/m],
    },
];

/** @param {string} source @param {Language} language */
function parsesAs(source, language) {
    const cursor = GRAMMARS[language].parser.parse(source).cursor();
    // JavaScript's grammar takes some of TypeScript's types too.
    while (cursor.next()) if (cursor.type.isError || cursor.name === "TypeAnnotation") return false;
    return true;
}

/**
 * @param {string} source
 * @param {Language} chosen Which stands unless the source is clearly in another language.
 * @returns {string}
 */
export function recognise(source, chosen) {
    if (parsesAs(source, chosen)) return chosen;
    const count = (/** @type {RegExp[]} */ signs) =>
        signs.filter((sign) => sign.test(source)).length;
    const scores = LANGUAGES.map(({ id, signs, base = [] }) => ({
        id,
        score: count(signs) && count(signs) + count(base),
    }));
    const own = scores.filter(({ id }) => id === chosen);
    return [...own, ...scores].reduce((best, next) => (next.score > best.score ? next : best)).id;
}

/** Blanks a Markdown fence around the source, so that its lines keep their numbers. @param {string} source */
function withoutFence(source) {
    const [, start, code] =
        source.match(/^(\s*(?:```|~~~).*)(\n[^]*?)(?:^\s*(?:```|~~~)[^]*|(?![^]))/m) ?? [];
    return start && source.startsWith(start) ? start.replace(/.+/g, "") + code : source;
}

/** Mends what copying from a chat or a blog does: a fence, and no-break spaces. @param {string} source */
export function tidied(source) {
    const code = withoutFence(source);
    return /^[ \t]*\u00a0/m.test(code) ? code.replaceAll("\u00a0", " ") : code;
}
