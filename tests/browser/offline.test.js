// The site without a network, across releases, and as a file.

import assert from "node:assert/strict";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildServiceWorker } from "../../scripts/site/offline.js";
import { element, GLADE, html, MODULE, shown } from "./support/embed.js";
import { newPage, root, serve } from "./support/harness.js";

const SITE = join(root, "pkg/site");

const started = (page) => page.waitForFunction(() => window.playground);
const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** A copy of the site below a host's own page, on a server that can be cut off. */
async function publish(t) {
  const page = await newPage(t, { serviceWorkers: "allow", reducedMotion: "reduce" });
  const top = mkdtempSync(join(tmpdir(), "tickscope-offline-"));
  t.after(() => rmSync(top, { recursive: true }));
  const site = { page, folder: join(top, "site"), isOnline: true };
  cpSync(SITE, site.folder, { recursive: true });
  const host = await serve(top, (request) => !site.isOnline && Boolean(request.socket.destroy()));
  return Object.assign(site, { address: `${host}site/` });
}

/** As after a change to every script: each has a new name, and the old ones are gone. */
async function release(folder) {
  const names = readdirSync(folder, { recursive: true });
  const scripts = readdirSync(join(folder, "assets")).filter((name) => name.endsWith(".js"));
  for (const name of names.filter((it) => /^assets.*\.js$|\.html$/.test(it))) {
    const text = readFileSync(join(folder, name), "utf8");
    const renamed = scripts.reduce((all, it) => all.replaceAll(it, `next-${it}`), text);
    writeFileSync(join(folder, name), renamed);
  }
  for (const name of scripts)
    renameSync(join(folder, "assets", name), join(folder, "assets", `next-${name}`));
  await buildServiceWorker(folder);
}

/** It takes a lazy script and a worker. */
async function assertMakesPicture(page) {
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog").getByText("PNG", { exact: true }).click();
  await page.locator("dialog img[src^='blob:']").waitFor();
  await page.keyboard.press("Escape");
}

const keptScripts = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).filter((url) => /assets.*\.js$/.test(url));
  });

test("after one visit, every part of the site works without a network", async (t) => {
  const site = await publish(t);
  const { page, address } = site;
  await page.goto(`${address}manual/`);
  await kept(page);
  site.isOnline = false;

  await page.goto(`${address}?scene=bomb-blast&seed=3`);
  await started(page);
  await assertMakesPicture(page);
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.locator(".card canvas").first().waitFor();
  await page.goto(`${address}manual/games/zzt.html`);
  await page.locator("tick-scope").first().scrollIntoViewIfNeeded();
  await page.locator("tick-scope canvas").first().waitFor();
});

test("an open tab outlives a release, is offered the new one, and nothing old is kept", async (t) => {
  const site = await publish(t);
  const { page, address } = site;
  await page.goto(`${address}?scene=bomb-blast`);
  await Promise.all([started(page), kept(page)]);
  await release(site.folder);
  const isNew = (tab) =>
    tab.evaluate(() => [...document.scripts].some(({ src }) => src.includes("next-")));

  const other = await page.context().newPage();
  await other.goto(address);
  await started(other);
  assert.ok(await isNew(other));
  await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.getByText("A new release").waitFor();
  await assertMakesPicture(page);
  assert.equal(await other.getByText("A new release").count(), 0);
  await other.close();

  site.isOnline = false;
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Reload" }).click(),
  ]);
  await started(page);
  assert.ok(await isNew(page));
  assert.match(await page.evaluate(() => playground.playback.text), /^game zzt/);

  const context = page.context();
  await page.close();
  const later = await context.newPage();
  await later.goto(`${address}manual/`);
  // The worker tidies up in the background, at a visit that finds no tab open.
  const earlier = async () => (await keptScripts(later)).filter((url) => !url.includes("next-"));
  for (let visit = 0; visit < 20 && (await earlier()).length > 0; visit++) {
    await later.goto("about:blank");
    await later.goto(`${address}manual/`);
  }
  assert.deepEqual(await earlier(), []);
  assert.ok((await keptScripts(later)).length > 0);
});

test("a page that only uses the embed starts no worker, and always gets the server's", async (t) => {
  const { page, address, folder } = await publish(t);
  writeFileSync(
    join(folder, "own.html"),
    html(element(GLADE), MODULE.replace('"/embed', '"embed')),
  );
  await page.goto(`${address}own.html`);
  await shown(page);
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);

  await page.goto(`${address}manual/`);
  await kept(page);
  writeFileSync(join(folder, "embed/tickscope-embed.js"), "window.isLater = true;");
  await page.goto(`${address}own.html`);
  assert.ok(await page.evaluate(() => window.isLater));
});

test("opened as a file, each kind of page says what to do", async (t) => {
  const page = await newPage(t, { expectedErrors: /CORS|ERR_FAILED/ });
  for (const path of ["index.html", "gallery/index.html", "manual/games/zzt.html"]) {
    await page.goto(pathToFileURL(join(SITE, path)).href);
    assert.match(await page.getByRole("alert").textContent(), /pkg\/site\/ and run.*http\.server/s);
  }
});
