// Bundles www/embed/: as a module beside its wasm, and as one classic script that holds it.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { EMBED_BUILDS } from "./builds.js";
import { gameBuilds } from "./game-builds.js";
import { root, say } from "./shell.js";
import { buildWasms } from "./wasm.js";

/** @typedef {import("./wasm.js").WasmOptions} WasmOptions */

const STANDALONE = "tickscope-standalone.js";
const BANNER = readFileSync(join(root, "www/embed/banner.txt"), "utf8");

/** @param {WasmOptions} options */
export async function buildEmbed(options) {
  const wasms = await buildWasms(EMBED_BUILDS, options);
  say(`writing pkg/embed/ and pkg/${STANDALONE}`);
  await writeModule(wasms, join(root, "pkg/embed"), "../site/");
  await writeStandalone(wasms, join(root, "pkg", STANDALONE), "site/");
}

/**
 * The site's own copy, with the page for iframes.
 * @param {WasmOptions} options
 */
export async function buildSiteEmbed(options) {
  const wasms = await buildWasms(EMBED_BUILDS, options);
  const folder = join(root, "pkg/site/embed");
  await writeModule(wasms, folder, "../");
  await writeStandalone(wasms, join(folder, STANDALONE), "../");
  cpSync(join(root, "integrations/iframe"), folder, { recursive: true });
}

/**
 * @param {string[]} wasms the folder of each of `EMBED_BUILDS`
 * @param {string} folder
 * @param {string} playground the way there from the script
 */
async function writeModule(wasms, folder, playground) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const file of await bundle("module.ts", "es", wasms, { PLAYGROUND: playground })) {
    const content = file.type === "chunk" ? BANNER + file.code : file.source;
    writeFileSync(join(folder, file.fileName), content);
  }
}

/**
 * @param {string[]} wasms
 * @param {string} path
 * @param {string} playground
 */
async function writeStandalone(wasms, path, playground) {
  const [whole = ""] = wasms;
  const packed = gzipSync(readFileSync(join(whole, "tickscope_bg.wasm")), { level: 9 });
  const constants = { PLAYGROUND: playground, PACKED_WASM: packed.toString("base64") };
  const [{ code }] = await bundle("standalone.ts", "iife", wasms, constants);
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
 * @param {string[]} wasms
 * @param {Record<string, string>} constants
 */
async function bundle(entry, format, wasms, constants) {
  const vite = await import("vite");
  const { default: site } = await import("../../vite.config.js");
  const result = await vite.build({
    configFile: false,
    root: join(root, "www/embed"),
    base: "./",
    logLevel: "warn",
    resolve: { alias: { "#wasm": wasms[0] ?? "" } },
    plugins: [gameBuilds(wasms)],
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
          assetFileNames: ({ originalFileNames: [path = ""] }) =>
            `tickscope-${basename(dirname(path))}-[hash][extname]`,
        },
      },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output;
}
