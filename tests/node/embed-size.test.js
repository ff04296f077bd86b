import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzippedEmbed } from "../../scripts/lib/embed.js";
import { wasmFolder } from "../../scripts/lib/wasm.js";

/** A little over the size in docs/performance.md. `npm run size` shows where the bytes go. */
const MOST_BYTES = 228_000;

const isQuickBuild = readFileSync(join(wasmFolder("embed"), "built-from"), "utf8").startsWith(
  "wasm-dev",
);

test("pkg/embed/ stays within its size", { skip: isQuickBuild && "not optimised" }, () => {
  const { total } = gzippedEmbed();
  assert.ok(total <= MOST_BYTES, `${total} bytes gzipped, over ${MOST_BYTES}`);
});
