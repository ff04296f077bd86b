// Writes the site's service worker, with the list of the files that it keeps.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { root } from "../lib/shell.js";

/** These are for other sites' pages. Our own use the embed's module, its chunks and its wasm. */
const NOT_KEPT = /^preview\.png$|^scenes\/|^embed\/(?!tickscope-(?!standalone))/;
/** Their names change with their content. */
const HASHED = /^assets\/|^embed\/(?!tickscope-embed\.js$)/;

/** @param {string} site a folder that is otherwise complete */
export async function buildServiceWorker(site) {
  const names = readdirSync(site, { recursive: true, encoding: "utf8" }).sort();
  const urls = names.map((name) => name.replaceAll(sep, "/")).filter((url) => !NOT_KEPT.test(url));
  const hashOf = (/** @type {string} */ url) =>
    createHash("sha256")
      .update(readFileSync(join(site, url)))
      .digest("hex")
      .slice(0, 16);
  const files = urls
    .filter((url) => url !== "service-worker.js" && statSync(join(site, url)).isFile())
    .map((url) => ({ url, revision: HASHED.test(url) ? null : hashOf(url) }));

  const vite = await import("vite");
  await vite.build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { FILES: JSON.stringify(files) },
    build: {
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(root, "www/offline/worker/service-worker.ts"),
        output: { format: "iife", entryFileNames: "service-worker.js" },
      },
    },
  });
}
