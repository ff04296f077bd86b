// Real builds of MkDocs, mdBook and VitePress, set up with the very lines of docs/markdown.md.

import { execFileSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ensureMdBook, ensureMkDocs, ensureVitePress } from "../../scripts/lib/hosts.js";
import { root, serve } from "../browser/support/harness.js";
import { folderOf } from "./pages.js";
import { recipeIn } from "./recipes.js";

export const recipe = (word) => recipeIn("markdown", word);

/** Without these settings, each would load a script or a font from another host. */
const MKDOCS_THEMES = { mkdocs: "highlightjs: false", material: "font: false" };

/** Each gives the chapter's file and its address. `settings` are further lines of mkdocs.yml. */
export async function buildMkDocs(t, chapter, { theme = "mkdocs", settings = "", beside } = {}) {
  const base = `site_name: Rules\ntheme:\n  name: ${theme}\n  ${MKDOCS_THEMES[theme]}\n`;
  const files = {
    "mkdocs.yml": base + recipe("extra_javascript") + settings,
    "docs/index.md": "# Home",
    "docs/deep/then.md": "# Next",
  };
  const folder = write(t, files, "docs/deep", { ...beside, "rules.md": chapter }, "docs");
  execFileSync(await ensureMkDocs(), ["build"], { cwd: folder, stdio: "pipe" });
  return {
    file: join(folder, "docs/deep/rules.md"),
    address: `${await serve(folder)}site/deep/rules/`,
  };
}

export async function buildMdBook(t, chapter, { beside } = {}) {
  const files = {
    "book.toml": '[book]\ntitle = "Rules"\n',
    "theme/head.hbs": recipe("path_to_root"),
    "src/SUMMARY.md": "- [Rules](deep/rules.md)\n- [Next](next.md)\n",
    "src/next.md": "# Next",
  };
  const folder = write(t, files, "src/deep", { ...beside, "rules.md": chapter }, "src");
  execFileSync(await ensureMdBook(), ["build"], { cwd: folder, stdio: "pipe" });
  return {
    file: join(folder, "src/deep/rules.md"),
    address: `${await serve(folder)}book/deep/rules.html`,
  };
}

export async function buildVitePress(t, chapter, { beside } = {}) {
  const config = {
    base: "/book/",
    outDir: "book",
    themeConfig: { nav: [{ text: "Rules", link: "/deep/rules" }] },
  };
  const files = {
    ".vitepress/config.mjs": `export default ${JSON.stringify(config)};`,
    ".vitepress/theme/index.js": recipe("DefaultTheme"),
    "index.md": "# Home",
  };
  const folder = write(t, files, "deep", { ...beside, "rules.md": chapter }, "public");
  symlinkSync(await ensureVitePress(), join(folder, "node_modules"));
  execFileSync(join(folder, "node_modules/.bin/vitepress"), ["build"], {
    cwd: folder,
    stdio: "pipe",
  });
  return {
    file: join(folder, "deep/rules.md"),
    address: `${await serve(folder)}book/deep/rules.html`,
  };
}

/** A book's folder, with `pages` in `pagesFolder`, and our site in `staticFolder`. */
function write(t, files, pagesFolder, pages, staticFolder) {
  const deep = Object.entries(pages).map(([name, text]) => [`${pagesFolder}/${name}`, text]);
  const folder = folderOf(t, { ...files, ...Object.fromEntries(deep) });
  cpSync(join(root, "pkg/site"), join(folder, staticFolder, "tickscope"), { recursive: true });
  return folder;
}
