// What the site's build adds to Vite: pages from Markdown, and what every page's head needs.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { normalizePath } from "vite";
import { root } from "../lib/shell.js";
import { articleHtml, cardOf, readArticles } from "./articles.js";
import { MANUAL_INDEX, manualHtml, manualIndexHtml, readManual } from "./manual.js";
import { way } from "./markdown.js";

const ARTICLE_LIST = "virtual:articles";
const FROM_DISK = "from-disk.js";
const PREVIEW = "preview.png";

/** @returns {import("vite").Plugin} */
export function markdownPages() {
  /** @type {Map<string, string>} */
  const modules = new Map();
  return {
    name: "markdown-pages",
    enforce: "pre",
    config() {
      const [articles, manual] = [readArticles(), readManual()];
      /** @type {(path: string, html: string) => void} */
      const add = (path, html) => void modules.set(normalizePath(join(root, "www", path)), html);
      for (const page of articles) add(page.path, articleHtml(page, articles));
      for (const page of manual) add(page.path, manualHtml(page, manual));
      add(MANUAL_INDEX, manualIndexHtml(manual));
      const input = [...modules.keys()];
      modules.set(ARTICLE_LIST, `export default ${JSON.stringify(articles.map(cardOf))};`);
      return { build: { rolldownOptions: { input } } };
    },
    resolveId: (id) => (modules.has(id) ? id : null),
    load: (id) => modules.get(id),
  };
}

/**
 * Open Graph's tags, and the one script that still runs when a page is opened as a file.
 * @param {string} [published] the site's address. Most previews need that of their picture whole
 * @returns {import("vite").Plugin}
 */
export function pageHeads(published = process.env.TICKSCOPE_URL) {
  const preview = published && new URL(PREVIEW, published.replace(/\/*$/, "/")).href;
  return {
    name: "page-heads",
    generateBundle() {
      const source = readFileSync(join(root, "www/offline", FROM_DISK));
      this.emitFile({ type: "asset", fileName: FROM_DISK, source });
      const picture = readFileSync(join(root, "docs/images/playground.png"));
      this.emitFile({ type: "asset", fileName: PREVIEW, source: picture });
    },
    transformIndexHtml(html, { path }) {
      const graph = {
        site_name: "Tickscope",
        type: "website",
        title: /<title>(.*?)<\/title>/s.exec(html)?.[1],
        description: /name="description"\s+content="(.*?)"/s.exec(html)?.[1],
        image: preview || way(path.slice(1), PREVIEW),
        "image:alt": "The playground, with a scene in play",
      };
      const tags = Object.entries(graph).map(
        ([name, content]) => `<meta property="og:${name}" content="${content}">\n`,
      );
      tags.push('<meta name="twitter:card" content="summary_large_image">\n');
      const script = `<script defer src="${way(path.slice(1), FROM_DISK)}"></script>\n`;
      return html.replace("</head>", (end) => tags.join("") + script + end);
    },
  };
}

/**
 * For embeds that are given a `?scene=` link.
 * @returns {import("vite").Plugin}
 */
export function galleryFiles() {
  const folder = join(root, "scenes");
  return {
    name: "gallery-files",
    generateBundle() {
      const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
      for (const file of files.filter((name) => name.endsWith(".scene"))) {
        const source = readFileSync(join(folder, file));
        this.emitFile({ type: "asset", fileName: `scenes/${basename(file)}`, source });
      }
    },
  };
}
