// The npm module. The build copies this folder into pkg/, beside the wasm and its bindings.

import instantiate from "./wasm/tickscope.js";

export { Simulation } from "./wasm/tickscope.js";

/** @type {Promise<{ memory: WebAssembly.Memory }> | undefined} */
let loading;

/** @type {typeof import("./tickscope.d.ts").default} */
export default function init(source) {
  loading ??= load(source ?? new URL("./wasm/tickscope_bg.wasm", import.meta.url));
  // A failed download may be tried again.
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

/** @param {import("./tickscope.d.ts").WasmSource} source */
async function load(source) {
  // Node's fetch reads no files. An import of node:fs would upset browser bundlers.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  const isFile = files && source instanceof URL && source.protocol === "file:";
  const { memory } = await instantiate({
    module_or_path: isFile ? await files.readFile(source) : source,
  });
  return { memory };
}
