// The tests that need other programs:
//   npm run test:wiki -- [--mediawiki 1.43]
//   npm run test:hosts
//   npm run test:packages
// Each also takes the options of the build.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensureMediaWiki, ensurePhp } from "./lib/hosts.js";
import { main, root, run } from "./lib/shell.js";
import { ALL_TARGETS, BUILD_OPTIONS, build } from "./lib/targets.js";

await main(async () => {
  const [suite = "", ...args] = process.argv.slice(2);
  const options = { ...BUILD_OPTIONS, mediawiki: /** @type {const} */ ({ type: "string" }) };
  const { mediawiki = "1.39", ...buildOptions } = parseArgs({ args, options }).values;
  if (suite === "wiki") {
    await ensureMediaWiki(mediawiki);
    await ensurePhp();
  }
  await build(suite === "packages" ? ALL_TARGETS : [], buildOptions);
  if (suite !== "packages") run("cargo", ["build", "--locked", "--bin", "tickscope"]);

  const folder = join("tests", suite);
  const files = readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(folder, name));
  run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=1", ...files], {
    stdio: "inherit",
    env: { ...process.env, MEDIAWIKI: mediawiki },
  });
});
