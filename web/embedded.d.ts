// Values that bundle/page.js writes into the page's scripts.
declare const PACKED_CORE: string;
declare const ENGINE_SCRIPT: string;
declare const FRAME_DOCUMENT: string;
declare const PACKED_WORKERS: Record<string, string>; // by language
declare const PYTHON_FILES: Record<string, string>; // by name
declare const PYTHON_PARTS: string[]; // the runtime's files, from the page's folder

// The command's own way of writing a value, in src/build/assets/tracers/javascript.
declare module "topple-values" {
    export class Values {
        constructor(records: string[]);
        add(globals: [string, unknown][], locals: [string, unknown][]): void;
    }
}
