import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { wasmFolder } from "./scripts/lib/wasm.js";
import { galleryFiles, markdownPages, pageHeads } from "./scripts/site/plugins.js";

const www = join(import.meta.dirname, "www");
const pages = readdirSync(www, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".html"))
  .map((path) => join(www, path));

export default defineConfig({
  root: www,
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  logLevel: "warn",
  resolve: { alias: { "#wasm": wasmFolder("full") } },
  plugins: [markdownPages(), pageHeads(), galleryFiles()],
  worker: { format: "es" },
  build: {
    outDir: "../pkg/site",
    emptyOutDir: true,
    target: "es2022",
    // The first versions with light-dark(), which the colours rely on.
    cssTarget: ["chrome123", "firefox121", "safari17.5"],
    modulePreload: { polyfill: false },
    // On a busy machine it would report on its own timings.
    rolldownOptions: { input: pages, checks: { bundlerTimings: false, pluginTimings: false } },
  },
});
