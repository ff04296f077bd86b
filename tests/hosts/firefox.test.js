import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { ensureFirefox } from "../../scripts/lib/hosts.js";
import { element, FOUNDING, openHost } from "../browser/support/embed.js";

const TICKS = 200;

/** Runs in either browser. */
async function runAll(ticks) {
  await customElements.whenDefined("tick-scope");
  const outcomes = [...document.querySelectorAll("tick-scope")].map(async (embed) => {
    await embed.ready;
    const step = embed.shadowRoot.querySelector("[title=Step]");
    for (let tick = 0; tick < ticks; tick++) step.click();
    return embed.observe();
  });
  return Promise.all(outcomes);
}

test("Firefox comes to the same hash as Chromium, in each game", async (t) => {
  const scenes = Object.values(FOUNDING);
  const { page } = await openHost(t, scenes.map((scene) => element(scene)).join(""));
  const inChromium = await page.evaluate(runAll, TICKS);
  assert.deepEqual(
    inChromium.map(({ tick }) => tick),
    scenes.map(() => TICKS),
  );

  const executablePath = await ensureFirefox();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => firefox.close());
  const tab = await firefox.newPage();
  await tab.goto(page.url(), { timeout: 120_000 });
  assert.deepEqual(await tab.evaluate(runAll, TICKS), inChromium);
});
