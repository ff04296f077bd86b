// What must hold with the extension and with the gadget alike.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  AWKWARD,
  assertRuns,
  assertStaysText,
  escapeHtml,
  FOUNDING,
  GLADE,
  playgroundLink,
  shown,
} from "../browser/support/embed.js";
import { newPage } from "../browser/support/harness.js";
import { VERSION } from "./wiki.js";

/** Saves a page, and opens it once its embeds show. */
export async function publish(t, wiki, title, text) {
  wiki.save(title, text);
  const page = await newPage(t);
  await page.goto(wiki.address(title));
  await shown(page);
  return { page, embed: page.locator("tick-scope").first() };
}

/** `wrap(text, attributes)` gives the wikitext of an example. */
export function testRoute(wiki, wrap) {
  for (const [name, scene] of Object.entries(FOUNDING)) {
    test(`MediaWiki ${VERSION} shows a live page for ${name}`, async (t) => {
      const text = `'''${name}''' behaves like this.\n${wrap(escapeHtml(scene))}\n== More ==\nText.`;
      const { page, embed } = await publish(t, wiki, name, text);
      await assertRuns(embed, scene);
      assert.ok((await page.evaluate(() => mw.config.get("wgVersion"))).startsWith(VERSION));
      const origins = await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => new URL(name).origin),
      );
      assert.deepEqual([...new Set(origins)], [new URL(page.url()).origin]);
    });
  }

  test("each of three live previews runs its own scene", async (t) => {
    const page = await newPage(t);
    await page.goto(wiki.address("Draft", "edit"));
    await page.waitForFunction(
      () => window.mw?.loader.getState("mediawiki.action.edit.preview") === "ready",
    );
    let loads = 0;
    page.on("load", () => loads++);
    for (const seed of [1, 2, 3]) {
      const scene = GLADE.replace("seed 7", `seed ${seed}`).replace("A glade", `Draft ${seed}`);
      await page.locator("#wpTextbox1").fill(wrap(scene));
      await page.locator("#wpPreview").click();
      await page.locator(".title").getByText(`Draft ${seed}`).waitFor();
      await assertRuns(page.locator("tick-scope"), scene);
    }
    assert.equal(loads, 0);
  });

  test("markup in a scene stays text", async (t) => {
    const { embed } = await publish(t, wiki, "Awkward", wrap(escapeHtml(AWKWARD)));
    await assertStaysText(embed);
  });

  test("an example floats where its editor puts it, and a link passes through a template", async (t) => {
    const floated = wrap(GLADE, ' style="float: right; width: 280px"');
    const { embed } = await publish(t, wiki, "Floated", floated);
    assert.equal((await embed.boundingBox()).width, 280);
    assert.equal(await embed.evaluate((own) => getComputedStyle(own).float), "right");

    const link = await playgroundLink(embed).getAttribute("href");
    const tag = wrap("").startsWith("<pre") ? "pre|{{{1}}}|class=tickscope" : "tickscope|{{{1}}}";
    wiki.save("Template:Infobox", `{| class="wikitable"\n|\n{{#tag:${tag}}}\n|}`);
    await assertRuns((await publish(t, wiki, "Boxed", `{{Infobox|${link}}}`)).embed, GLADE);
  });

  test("a reader without scripts gets the scene's text", async (t) => {
    wiki.save("Plain", wrap(GLADE));
    const page = await newPage(t, { javaScriptEnabled: false });
    await page.goto(wiki.address("Plain"));
    assert.equal((await page.locator("pre.tickscope").innerText()).trim(), GLADE.trim());
  });

  test("a page without an example loads none of the embed", async (t) => {
    const page = await newPage(t);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(wiki.address("Main Page"), { waitUntil: "networkidle" });
    assert.ok(!requests.some((address) => /tickscope-(embed|standalone)/i.test(address)));
  });
}
