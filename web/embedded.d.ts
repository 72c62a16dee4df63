// Texts that bundle.js writes into the page's script.
declare const CORE_GZIP_BASE64: string;
declare const ENGINE_SCRIPT: string;
declare const FRAME_SCRIPT: string;
declare const SANDBOX_SCRIPT: string;
