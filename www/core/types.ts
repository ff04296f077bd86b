// The shapes that cross from the wasm. src/wasm/types.d.ts defines them.
export type * from "#wasm/tickscope.js";
