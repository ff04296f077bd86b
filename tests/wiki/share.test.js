// What the Share dialog writes, pasted into a real wiki.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assertRuns, GLADE } from "../browser/support/embed.js";
import { newPage } from "../browser/support/harness.js";
import { openPlayground, publishedHere } from "../browser/support/playground.js";
import { publish } from "./either-route.js";
import { startWiki } from "./wiki.js";

const TITLE = "</tickscope></pre> a|b ]] [[c|]] ~~~ ~~~~ {{subst:d}} ''e'' __NOTOC__ &amp; f=g";
const SCENE = GLADE.replace("A glade", TITLE);

const wiki = await startWiki("Tickscope");

async function share(t, route) {
  const page = await openPlayground(t, { scene: SCENE, init: publishedHere });
  await page.getByRole("button", { name: "Share" }).click();
  for (const name of ["Wiki", route]) await page.getByRole("radio", { name, exact: true }).check();
  return { page, wikitext: () => page.getByRole("textbox", { name: "Wikitext" }).inputValue() };
}

test("an uploaded GIF is shown whole, with its alt text and its link", async (t) => {
  const { page, wikitext } = await share(t, "Any wiki");
  const folder = mkdtempSync(join(tmpdir(), "tickscope-upload-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Download/ }).click();
  const file = await started;
  await file.saveAs(join(folder, file.suggestedFilename()));
  wiki.maintain("importImages", ["--extensions", "gif", folder]);
  wiki.save("Pictured", await wikitext());

  const reader = await newPage(t);
  await reader.goto(wiki.address("Pictured"));
  const image = reader.locator(".mw-parser-output a > img");
  const { alt, src, naturalWidth, link } = await image.evaluate(async (it) => {
    await it.decode();
    return { alt: it.alt, src: it.src, naturalWidth: it.naturalWidth, link: it.parentNode.href };
  });
  assert.ok(alt.includes(TITLE) && naturalWidth > 0 && !src.includes("/thumb/"), `${alt} ${src}`);
  assert.equal(link, await page.evaluate(() => playground.link()));
});

test("the tag keeps a title as text, and a packed scene passes through a template", async (t) => {
  const { page, wikitext } = await share(t, "With the extension");
  const plain = await wikitext();
  await page.getByRole("switch", { name: /^Pack/ }).check();
  const [, word] = (await wikitext()).split("\n");
  wiki.save("Template:Example", "{{#tag:tickscope|{{{1}}}}}");

  const { page: reader } = await publish(t, wiki, "Tagged", `${plain}\n{{Example|${word}}}`);
  for (const index of [0, 1]) {
    const embed = reader.locator("tick-scope").nth(index);
    assert.equal(await embed.locator(".title b").textContent(), TITLE);
    await assertRuns(embed, SCENE);
  }
});

test("the gadget's block reaches the browser as the scene's own text", async (t) => {
  const { page, wikitext } = await share(t, "With the gadget");
  wiki.save("Block", await wikitext());
  const reader = await newPage(t, { javaScriptEnabled: false });
  await reader.goto(wiki.address("Block"));
  const text = await reader.locator("pre.tickscope").textContent();
  assert.equal(text.trim(), await page.evaluate(() => playground.playback.text.trim()));
});

for (const route of ["With the extension", "With the gadget"]) {
  test(`${route}, the text below an example stays where it is`, async (t) => {
    const { wikitext } = await share(t, route);
    // The empty tag loads the script, as the gadget would.
    const text = `${await wikitext()}\n== Below ==\n<tickscope />`;
    const { page } = await publish(t, wiki, route, text);
    const waiting = await newPage(t, { javaScriptEnabled: false });
    await waiting.goto(wiki.address(route));
    const top = async (it) => (await it.locator("#Below").boundingBox()).y;
    assert.equal(await top(page), await top(waiting));
  });
}
