// npm start -- [--skip-rust] [--wasm-from CHECKOUT]

import { join } from "node:path";
import { parseArgs } from "node:util";
import { Failure, main, root } from "./lib/shell.js";
import { BUILD_OPTIONS, build } from "./lib/targets.js";

/** `tickscope link` points here too. */
const DEFAULT_PORT = 8080;
const HIGHEST_PORT = 65535;

await main(async () => {
  const { values } = parseArgs({ options: BUILD_OPTIONS });
  const port = Number(process.env.PORT || DEFAULT_PORT);
  if (!Number.isInteger(port) || port < 0 || port > HIGHEST_PORT) {
    throw new Failure(`PORT must be a number up to ${HIGHEST_PORT}, not "${process.env.PORT}"`);
  }
  await build(["site"], { ...values, quick: true });
  // Its package may only now be installed.
  const { serve } = await import("./lib/serve.js");
  const { url } = await serve(join(root, "pkg/site"), { port }).catch((error) => {
    throw new Failure(`cannot serve on port ${port} (${error.code}): set PORT to another`);
  });
  console.log(`\nThe playground is at ${url} (Ctrl+C stops it)`);
});
