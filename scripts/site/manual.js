// Lays out docs/ as the site's manual.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/shell.js";
import { documentHtml, linkTo, proseHtml } from "./document.js";
import { escapeHtml, exampleHtml, readPage, way } from "./markdown.js";

/** @typedef {import("./markdown.js").Page} Page */

const FOLDER = join(root, "docs");
export const MANUAL_INDEX = "manual/index.html";

/** Each page goes under the first name that starts its path. The empty name takes the rest. */
const PARTS = {
  "Making examples": ["playground", "lab", "files", "sharing"],
  "Writing scenes": ["scenes", "rules", "games/"],
  "On your own site": ["embedding", "mediawiki", "markdown", "command", "javascript"],
  "How exact, how fast": ["accuracy", "performance", "limits"],
  "Going further": [""],
};

export function readManual() {
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).sort();
  return files.filter((name) => name.endsWith(".md")).map((name) => readPage(join(FOLDER, name)));
}

/**
 * @param {Page} page
 * @param {Page[]} all
 */
export function manualHtml(page, all) {
  const { path, title, blocks } = page;
  const item = (/** @type {Page} */ other) =>
    other === page
      ? `<li><a href="#" aria-current="page">${escapeHtml(title)}</a>${sectionsHtml(page, "")}</li>`
      : `<li><a href="${way(path, other.path)}">${escapeHtml(other.title)}</a></li>`;
  const parts = partsOf(all).map(
    ({ name, pages }) => `<p class="kicker">${name}</p><ul>${pages.map(item).join("")}</ul>`,
  );
  const content = blocks.map((block) => {
    if (block.kind !== "example") return proseHtml(block);
    const text = `<pre tabindex="0"><code>${escapeHtml(block.html)}</code></pre>`;
    return `<div class="worked">${text}${exampleHtml(block.html)}</div>`;
  });
  const body = `<div class="manual">
<nav aria-label="Manual"><details open><summary>Contents</summary>${parts.join("\n")}</details></nav>
<main>${content.join("")}</main>
</div>`;
  const description = blocks.find(({ kind }) => kind === "p")?.text ?? title;
  return documentHtml({ path, title, description, parts: "manual/manual", body });
}

/** @param {Page[]} all */
export function manualIndexHtml(all) {
  const entry = (/** @type {Page} */ page) => {
    const address = way(MANUAL_INDEX, page.path);
    const heading = `<h3><a href="${address}">${escapeHtml(page.title)}</a></h3>`;
    return `<div>${heading}${sectionsHtml(page, address)}</div>`;
  };
  const parts = partsOf(all).map(
    ({ name, pages }) => `<section><h2>${name}</h2>${pages.map(entry).join("")}</section>`,
  );
  const description = "How to make an example, write its scene, and put it on a wiki.";
  const body = `<main class="manual-index"><h1>Manual</h1><p>${description}</p>${parts.join("\n")}</main>`;
  const page = { path: MANUAL_INDEX, title: "Manual", parts: "manual/manual" };
  return documentHtml({ ...page, description, body });
}

/** @param {Page[]} all */
function partsOf(all) {
  const starts = Object.values(PARTS).flat();
  const startOf = (/** @type {Page} */ { path }) =>
    starts.find((start) => path.startsWith(`manual/${start}`));
  const parts = Object.entries(PARTS).map(([name, own]) => ({
    name,
    pages: own.flatMap((start) => all.filter((page) => startOf(page) === start)),
  }));
  return parts.filter(({ pages }) => pages.length > 0);
}

/**
 * @param {Page} page
 * @param {string} address
 */
function sectionsHtml({ blocks }, address) {
  const headings = blocks.filter(({ kind }) => kind === "h2");
  const items = headings.map((heading) => `<li>${linkTo(heading, address)}</li>`);
  return items.length > 0 ? `<ul>${items.join("")}</ul>` : "";
}
