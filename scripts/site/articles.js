// Lays out www/articles/*.md, as docs/contributing.md describes.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../lib/shell.js";
import { documentHtml, linkTo, proseHtml, splitAt } from "./document.js";
import { escapeHtml, exampleHtml, readPage } from "./markdown.js";

/** @typedef {import("./markdown.js").Block} Block */
/** @typedef {import("./markdown.js").Page} Page */

const FOLDER = join(root, "www/articles");
/** The section of this name gets a table of all the article's differences. */
const DIFFERENCES = "page-against-game";
const PROGRAM = /^script .*?^end script$/gms;
const TERM = /^<strong>(.*?):<\/strong>\s*(.*)$/s;

export function readArticles() {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith(".md"));
  const articles = files.map((name) => readPage(join(FOLDER, name)));
  const order = (/** @type {Page} */ { about }) => Number(about.order ?? files.length);
  return articles.sort((one, other) => order(one) - order(other));
}

/**
 * What www/articles/list.d.ts declares.
 * @param {Page} article
 */
export function cardOf({ path, title, about }) {
  const { kicker, summary, cover } = about;
  if (!kicker || !summary || !cover) {
    throw new Error(`the article "${title}" needs a kicker, a summary and a cover`);
  }
  return { name: basename(path, ".html"), title, kicker, summary, cover };
}

/**
 * @param {Page} article
 * @param {Page[]} all
 */
export function articleHtml(article, all) {
  const { title, kicker, summary } = cardOf(article);
  const [content = [], ...closing] = splitAt(article.blocks, "hr");
  const [opening = [], ...sections] = splitAt(content, "h2");
  const contents = content
    .filter(({ kind }) => kind === "h2")
    .map((it) => `<li>${linkTo(it)}</li>`);
  const sources = closing.flatMap(([, ...blocks]) => blocks.map(proseHtml));
  const others = all.filter((other) => other !== article).map(cardOf);
  const body = `<main>
<noscript><p class="error">The examples on this page need JavaScript.</p></noscript>
<article>
<header class="opening">${sideBySide(opening, "facts", { before: `<p class="kicker">${escapeHtml(kicker)}</p>` })}</header>
<nav class="contents" aria-label="Contents"><ol>${contents.join("")}</ol></nav>
${sections.map((section) => sectionHtml(section, content, article.about.source)).join("\n")}
<div class="sources">${sources.join("")}</div>
</article>
<nav class="others" aria-label="Other articles">${others.map(otherHtml).join("")}</nav>
</main>`;
  const page = { path: article.path, parts: "articles/article", body };
  return documentHtml({ ...page, title: `${title} · ${kicker}`, description: summary });
}

/**
 * @param {Block[]} blocks
 * @param {Block[]} whole
 * @param {string} source what the game is set against
 */
function sectionHtml(blocks, whole, source = "The wiki’s page") {
  const [[heading, ...lead] = [], ...claims] = splitAt(blocks, "h3");
  const parts = [heading?.html];
  const hasExample = lead.some(({ kind }) => kind === "example");
  parts.push(hasExample ? claimHtml(lead) : lead.map(proseHtml).join(""));
  for (let claim = claims.shift(); claim; claim = claims.shift()) {
    const second = isShort(claim) && isShort(claims[0]) && claims.shift();
    const html = claimHtml(claim);
    parts.push(second ? `<div class="pair">${html}${claimHtml(second)}</div>` : html);
  }
  if (heading?.id !== DIFFERENCES) return `<section>${parts.join("\n")}</section>`;
  return `<section class="differences">${parts.join("\n")}${differencesHtml(whole, escapeHtml(source))}</section>`;
}

/** @param {Block[] | undefined} claim */
function isShort(claim) {
  return claim?.map(({ kind }) => kind).join() === "h3,p,example" && !programsHtml(claim);
}

/**
 * The examples' Robotic, which their pictures do not show.
 * @param {Block[]} blocks
 */
function programsHtml(blocks) {
  const examples = blocks.filter(({ kind }) => kind === "example");
  const source = examples.flatMap(({ html }) => html.match(PROGRAM) ?? []).join("\n\n");
  return source && `<pre class="program" tabindex="0"><code>${escapeHtml(source)}</code></pre>`;
}

/** @param {Block[]} blocks */
function claimHtml(blocks) {
  return `<div class="claim">${sideBySide(blocks, "differs", { after: programsHtml(blocks) })}</div>`;
}

/**
 * The text, then the examples.
 * @param {Block[]} blocks
 * @param {string} termsClass for a list whose items each start with a term
 */
function sideBySide(blocks, termsClass, { before = "", after = "" }) {
  const [first = [], ...examples] = splitAt(blocks, "example");
  const text = [...first];
  const figures = examples.map(([example, ...below]) => {
    const [, caption] = /^<p><em>([^<]*)<\/em><\/p>/.exec(below[0]?.html ?? "") ?? [];
    text.push(...below.slice(caption ? 1 : 0));
    const scene = exampleHtml(`${example?.html}autoplay\n`);
    const name = example?.id ? ` data-scene="${escapeHtml(example.id)}"` : "";
    return `<figure${name}>${scene}${caption ? `<figcaption>${caption}</figcaption>` : ""}</figure>`;
  });
  const prose = text.map((block) => {
    const rows = termsOf(block)?.map(([term, meaning]) => `<dt>${term}</dt><dd>${meaning}</dd>`);
    return rows ? `<dl class="${termsClass}">${rows.join("")}</dl>` : proseHtml(block);
  });
  return `<div>${before}${prose.join("")}${after}</div><div class="examples">${figures.join("")}</div>`;
}

/** @param {Block} block */
function termsOf({ kind, items }) {
  const terms = items.map((item) => TERM.exec(item)?.slice(1) ?? []);
  return kind === "ul" && terms.every(({ length }) => length) ? terms : undefined;
}

/**
 * Sums up the article's own notes, so that the two never disagree.
 * @param {Block[]} blocks
 * @param {string} source
 */
function differencesHtml(blocks, source) {
  const rows = splitAt(blocks, "h3").flatMap(([heading, ...rest]) => {
    const notes = heading?.kind === "h3" ? rest.map(termsOf).filter((terms) => terms) : [];
    const cells = notes.map((terms) => terms?.map(([, side]) => `<td>${side}</td>`).join(""));
    return cells.map((row) => `<tr><th scope="row">${heading && linkTo(heading)}</th>${row}</tr>`);
  });
  const head = ["Where", source, "The game"].map((it) => `<th scope="col">${it}</th>`);
  return `<table><thead><tr>${head.join("")}</tr></thead><tbody>${rows.join("\n")}</tbody></table>`;
}

/** @param {ReturnType<typeof cardOf>} card */
function otherHtml({ name, ...words }) {
  const [kicker, title, summary] = [words.kicker, words.title, words.summary].map(escapeHtml);
  return `<a href="./${name}.html"><span class="kicker">${kicker}</span><b>${title}</b>${summary}</a>`;
}
