import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { pageHeads } from "../../scripts/site/plugins.js";

const SITE = join(root, "pkg/site");
const tagOf = (html, name) =>
  new RegExp(`property="og:${name}" content="(.*?)"`, "s").exec(html)?.[1];

test("every page of the site has a title, a description and a picture for its preview", () => {
  const files = readdirSync(SITE, { recursive: true });
  const pages = files.filter((name) => name.endsWith(".html") && !name.startsWith("embed"));
  assert.ok(pages.includes("index.html") && pages.includes(join("manual", "lab.html")));
  for (const page of pages) {
    const html = readFileSync(join(SITE, page), "utf8");
    assert.match(tagOf(html, "title") ?? "", /Tickscope$/, page);
    assert.match(tagOf(html, "description") ?? "", /\w+ \w+/, page);
    const picture = readFileSync(join(SITE, page, "..", tagOf(html, "image")));
    assert.equal(picture.toString("latin1", 1, 4), "PNG", page);
  }
});

test("a site that knows its address gives the picture's whole", () => {
  for (const address of ["https://wiki.example/tickscope", "https://wiki.example/tickscope/"]) {
    const html = pageHeads(address).transformIndexHtml("<head></head>", { path: "/manual/a.html" });
    assert.equal(tagOf(html, "image"), "https://wiki.example/tickscope/preview.png");
  }
});
