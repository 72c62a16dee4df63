import js from "@eslint/js";
import globals from "globals";

export default [
    // Sample solutions are data, and many are faulty on purpose.
    { ignores: ["build*/", "examples/", "**/solutions/"] },
    js.configs.recommended,
    {
        linterOptions: { reportUnusedDisableDirectives: "error" },
        rules: {
            eqeqeq: "error",
            "no-shadow": "error",
            "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
            "prefer-const": "error",
        },
    },
    {
        files: ["web/{page,engine,sandbox,viewer}/**/*.js"],
        languageOptions: {
            globals: {
                ...globals.browser,
                PACKED_CORE: "readonly",
                ENGINE_SCRIPT: "readonly",
                FRAME_DOCUMENT: "readonly",
                PYTHON_FILES: "readonly",
                PYTHON_PARTS: "readonly",
                PACKED_WORKERS: "readonly",
            },
        },
    },
    { files: ["*.js", "web/bundle/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
    // Tests run in Node, and hand functions to the browser.
    {
        files: ["tests/web/*.js"],
        languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
    },
    // Drivers, and the starter files, which declare what the user will go on to use.
    {
        files: ["src/**/*.{js,cjs}"],
        languageOptions: { sourceType: "commonjs", globals: globals.node },
    },
    { files: ["src/puzzles/**/*.js"], rules: { "no-unused-vars": "off" } },
];
