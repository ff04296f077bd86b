// The Markdown of the articles and the manual, as blocks of HTML.

import { readFileSync } from "node:fs";
import { basename, dirname, join, posix, relative, sep } from "node:path";
import MarkdownIt from "markdown-it";
import { root } from "../lib/shell.js";

/** @typedef {ReturnType<typeof markdown.parse>[number]} Token */
/**
 * @typedef {object} Block
 * @property {string} kind its tag, or "example" for a `tickscope` fence
 * @property {string} html for an example, its scene
 * @property {string} text without markup
 * @property {string} id of a heading; for an example, the gallery scene that it includes
 * @property {string[]} items the HTML within each of its paragraphs
 */
/**
 * @typedef {object} Page
 * @property {string} path on the site
 * @property {string} title
 * @property {Record<string, string>} about its front matter
 * @property {Block[]} blocks
 */

const FRONT_MATTER = /^---\n(.*?)\n---\n/s;
/** As mdBook writes it. `tickscope check` follows it too. */
const INCLUDE = /\{\{#include (.+?)\}\}/g;

/** Where the checkout's files are on the site. */
const PLACES = /** @type {const} */ ([
  [/^docs\/(.*)\.md$/, "manual/$1.html"],
  [/^www\/(.*)\.md$/, "$1.html"],
  [/^scenes\/.*\/(.*)\.scene$/, "?scene=$1"],
]);

const markdown = new MarkdownIt();
export const escapeHtml = markdown.utils.escapeHtml;

/**
 * @param {string} file
 * @returns {Page}
 */
export function readPage(file) {
  const path = placeOf(file) ?? "";
  const source = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
  const [front = "", lines = ""] = FRONT_MATTER.exec(source) ?? [];
  const about = Object.fromEntries([...lines.matchAll(/^(\w+): *(.*)/gm)].map((it) => it.slice(1)));
  const tokens = markdown.parse(source.slice(front.length), {});
  nameHeadings(tokens);
  for (const token of tokens) token.children &&= relinked(token.children, file, path);
  const blocks = topLevel(tokens).map((own) => blockOf(own, file));
  const title = blocks.find(({ kind }) => kind === "h1")?.text;
  if (!title) throw new Error(`${relative(root, file)} needs a "# Title"`);
  return { path, title, about, blocks };
}

/**
 * The way from a page of the site to an address on it.
 * @param {string} page
 * @param {string} address
 */
export function way(page, address) {
  return ("../".repeat(page.split("/").length - 1) || "./") + address;
}

/**
 * The block that the embed's script upgrades, as on anyone's site.
 * @param {string} scene
 */
export function exampleHtml(scene) {
  return `<pre class="tickscope">${escapeHtml(scene)}</pre>`;
}

/** @param {string} file */
function placeOf(file) {
  const path = relative(root, file).replaceAll(sep, "/");
  const [pattern, place] = PLACES.find(([pattern]) => pattern.test(path)) ?? [];
  return pattern && path.replace(pattern, place ?? "");
}

/** @param {Token[]} tokens */
function topLevel(tokens) {
  /** @type {Token[][]} */
  const groups = [];
  for (const token of tokens) {
    if (token.level === 0 && token.nesting >= 0) groups.push([]);
    groups.at(-1)?.push(token);
  }
  return groups;
}

/**
 * @param {Token[]} tokens
 * @param {string} file
 * @returns {Block}
 */
function blockOf(tokens, file) {
  const first = /** @type {Token} */ (tokens[0]);
  if (first.type === "fence" && first.info.trim() === "tickscope") {
    let id = "";
    const scene = first.content.replace(INCLUDE, (_, name) => {
      id = basename(name, ".scene");
      return readFileSync(join(dirname(file), name), "utf8").trimEnd();
    });
    return { kind: "example", html: scene, text: "", id, items: [] };
  }
  const { renderer, options } = markdown;
  const inline = tokens.filter(({ type }) => type === "inline");
  return {
    kind: first.tag,
    html: renderer.render(tokens, options, {}),
    text: inline.map(textOf).join(" "),
    id: String(first.attrGet("id") ?? ""),
    items: inline.map(({ children }) => renderer.renderInline(children ?? [], options, {})),
  };
}

/** @param {Token | undefined} inline */
function textOf(inline) {
  const parts = inline?.children?.map(({ type, content }) =>
    type === "softbreak" ? " " : content,
  );
  return parts?.join("") ?? "";
}

/**
 * As GitHub does, so that a link to a heading works in both places.
 * @param {Token[]} tokens
 */
function nameHeadings(tokens) {
  const counts = new Map();
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "heading_open") continue;
    const words = textOf(tokens[index + 1]).toLowerCase();
    const name = words.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
    const earlier = counts.get(name) ?? 0;
    counts.set(name, earlier + 1);
    token.attrSet("id", earlier ? `${name}-${earlier}` : name);
  }
}

/**
 * Points links at the site's pages. One to a file that the site lacks leaves only its words.
 * @param {Token[]} tokens
 * @param {string} file
 * @param {string} page
 */
function relinked(tokens, file, page) {
  let isUnlinked = false;
  return tokens.filter((token) => {
    if (token.type === "image") {
      const image = relative(join(root, "www"), join(dirname(file), String(token.attrGet("src"))));
      token.attrSet("src", posix.normalize(way(page, image.replaceAll(sep, "/"))));
      token.attrSet("loading", "lazy");
    }
    if (token.type === "link_close") return !isUnlinked;
    if (token.type !== "link_open") return true;
    const href = String(token.attrGet("href"));
    const [target = "", anchor] = href.split("#");
    const place = placeOf(join(dirname(file), target));
    const isKept = !target || URL.canParse(href) || /\.html$|\/$|\?/.test(target);
    if (place && !isKept) token.attrSet("href", way(page, anchor ? `${place}#${anchor}` : place));
    isUnlinked = !place && !isKept;
    return !isUnlinked;
  });
}
