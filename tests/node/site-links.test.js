import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.js";

const SITE = join(root, "pkg/site");

test("every link on the site's pages leads to a file, and to its heading", () => {
  const pages = readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(".html"));
  assert.ok(pages.includes(join("manual", "scenes.html")));
  const broken = [];
  for (const page of pages) {
    const html = readFileSync(join(SITE, page), "utf8");
    for (const [, address] of html.matchAll(/<\w+ [^>]*?(?:href|src)="([^"]*)"/g)) {
      const target = new URL(address, pathToFileURL(join(SITE, page)));
      if (target.protocol !== "file:") continue;
      const file = fileURLToPath(target).replace(/[\\/]$/, "/index.html");
      const id = `id="${decodeURIComponent(target.hash.slice(1))}"`;
      const isThere = existsSync(file) && (!target.hash || readFileSync(file, "utf8").includes(id));
      if (!isThere) broken.push(`${page}: ${address}`);
    }
  }
  assert.deepEqual(broken, []);
});
