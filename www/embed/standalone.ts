// tickscope-standalone.js: one classic script, for where modules or requests are blocked.

import { install } from "./install.ts";
import worker from "./worker.ts?worker&inline";

/** The way from the script to the playground. The build fills it in. */
declare const PLAYGROUND: string;
/** Gzipped, in base 64. */
declare const PACKED_WASM: string;

let wasm: Promise<ArrayBuffer> | undefined;

function unpackWasm() {
  const digits = atob(PACKED_WASM);
  const packed = new Uint8Array(digits.length).map((_, place) => digits.charCodeAt(place));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

const { src } = document.currentScript as HTMLScriptElement;
install({
  playground: [PLAYGROUND, src || document.baseURI],
  worker,
  wasm() {
    wasm ??= unpackWasm();
    return wasm;
  },
});
