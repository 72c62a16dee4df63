// The script of a sandboxed frame, whose Worker thus has no origin and none of the page's storage.
onmessage = ({ data, ports }) => {
    onmessage = null;
    new Worker(URL.createObjectURL(new Blob([data]))).postMessage(null, [...ports]);
};
