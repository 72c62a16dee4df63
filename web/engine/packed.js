// The page's large parts are gzipped and then written in base64.

/** @param {string} base64 */
export function unpack(base64) {
    const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}
