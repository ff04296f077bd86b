/// <reference lib="esnext.disposable" />

export { Simulation } from "./wasm/tickscope.js";

/** Where the wasm is, or the wasm itself. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

/**
 * Loads the wasm, once; await this before making a `Simulation`. With no argument it finds the
 * package's own file, in Node, in a browser and under a bundler.
 */
export default function init(source?: WasmSource): Promise<{ memory: WebAssembly.Memory }>;
