// What a host's page needs in order to show a scene. Whatever a user wrote stays text.

import type { Size } from "../core/types.ts";

const LONGEST_FILE_STEM = 60;

/** Unlike a module, it loads from any origin and from a disk, whatever headers its host sends. */
export const STANDALONE = "embed/tickscope-standalone.js";

/** These give a block the same box before and after it becomes an embed. */
const BLOCK_BOX = "box-sizing:border-box;overflow:auto";
const ELEMENT_BOX = "display:grid;margin:1em 0;overflow:auto";

/** Where an example stands on its page. All but the height are attributes that it had before. */
export interface Placing {
  height?: number;
  id?: string;
  class?: string;
  style?: string;
  image?: string;
}

export function extensionTag(scene: string, placing: Placing = {}) {
  const attributes = placed(placing, BLOCK_BOX) + attribute("image", placing.image);
  return `<tickscope${attributes}>\n${escapeText(scene)}\n</tickscope>`;
}

export function gadgetBlock(scene: string, placing: Placing = {}) {
  const classes = `tickscope ${placing.class ?? ""}`.trim();
  return `<pre${placed({ ...placing, class: classes }, BLOCK_BOX)}>\n${escapeText(scene)}\n</pre>`;
}

/** integrations/mediawiki/template/ makes a style of `float` and `width`. */
export function templateCall(scene: string, { image, style = "" }: Placing = {}) {
  const isPacked = !/\s/.test(scene);
  const values = {
    scene: isPacked ? scene : `<nowiki>\n${escapeText(scene)}\n</nowiki>`,
    // No file's name has any of these.
    image: image?.replace(/[<>[\]{}|\n]/g, ""),
    float: /(?:^|;)\s*float:\s*(left|right)/.exec(style)?.[1],
    width: /(?:^|;)\s*width:\s*([\d.]+)px/.exec(style)?.[1],
  };
  const lines = Object.entries(values).map(([name, value]) => value && `| ${name} = ${value}\n`);
  return `{{Tickscope\n${lines.join("")}}}`;
}

export function scriptTag(base: string) {
  return `<script defer src="${escapeAttribute(new URL(STANDALONE, base).href)}"></script>`;
}

/** In ASCII, since the page may declare no encoding. */
export function customElement(scene: string, placing: Placing = {}, attributes = "") {
  const tag = `tick-scope${attributes}${placed(placing, ELEMENT_BOX)}`;
  const markup = `<${tag}><pre translate="no">\n${escapeText(scene)}\n</pre></tick-scope>`;
  return markup.replace(/[^\0-~]/gu, (it) => `&#${it.codePointAt(0)};`);
}

/** A page that needs nothing else. `script` is the standalone script's text. */
export function wholePage(title: string, scene: string, script: string, playground = "none") {
  // These would end the element early, or keep it from ending.
  const code = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeText(title)}</title>
<style>tick-scope { margin: 5vh auto }</style>
<main>${customElement(scene, undefined, ` playground="${escapeAttribute(playground)}"`)}</main>
<script>${code}</script>
</html>
`;
}

export function iframe(base: string, fragment: string, title: string, { width, height }: Size) {
  const source = escapeAttribute(new URL(`embed/#${fragment}`, base).href);
  return (
    `<iframe title="${escapeAttribute(title)}" width="${width}" height="${height}" ` +
    `loading="lazy" style="border:0;max-width:100%" src="${source}"></iframe>`
  );
}

/** The fence is longer than any run of backticks inside it. */
export function markdownFence(scene: string) {
  const runs: string[] = scene.match(/`{3,}/g) ?? [];
  const longest = runs.reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}tickscope\n${scene}\n${fence}`;
}

export function markdownLink(text: string, url: string) {
  return `[${escapeMarkdown(text)}](${markdownTarget(url)})`;
}

export function wikiLink(text: string, url: string) {
  // Quotes, tildes and underscores are markup only in runs.
  const marks = /[[\]{}|<>&]|(['~_])(?=\1)/g;
  const label = text.replace(/\s+/g, " ").replace(marks, (mark) => `&#${mark.charCodeAt(0)};`);
  return `[${percentEncoded(url, /[ "'<>[\]{}|~]/g)} ${label}]`;
}

export function htmlLink(text: string, url: string) {
  return `<a href="${escapeAttribute(url)}">${escapeText(text)}</a>`;
}

export function markdownPicture(alt: string, file: string, url: string) {
  return `[!${markdownLink(alt, file)}](${markdownTarget(url)})`;
}

/** A file's name without its ending, fit for any file system and any wiki. */
export function fileStem(title: string) {
  const words =
    title
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, LONGEST_FILE_STEM).join("").replace(/-$/, "") || "scene";
}

function placed({ height, id, class: classes, style }: Placing, box: string) {
  const styles = [height !== undefined && `height:${height}px;${box}`, style].filter(Boolean);
  return attribute("class", classes) + attribute("id", id) + attribute("style", styles.join(";"));
}

/** A wiki ends a tag at any `>`. */
function attribute(name: string, value: string | undefined) {
  return value ? ` ${name}="${escapeAttribute(value).replaceAll(">", "&gt;")}"` : "";
}

/** Between these tags a wiki reads no markup but the closing tag and entities, as HTML does. */
function escapeText(text: string) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function escapeAttribute(text: string) {
  return escapeText(text).replaceAll('"', "&quot;");
}

function escapeMarkdown(text: string) {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~{}$]/g, "\\$&");
}

function markdownTarget(url: string) {
  return percentEncoded(url, /[ ()<>|\\]/g);
}

function percentEncoded(url: string, marks: RegExp) {
  return url.replace(marks, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
