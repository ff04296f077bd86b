// The manual's own lines, so that the tests set up each host as its reader would.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { root } from "../../scripts/lib/shell.js";

/** The block of code on a page of docs/ that holds this word. */
export function recipeIn(page, word) {
  const blocks = new MarkdownIt().parse(readFileSync(join(root, `docs/${page}.md`), "utf8"), {});
  return blocks.find(({ type, content }) => type === "fence" && content.includes(word)).content;
}
