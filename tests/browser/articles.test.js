import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { assertAccessible, PHONE, root, tickscope } from "./support/harness.js";
import { assertFitsWindow, openSitePage } from "./support/site.js";

/** Each article's name also starts the names of its scenes. */
const ARTICLES = { fire: "megazeux", robotic: "megazeux", bomb: "zzt", "fish-bone": "spelunky" };

async function openArticle(t, path, options) {
  const page = await openSitePage(t, `articles/${path}`, options);
  await page.waitForFunction(() => {
    const examples = [...document.querySelectorAll("tick-scope")];
    const isWaiting = document.querySelector("pre.tickscope");
    return !isWaiting && examples.length > 0 && examples.every((example) => example.observe?.());
  });
  return page;
}

for (const [name, game] of Object.entries(ARTICLES)) {
  test(`every example in the article on ${name} runs as the command does`, async (t) => {
    const page = await openArticle(t, `${name}.html`);
    assert.equal(await page.locator(".claim:not(:has(tick-scope))").count(), 0);
    const shown = [];
    for (const figure of await page.locator("figure").all()) {
      const scene = await figure.getAttribute("data-scene");
      const { tick, hash } = await figure.locator("tick-scope").evaluate(async (example) => {
        example.scrollIntoView();
        while (example.observe().tick < 2) await new Promise(requestAnimationFrame);
        return example.observe();
      });
      const native = tickscope([
        "run",
        `scenes/${game}/${scene}.scene`,
        "--json",
        `--ticks=${tick}`,
      ]);
      assert.equal(hash, JSON.parse(native).hash, scene);
      shown.push(scene);
    }
    const scenes = readdirSync(join(root, "scenes", game)).map((file) => basename(file, ".scene"));
    const leftOut = scenes.filter(
      (scene) => scene.startsWith(`${name}-`) && !shown.includes(scene),
    );
    assert.deepEqual(leftOut, [], "scenes that the article leaves out");
  });

  test(`the article on ${name} is accessible, in the light and on a dark phone`, async (t) => {
    for (const options of [{}, { ...PHONE, colorScheme: "dark" }]) {
      const page = await openArticle(t, `${name}.html`, { ...options, reducedMotion: "reduce" });
      await assertAccessible(page);
      await assertFitsWindow(page);
    }
  });
}

test("the table of differences leads to each note, and its addresses can be shared", async (t) => {
  const page = await openArticle(t, "fire.html");
  const rows = page.locator(".differences tbody tr");
  assert.equal(await rows.count(), await page.locator(".differs").count());
  const address = await rows.filter({ hasText: "9 in 256" }).getByRole("link").getAttribute("href");

  const shared = await openArticle(t, `fire.html${address}`);
  const heading = await shared.getByRole("heading", { name: "The odds are" }).elementHandle();
  await shared.waitForFunction((it) => Math.abs(it.getBoundingClientRect().top) < 100, heading);
});

test("the index leads to every article, and is accessible", async (t) => {
  const page = await openSitePage(t, "articles/", PHONE);
  await page.locator(".card canvas").first().waitFor();
  const links = await page.locator(".card a").evaluateAll((all) => all.map(({ href }) => href));
  const files = readdirSync(join(root, "www/articles")).filter((name) => name.endsWith(".md"));
  assert.deepEqual(links.map((link) => `${basename(link, ".html")}.md`).sort(), files.sort());
  await assertAccessible(page);
  await assertFitsWindow(page);
});

test("the manual is a click from the playground, plays its scenes and fits a phone", async (t) => {
  const page = await openSitePage(t, "", { ...PHONE, colorScheme: "dark" });
  await page.getByRole("link", { name: "Manual", exact: true }).click();
  await page.getByRole("heading", { name: "Manual", exact: true }).waitFor();
  await assertAccessible(page);
  await page.locator("h3 a[href$='scenes.html']").click();
  await page.locator("tick-scope").first().scrollIntoViewIfNeeded();
  await page.locator("tick-scope canvas").first().waitFor();
  await assertAccessible(page);
  await assertFitsWindow(page);
  await page.getByText("Contents", { exact: true }).click();
  await page.locator("nav a[href$='embedding.html']").click();
  await page.getByRole("heading", { name: "Embedding", exact: true }).waitFor();
  await assertFitsWindow(page);
});
