import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUDGETS, downloadSize } from "../../scripts/lib/download-size.js";
import { root } from "../../scripts/lib/shell.js";

const LONGEST_WIKI_PAGE = 2 * 1024 * 1024;
const skip = !downloadSize("whole") && "one quick wasm stands in for all the builds";

for (const [build, most] of Object.entries(BUDGETS)) {
  test(`a page with the ${build} build and every extra stays within its size`, { skip }, () => {
    const { wasm, scripts, extras } = downloadSize(build);
    const all = wasm + scripts + extras;
    assert.ok(all <= most, `${all} bytes gzipped: see npm run size`);
  });
}

test("the standalone script fits a MediaWiki page", { skip }, () => {
  assert.ok(statSync(join(root, "pkg/tickscope-standalone.js")).size < LONGEST_WIKI_PAGE);
});
