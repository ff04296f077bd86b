// The playground's main flows, in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { ensureFirefox } from "../../scripts/lib/hosts.js";
import {
  cellPoint,
  countOf,
  sceneText,
  siteAddress,
  thingAt,
} from "../browser/support/playground.js";

const TIMEOUT_MS = 120_000;

test("in Firefox a reader lights a fire, and an author paints, types, and finds it all again", async (t) => {
  const executablePath = await ensureFirefox();
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: TIMEOUT_MS,
  });
  t.after(() => firefox.close());
  const errors = [];
  let page;

  async function openTab() {
    page = await firefox.newPage();
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(await siteAddress());
    await page.waitForFunction(() => "playground" in window);
  }

  async function press(name) {
    const find = (name) =>
      [...document.querySelectorAll("button, input")].find((control) => {
        const label = control.ariaLabel ?? (control.labels[0] ?? control).textContent;
        return label === name && control.checkVisibility();
      });
    await (await page.waitForFunction(find, {}, name)).click();
  }

  async function drag(from, to) {
    const [start, end] = [await cellPoint(page, ...from), await cellPoint(page, ...to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y);
    await page.mouse.up();
  }

  await openTab();
  await page.waitForFunction(() => playground.playback.state.tick > 0);
  await press("Pause");
  await drag([40, 8], [42, 8]);
  assert.match(await thingAt(page, 41, 8), /^fire/);
  await press("Fire burns trees");
  await press("Reset");
  assert.match(await thingAt(page, 41, 8), /^tree/);
  assert.match(await sceneText(page), /^set fire-burns-trees off$/m);

  await press("Edit");
  await press("New");
  await press("ZZT");
  await press("Lion");
  await drag([2, 2], [4, 2]);
  assert.equal(await countOf(page, "lion"), 3);
  await press("Write");
  await (await page.waitForSelector("[aria-label='Scene text']")).focus();
  await page.keyboard.type("title Lions\n");
  await page.waitForFunction(() => document.title.startsWith("Lions"));
  await page.keyboard.type("put 1 1 loin\n");
  await page.waitForSelector(".trouble:not([hidden])");
  await page.waitForFunction(async () => {
    const work = await playground.desk.latest();
    return work.contents.drafts.scene?.text.includes("loin");
  });
  await page.close();

  await openTab();
  assert.equal(await countOf(page, "lion"), 3);
  await page.waitForSelector(".trouble:not([hidden])");
  await press("Discard my text");
  await press("Undo");
  assert.doesNotMatch(await sceneText(page), /Lions/);
  await press("Open");
  await page.waitForSelector(".recent img");
  await press("Close");
  await press("Share");
  await page.waitForSelector("dialog.share");
  assert.deepEqual(errors, []);
});
