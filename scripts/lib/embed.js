// Bundles www/embed/: as a module beside its chunks and its wasm, and as one classic script that holds it.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { EMBED_BUILDS } from "./builds.js";
import { gameBuilds } from "./game-builds.js";
import { Failure, root, say } from "./shell.js";
import { buildWasms } from "./wasm.js";

/** @typedef {import("./wasm.js").WasmOptions} WasmOptions */

const MODULE = "tickscope-embed.js";
/** It stands for the release's name until all of that has been bundled. */
const UNNAMED = "UNNAMED_RELEASE";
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
  const constants = { PLAYGROUND: playground, RELEASE: `tickscope-${UNNAMED}` };
  const files = await bundle("module.ts", "es", wasms, constants);
  // Chunks know each other's minified names, so all are named after the whole of their release.
  const hash = createHash("sha256");
  for (const file of files) hash.update(file.type === "chunk" ? file.code : file.fileName);
  const release = hash.digest("hex").slice(0, 8);
  const named = (/** @type {string} */ text) => text.replaceAll(UNNAMED, release);
  for (const file of files) {
    const shared = `self["${constants.RELEASE}"]`;
    const content =
      file.type === "chunk"
        ? named(file.isEntry ? BANNER + sharing(file.code, shared) : borrowing(file.code, shared))
        : file.source;
    writeFileSync(join(folder, named(file.fileName)), content);
  }
}

/**
 * A page may load the script with a query, and a chunk's import of it would then make a second copy.
 * So the script leaves what its chunks need in a global of its release's name.
 * @param {string} script
 * @param {string} shared that global
 */
function sharing(script, shared) {
  const [exports, names = ""] = /export\{([^}]*)\};?\s*$/.exec(script) ?? [];
  if (!exports) throw new Failure(`${MODULE} does not end with its exports`);
  const fields = names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1");
  const own = /([\w$]+) as default/.exec(names)?.[1];
  return `${script.slice(0, -exports.length)}${shared}??={${fields}};export{${own} as default}`;
}

/**
 * @param {string} chunk
 * @param {string} shared
 */
function borrowing(chunk, shared) {
  const changed = chunk.replace(
    /import(?:\{([^}]*)\}from)?"\.\/tickscope-embed\.js"/,
    (_, names = "") => `const{${names.replaceAll(" as ", ":")}}=${shared}`,
  );
  if (changed.includes(MODULE)) throw new Failure(`a chunk imports ${MODULE} in a way of its own`);
  return changed;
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
    worker: { rolldownOptions: { output: { entryFileNames: "tickscope-worker-[hash].js" } } },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    build: {
      write: false,
      target: site.build?.target,
      cssTarget: site.build?.cssTarget,
      // A library is not given Vite's code for preloading, which weighs a kilobyte.
      lib: { entry: join(root, "www/embed", entry), formats: [format], name: "tickscope" },
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        preserveEntrySignatures: format === "es" && "allow-extension",
        output: {
          minify: true,
          comments: false,
          entryFileNames: MODULE,
          chunkFileNames: `tickscope-[name]-${UNNAMED}.js`,
          // With the hash, a cached script never meets another release's wasm.
          assetFileNames: ({ originalFileNames: [path = ""] }) =>
            `tickscope-${basename(dirname(path))}-[hash][extname]`,
        },
      },
    },
  });
  return /** @type {[import("vite").Rolldown.RolldownOutput]} */ (result)[0].output;
}
