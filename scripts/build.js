// npm run build -- [TARGET...] [--quick] [--skip-rust] [--wasm-from CHECKOUT]

import { parseArgs } from "node:util";
import { main } from "./lib/shell.js";
import { BUILD_OPTIONS, build } from "./lib/targets.js";

await main(async () => {
  const { values, positionals } = parseArgs({ options: BUILD_OPTIONS, allowPositionals: true });
  await build(positionals, values);
});
