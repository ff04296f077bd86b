// Opens the site's pages for reading: the gallery and the articles.

import assert from "node:assert/strict";
import { newPage } from "./harness.js";
import { siteAddress } from "./playground.js";

/** A request that leaves the site's own folder fails the test. */
export async function openSitePage(t, path, options) {
  const page = await newPage(t, options);
  const site = await siteAddress();
  const strays = [];
  page.on("request", (request) => request.url().startsWith(site) || strays.push(request.url()));
  t.after(() => assert.deepEqual(strays, [], "requests outside the site"));
  await page.goto(site + path);
  return page;
}

/** Waits for animation frames, which pass more slowly on a busy machine, as ticks do. */
export function frames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

export async function assertFitsWindow(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} px wide`);
}
