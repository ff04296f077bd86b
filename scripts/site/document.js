// What stands around the content of a page that is built from Markdown.

import { escapeHtml, way } from "./markdown.js";

/**
 * `parts` is the path in www/ of its script and its stylesheet, without their endings.
 * @param {{ path: string, title: string, description: string, parts: string, body: string }} page
 */
export function documentHtml({ path, title, description, parts, body }) {
  const embed = `<script type="module" src="${way(path, "embed/tickscope-embed.js")}" vite-ignore></script>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="${escapeHtml(description)}">
<title>${escapeHtml(title)} · Tickscope</title>
<link rel="icon" href="${way(path, "page/logo.svg")}">
<link rel="stylesheet" href="${way(path, `${parts}.css`)}">
<script type="module" src="${way(path, `${parts}.ts`)}"></script>
${body.includes('<pre class="tickscope">') ? embed : ""}
</head>
<body data-root="${way(path, "")}">
${body}
</body>
</html>
`;
}

/**
 * Starts a new group at each block of this kind. What comes before the first is a group too.
 * @param {import("./markdown.js").Block[]} blocks
 * @param {string} kind
 */
export function splitAt(blocks, kind) {
  /** @type {(typeof blocks)[]} */
  const groups = [[]];
  for (const block of blocks) {
    if (block.kind === kind) groups.push([]);
    groups.at(-1)?.push(block);
  }
  return groups;
}

/**
 * Code and tables scroll in a narrow window, so the keyboard must reach them.
 * @param {import("./markdown.js").Block} block
 */
export function proseHtml({ kind, html }) {
  if (kind === "table") return `<div class="table" tabindex="0">${html}</div>`;
  return html.replaceAll("<pre>", '<pre tabindex="0">');
}

/** @param {import("./markdown.js").Block} heading */
export function linkTo({ id, text }, page = "") {
  return `<a href="${page}#${id}">${escapeHtml(text)}</a>`;
}
