// Real builds of MkDocs and mdBook, set up with the very lines of docs/markdown.md.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { ensureMdBook, ensureMkDocs } from "../../scripts/lib/hosts.js";
import { root, serve } from "../browser/support/harness.js";
import { folderOf } from "./pages.js";

const MANUAL = new MarkdownIt().parse(readFileSync(join(root, "docs/markdown.md"), "utf8"), {});

/** The manual's block of code that holds this word. */
export const recipe = (word) =>
  MANUAL.find(({ type, content }) => type === "fence" && content.includes(word)).content;

/** `settings` are further lines of mkdocs.yml. */
export async function buildMkDocs(t, chapter, { settings = "", beside } = {}) {
  // With highlighting, its theme would load a script from another host.
  const base = "site_name: Rules\ntheme:\n  name: mkdocs\n  highlightjs: false\n";
  const files = {
    "mkdocs.yml": base + recipe("extra_javascript") + settings,
    "docs/index.md": "# Home",
  };
  return build(t, await ensureMkDocs(), "docs", "site/deep/rules/", files, chapter, beside);
}

export async function buildMdBook(t, chapter, { beside } = {}) {
  const files = {
    "book.toml": '[book]\ntitle = "Rules"\n',
    "theme/head.hbs": recipe("path_to_root"),
    "src/SUMMARY.md": "- [Rules](deep/rules.md)\n- [Next](next.md)\n",
    "src/next.md": "# Next",
  };
  return build(t, await ensureMdBook(), "src", "book/deep/rules.html", files, chapter, beside);
}

/** Gives the chapter's file and its address. */
async function build(t, program, sources, path, files, chapter, beside = {}) {
  const own = Object.entries({ ...beside, "rules.md": chapter });
  const deep = Object.fromEntries(own.map(([name, text]) => [`${sources}/deep/${name}`, text]));
  const folder = folderOf(t, { ...files, ...deep });
  cpSync(join(root, "pkg/site"), join(folder, sources, "tickscope"), { recursive: true });
  execFileSync(program, ["build"], { cwd: folder, stdio: "pipe" });
  return { file: join(folder, sources, "deep/rules.md"), address: (await serve(folder)) + path };
}
