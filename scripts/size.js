// npm run size
// What a reader downloads for an embed, and where the wasm's bytes go, as Markdown tables.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { gzippedEmbed } from "./lib/embed.js";
import { main, root } from "./lib/shell.js";
import { build } from "./lib/targets.js";
import { WASM_FEATURES, WITH_NAMES, wasmFolder } from "./lib/wasm.js";

/** A function belongs to the first part that its name matches. What it inlines goes with it. */
const PARTS = {
  Spelunky: /games::spelunky/,
  ZZT: /games::zzt/,
  MegaZeux: /games::megazeux/,
  "Scene text": /tickscope::text/,
  "Links, with deflate": /miniz_oxide|tickscope::link|^session_(link|unpack)/,
  "Simulation, timeline and screen": /tickscope::(?!wasm)/,
  "Bindings to JavaScript": /tickscope::wasm|^session_|bindgen|serde|js_sys/,
  "Standard library and allocator": /./,
};

/**
 * @param {string} heading
 * @param {[string, number][]} rows
 */
function printTable(heading, rows) {
  console.log(`\n| ${heading} | KB |\n| --- | ---: |`);
  for (const [name, bytes] of rows) console.log(`| ${name} | ${(bytes / 1000).toFixed(1)} |`);
}

await main(async () => {
  await build(["embed"], {});
  const { files, total } = gzippedEmbed();
  printTable("Gzipped", [...Object.entries(files), ["All", total]]);

  const wasm = join(wasmFolder("embed"), WITH_NAMES);
  const wasmOpt = join(root, "node_modules/.bin/wasm-opt");
  const metrics = execFileSync(wasmOpt, ["--func-metrics", "--quiet", ...WASM_FEATURES, wasm], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const sizes = [...metrics.matchAll(/^func: (.*)\n \[binary-bytes\] *: (\d+)/gm)];
  const parts = new Map(Object.keys(PARTS).map((part) => [part, 0]));
  for (const [, name = "", bytes] of sizes) {
    const [part = ""] = Object.entries(PARTS).find(([, pattern]) => pattern.test(name)) ?? [];
    parts.set(part, (parts.get(part) ?? 0) + Number(bytes));
  }
  parts.set(
    "Data: catalogues, art, fonts, messages",
    Number(/\[memory-data\] *: (\d+)/.exec(metrics)?.[1]),
  );
  printTable("Before wasm-opt and gzip", [...parts]);
});
