// tickscope-standalone.js: one classic script, for where modules or requests are blocked.

import { loadWasm } from "../core/wasm.ts";
import { install } from "./install.ts";

/** Gzipped, in base 64. The build fills it in. */
declare const PACKED_WASM: string;

function unpackWasm() {
  const packed = Uint8Array.from(atob(PACKED_WASM), (character) => character.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

const { src } = document.currentScript as HTMLScriptElement;
install({ script: src || document.baseURI, whole: () => loadWasm(unpackWasm()), games: new Map() });
