// The embed and `tickscope check` find the same scenes. tests/wiki/ does this for MediaWiki.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { html, serveHost } from "../browser/support/embed.js";
import { newPage } from "../browser/support/harness.js";
import { buildMdBook, buildMkDocs, buildVitePress, recipe } from "./books.js";
import { folderOf, foundByCheck, foundByEmbed, pageFor } from "./pages.js";

const EXTENSIONS = `
  - admonition
  - attr_list
  - def_list
  - footnotes
  - pymdownx.details
  - pymdownx.tabbed: { alternate_style: true }
  - pymdownx.snippets:
      base_path: [docs]
`;

const HOSTS = {
  async html(t, text, { beside }) {
    const files = Object.fromEntries(
      Object.entries(beside).map(([name, it]) => [`/${name}?v=1`, it]),
    );
    const folder = folderOf(t, { ...beside, "index.html": html(text) });
    return { file: join(folder, "index.html"), address: await serveHost(html(text), { files }) };
  },
  mkdocs: (t, text, { beside }) =>
    buildMkDocs(t, text, { beside, settings: recipe("custom_fences") + EXTENSIONS }),
  mdbook: buildMdBook,
  vitepress: buildVitePress,
};

for (const [host, publish] of Object.entries(HOSTS)) {
  test(`check finds what plays: ${host}`, async (t) => {
    // Made first, so that it closes before its files go.
    const page = await newPage(t, { expectedErrors: /404/ });
    const { text, files, expected } = pageFor(host);
    const { file, address } = await publish(t, text, { beside: files });
    await page.goto(address);
    const found = { embed: await foundByEmbed(page), check: foundByCheck(file) };
    assert.deepEqual(found, { embed: expected, check: expected });
  });
}
