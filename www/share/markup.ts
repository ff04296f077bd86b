// What a host's page needs in order to show a scene. Whatever a user wrote stays text.

import type { Size } from "../core/types.ts";

const LONGEST_FILE_STEM = 60;

/** These give a block the same box before and after it becomes an embed. */
const BLOCK_BOX = "box-sizing:border-box;overflow:auto";
const ELEMENT_BOX = "display:grid;margin:1em 0;overflow:auto";

export function extensionTag(scene: string, height?: number) {
  return `<tickscope${reserving(height, BLOCK_BOX)}>\n${escapeText(scene)}\n</tickscope>`;
}

export function gadgetBlock(scene: string, height?: number) {
  return `<pre class="tickscope"${reserving(height, BLOCK_BOX)}>\n${escapeText(scene)}\n</pre>`;
}

export function scriptTag(base: string) {
  const script = new URL("embed/tickscope-embed.js", base).href;
  return `<script type="module" src="${escapeAttribute(script)}"></script>`;
}

export function customElement(scene: string, height?: number) {
  return `<tick-scope${reserving(height, ELEMENT_BOX)}><pre>\n${escapeText(scene)}\n</pre></tick-scope>`;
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

function reserving(height: number | undefined, box: string) {
  return height === undefined ? "" : ` style="height:${height}px;${box}"`;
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
  return url.replace(/[ ()<>|\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
