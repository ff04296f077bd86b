// What must hold with the extension and with the gadget alike.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  AWKWARD,
  assertRuns,
  assertStaysText,
  escapeHtml,
  FOUNDING,
  GLADE,
  observe,
  playgroundLink,
  press,
  reachTick,
  shown,
} from "../browser/support/embed.js";
import { newPage, root } from "../browser/support/harness.js";
import { started } from "../browser/support/playground.js";
import { VERSION } from "./wiki.js";

export const BUNDLED = ["ParserFunctions", "TemplateData", "WikiEditor"];

export const built = (path) => readFileSync(join(root, "pkg", path), "utf8");

/** Saves a page, and opens it once its embeds show. */
export async function publish(t, wiki, title, text) {
  wiki.save(title, text);
  const page = await newPage(t);
  await page.goto(wiki.address(title));
  await shown(page);
  return { page, embed: page.locator("tick-scope").first() };
}

/** Follows "Open in playground", changes the scene there, and gives the wikitext for the page. */
async function wayBack(embed, scene) {
  const opening = embed.page().context().waitForEvent("page");
  await playgroundLink(embed).click();
  const tab = await opening;
  await started(tab);
  await tab.evaluate((text) => playground.edit((session) => session.retype(text)), scene);
  await tab.getByRole("button", { name: "Copy for your page" }).click();
  const wikitext = await tab.getByRole("textbox", { name: "Wikitext" }).inputValue();
  await tab.close();
  return wikitext;
}

/**
 * `wrap(text, attributes)` gives the wikitext of an example, and `folder` has the route's files.
 * The wiki needs `BUNDLED`.
 */
export function testRoute(wiki, { wrap, folder }) {
  const isGadget = folder === "gadget";
  wiki.save("Template:Tickscope", built(`mediawiki/${folder}/Template.wiki`));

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
    await page.goto(wiki.address("Draft", { action: "edit" }));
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
    const tag = isGadget ? "pre|{{{1}}}|class=tickscope" : "tickscope|{{{1}}}";
    wiki.save("Template:Infobox", `{| class="wikitable"\n|\n{{#tag:${tag}}}\n|}`);
    await assertRuns((await publish(t, wiki, "Boxed", `{{Infobox|${link}}}`)).embed, GLADE);
  });

  test("a reader without scripts gets the scene's text", async (t) => {
    wiki.save("Plain", wrap(GLADE));
    const page = await newPage(t, { javaScriptEnabled: false });
    await page.goto(wiki.address("Plain"));
    assert.equal((await page.locator("pre.tickscope").innerText()).trim(), GLADE.trim());
  });

  test("an example takes its shape from its attributes", async (t) => {
    const attributes = ['variants="fire-burns-trees on off"', 'stop="3"', "speed=2"];
    const written = attributes.map((it) => (isGadget ? ` data-${it}` : ` ${it}`)).join("");
    const { embed } = await publish(t, wiki, "Shaped", wrap(GLADE, written));
    assert.equal(await embed.getByRole("img").count(), 2);
    await press(embed, "Play");
    await reachTick(embed, 3);
    await embed.getByRole("button", { name: "Pause" }).waitFor({ state: "hidden" });
    assert.equal((await observe(embed)).tick, 3);
  });

  test("a caption links to a page of the wiki", async (t) => {
    const scene = GLADE.replace("A spark.", "See [[Ash & soot?|the ash]].");
    wiki.save("Ash & soot?", "Grey.");
    const { page, embed } = await publish(t, wiki, "Captioned", wrap(escapeHtml(scene)));
    await embed.getByRole("link", { name: "the ash" }).click();
    await page.getByRole("heading", { name: "Ash & soot?" }).waitFor();
  });

  test("the template's picture shows in print and without scripts, and else its embed", async (t) => {
    wiki.upload("Glade.png", GLADE);
    const scene = GLADE.replace("A glade", "A | b }} c");
    const call = `{{Tickscope\n|scene=<nowiki>\n${scene}</nowiki>\n|image=Glade.png\n|float=right\n|width=300\n|bare=\n}}`;
    const { page, embed } = await publish(t, wiki, "Templated", `${call}\nText.`);
    await assertRuns(embed, scene);
    assert.equal(await embed.locator(".title b").textContent(), "A | b }} c");
    assert.equal((await embed.boundingBox()).width, 300);
    const visible = (it) =>
      Promise.all(
        ["img[src$='Glade.png']", "tick-scope, pre.tickscope"].map((part) =>
          it.locator(part).isVisible(),
        ),
      );
    assert.deepEqual(await visible(page), [false, true]);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await visible(page), [true, false]);

    const plain = await newPage(t, { javaScriptEnabled: false });
    await plain.goto(wiki.address("Templated"));
    assert.deepEqual(await visible(plain), [true, false]);
    await plain.locator("#catlinks").getByText("Pages with Tickscope examples").waitFor();
  });

  test("from the playground a changed scene goes back as the tag or the template that it was", async (t) => {
    const pages = {
      Placed: wrap(GLADE, ' style="float: right; width: 300px;"'),
      Called: `{{Tickscope\n| scene = <nowiki>\n${GLADE}</nowiki>\n| image = Absent.gif\n| float = right\n| width = 300\n}}`,
    };
    const title = "A | b }} &amp; </nowiki>";
    const retitled = (text) => text.replace("A glade", () => escapeHtml(title));
    for (const [name, text] of Object.entries(pages)) {
      const { embed } = await publish(t, wiki, name, text);
      const back = await wayBack(embed, GLADE.replace("A glade", title));
      assert.equal(back, retitled(text));
      const { embed: again } = await publish(t, wiki, name, back);
      assert.equal(await again.locator(".title b").textContent(), title);
    }
  });

  test("TemplateData describes each parameter that the template reads", async () => {
    const { pages } = await wiki.ask({ action: "templatedata", titles: "Template:Tickscope" });
    const described = Object.entries(Object.values(pages)[0].params).flatMap(
      ([name, { aliases }]) => [name, ...aliases],
    );
    const read = (await wiki.textOf("Template:Tickscope")).match(/(?<={{{)\w+/g);
    assert.deepEqual(described.sort(), [...new Set(read)].sort());
  });

  test("WikiEditor's button inserts an example that plays, or wraps the selection", async (t) => {
    const page = await newPage(t);
    await page.goto(wiki.address("Draft", { action: "edit" }));
    const button = page.getByRole("button", { name: "Insert a live example" });
    const text = page.locator("#wpTextbox1");
    await button.click();
    await page.locator("#wpPreview").click();
    await shown(page);
    assert.ok((await observe(page.locator("tick-scope"))).counts.fire > 0);

    await text.fill(GLADE.trim());
    await text.selectText();
    await button.click();
    assert.equal((await text.inputValue()).trim(), wrap(GLADE));
  });

  test("a page without an example loads none of the embed", async (t) => {
    const page = await newPage(t);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(wiki.address("Main Page"), { waitUntil: "networkidle" });
    assert.ok(!requests.some((address) => /tickscope-(embed|standalone)/i.test(address)));
  });
}
