// Bundles www/embed/: as a module beside its wasm, and as one classic script that holds it.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { root, say } from "./shell.js";
import { buildWasm } from "./wasm.js";

/** @typedef {import("./wasm.js").WasmOptions} WasmOptions */

const STANDALONE = "tickscope-standalone.js";
const BANNER = readFileSync(join(root, "www/embed/banner.txt"), "utf8");

/** @param {WasmOptions} options */
export async function buildEmbed(options) {
  const wasm = await buildWasm(isInHurry(options) ? "full" : "embed", options);
  say(`writing pkg/embed/ and pkg/${STANDALONE}`);
  await writeModule(wasm, join(root, "pkg/embed"), "../site/");
  await writeStandalone(wasm, join(root, "pkg", STANDALONE), "site/");
}

/**
 * The site's own copy, with the page for iframes. A build in a hurry lends it the site's wasm.
 * @param {WasmOptions} options
 */
export async function buildSiteEmbed(options) {
  const wasm = await buildWasm(isInHurry(options) ? "full" : "embed", options);
  const folder = join(root, "pkg/site/embed");
  await writeModule(wasm, folder, "../");
  await writeStandalone(wasm, join(folder, STANDALONE), "../");
  cpSync(join(root, "integrations/iframe"), folder, { recursive: true });
}

/** @param {WasmOptions} options */
function isInHurry(options) {
  return options.quick || options["skip-rust"] || options["wasm-from"];
}

/** The bytes of each file in pkg/embed/, as a server would send it. */
export function gzippedEmbed() {
  const folder = join(root, "pkg/embed");
  /** @type {Record<string, number>} */
  const files = {};
  for (const name of readdirSync(folder)) {
    files[name] = gzipSync(readFileSync(join(folder, name)), { level: 9 }).length;
  }
  return { files, total: Object.values(files).reduce((sum, bytes) => sum + bytes, 0) };
}

/**
 * @param {string} wasm the folder of the wasm and its bindings
 * @param {string} folder
 * @param {string} playground the way there from the script
 */
async function writeModule(wasm, folder, playground) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const file of await bundle("module.ts", "es", wasm, { PLAYGROUND: playground })) {
    const content = file.type === "chunk" ? BANNER + file.code : file.source;
    writeFileSync(join(folder, file.fileName), content);
  }
}

/**
 * @param {string} wasm
 * @param {string} path
 * @param {string} playground
 */
async function writeStandalone(wasm, path, playground) {
  const packed = gzipSync(readFileSync(join(wasm, "tickscope_bg.wasm")), { level: 9 });
  const constants = { PLAYGROUND: playground, PACKED_WASM: packed.toString("base64") };
  const [{ code }] = await bundle("standalone.ts", "iife", wasm, constants);
  // It must survive a page in any encoding, and being saved as a page of a wiki.
  const ascii = code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${BANNER}// <nowiki>\n${ascii.trim()}\n// </nowiki>\n`);
}

/**
 * @param {string} entry
 * @param {"es" | "iife"} format
 * @param {string} wasm
 * @param {Record<string, string>} constants
 */
async function bundle(entry, format, wasm, constants) {
  const vite = await import("vite");
  const { default: site } = await import("../../vite.config.js");
  const result = await vite.build({
    configFile: false,
    root: join(root, "www/embed"),
    base: "./",
    logLevel: "warn",
    resolve: { alias: { "#wasm": wasm } },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    build: {
      write: false,
      target: site.build?.target,
      cssTarget: site.build?.cssTarget,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: join(root, "www/embed", entry),
        output: {
          format,
          entryFileNames: "tickscope-embed.js",
          // With the hash, a cached script never meets another release's wasm.
          assetFileNames: "tickscope-[hash][extname]",
        },
      },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output;
}
