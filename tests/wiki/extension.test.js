import assert from "node:assert/strict";
import { test } from "node:test";
import {
  AWKWARD,
  assertOpensInPlayground,
  assertRuns,
  assertStaysText,
  GLADE,
  step,
} from "../browser/support/embed.js";
import { folderOf, foundByCheck, foundByEmbed, pageFor, TEMPLATES } from "../hosts/pages.js";
import { publish, testRoute } from "./either-route.js";
import { startWiki } from "./wiki.js";

const wiki = await startWiki("Tickscope", "Cite", "ParserFunctions", "SyntaxHighlight_GeSHi");
const wrap = (text, attributes = "") => `<tickscope${attributes}>\n${text}</tickscope>`;

testRoute(wiki, wrap);

test("</pre><script> needs no escaping, in the tag or in its parser function", async (t) => {
  const text = `${wrap(AWKWARD)}\n{{#tag:tickscope|<nowiki>${AWKWARD}</nowiki>}}`;
  const { page } = await publish(t, wiki, "Unescaped", text);
  for (const index of [0, 1]) await assertStaysText(page.locator("tick-scope").nth(index));
});

test("the tag takes no attribute but id, class and style", async (t) => {
  const attributes = ' id="own" onclick="1" src="/x" playground="/x" data-scene="x"';
  const { embed } = await publish(t, wiki, "Attributes", wrap(GLADE, attributes));
  const names = await embed.evaluate((own) => own.getAttributeNames());
  assert.deepEqual(names.filter((name) => name !== "style").sort(), ["class", "id", "scene"]);
  await assertRuns(embed, GLADE);
});

test("an empty tag and a wrong scene get a box each, and the page goes on", async (t) => {
  const text = `<tickscope />\n${wrap("game zork\n")}\n${wrap(GLADE)}`;
  const { page } = await publish(t, wiki, "Faults", text);
  assert.equal(await page.getByText("This example cannot run").count(), 2);
  await assertRuns(page.locator("tick-scope").last(), GLADE);
});

test("Open in playground leads to the wiki's own copy", async (t) => {
  const { embed } = await publish(t, wiki, "Onward", wrap(GLADE));
  await step(embed, 9);
  await assertOpensInPlayground(embed);
});

test("check finds what plays", async (t) => {
  const { text, expected } = pageFor("wiki");
  const files = { "Rows.wiki": text };
  for (const [name, template] of Object.entries(TEMPLATES)) {
    wiki.save(`Template:${name}`, template);
    files[`Template/${name}.wiki`] = template;
  }
  const { page } = await publish(t, wiki, "Rows", text);
  const found = { embed: await foundByEmbed(page), check: foundByCheck(folderOf(t, files)) };
  assert.deepEqual(found, { embed: expected, check: expected });
});
