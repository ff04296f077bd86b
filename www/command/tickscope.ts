#!/usr/bin/env node
// `npx tickscope`: the command's own Rust, as wasm. Starting it runs its `main`.

import { readFile } from "node:fs/promises";

/** As Rust ends after a panic, whose message it has printed by then. */
const PANICKED = 101;

const { initSync } = await import(new URL("wasm/tickscope.js", import.meta.url).href);
const module = await readFile(new URL("wasm/tickscope_bg.wasm", import.meta.url));
try {
  initSync({ module });
} catch (error) {
  if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
  console.error("tickscope: it has run out of memory, or met a fault of its own");
  process.exitCode = PANICKED;
}
