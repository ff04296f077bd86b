import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import {
  AWKWARD,
  AWKWARD_TITLE,
  assertOpensInPlayground,
  assertRuns,
  assertStaysText,
  GLADE,
  reachTick,
  shown,
  step,
} from "../browser/support/embed.js";
import { newPage, PHONE, root } from "../browser/support/harness.js";
import { folderOf, foundByCheck, foundByEmbed, pageFor, TEMPLATES } from "../hosts/pages.js";
import { BUNDLED, built, publish, testRoute } from "./either-route.js";
import { startWiki } from "./wiki.js";

const wiki = await startWiki("Tickscope", "Cite", "SyntaxHighlight_GeSHi", ...BUNDLED);
const wrap = (text, attributes = "") => `<tickscope${attributes}>\n${text}</tickscope>`;

testRoute(wiki, { wrap, folder: "Tickscope" });

test("</pre><script> needs no escaping, in the tag or in its parser function", async (t) => {
  const text = `${wrap(AWKWARD)}\n{{#tag:tickscope|<nowiki>${AWKWARD}</nowiki>}}`;
  const { page } = await publish(t, wiki, "Unescaped", text);
  for (const index of [0, 1]) await assertStaysText(page.locator("tick-scope").nth(index));
});

test("the tag takes no address and no script", async (t) => {
  const attributes = ' id="own" onclick="1" src="/x" playground="/x" data-scene="x"';
  const { embed } = await publish(t, wiki, "Attributes", wrap(GLADE, attributes));
  const names = await embed.evaluate((own) => own.getAttributeNames());
  assert.deepEqual(names.filter((name) => !["style", "translate"].includes(name)).sort(), [
    "class",
    "id",
    "markup",
    "scene",
  ]);
  await assertRuns(embed, GLADE);
});

test("an empty tag and a wrong scene get a box each, and the page goes on", async (t) => {
  const text = `<tickscope />\n${wrap("game zork\n")}\n${wrap(GLADE)}`;
  const { page } = await publish(t, wiki, "Faults", text);
  assert.equal(await page.getByText("This example cannot run").count(), 2);
  await assertRuns(page.locator("tick-scope").last(), GLADE);
});

test("Open in playground leads to the wiki's own copy, though extensions/ serves no page", async (t) => {
  assert.equal((await fetch(`${wiki.url}/extensions/Tickscope/site/index.html`)).status, 404);
  const { embed } = await publish(t, wiki, "Onward", wrap(GLADE));
  await step(embed, 9);
  await assertOpensInPlayground(embed);
});

test("that copy has its gallery and its manual, and nothing that lies outside it", async (t) => {
  const text = wrap("?scene=forest-fire&tick=5");
  const { embed } = await publish(t, wiki, "Named", text);
  await reachTick(embed, 5);

  const site = `${wiki.url}/rest.php/tickscope/site/`;
  for (const path of readdirSync(join(root, "pkg/site"), { recursive: true })) {
    assert.ok(path.split(sep).length <= 3, `no route is as deep as ${path}`);
  }
  const manual = await fetch(`${site}manual/games/zzt.html`);
  assert.equal(await manual.text(), built("site/manual/games/zzt.html"));
  const headers = { "if-none-match": manual.headers.get("etag") };
  assert.equal((await fetch(manual.url, { headers })).status, 304);
  for (const path of ["..%2Fextension.json", "embed/..%2F..%2FLICENSE", "assets/", "lost.js"]) {
    assert.equal((await fetch(site + path)).status, 404, path);
  }
});

test("image= takes a file's name and nothing else, and the scene's title describes it", async (t) => {
  wiki.upload("Awkward.png", GLADE);
  const names = ["File:awkward.png", "Awkward.png|link=https://example.org", "Template:Box", ""];
  wiki.save("Pictures", names.map((name) => wrap(AWKWARD, ` image="${name}"`)).join("\n"));
  const page = await newPage(t, { javaScriptEnabled: false });
  await page.goto(wiki.address("Pictures"));
  const alt = await page.locator(".mw-parser-output img").getAttribute("alt");
  assert.equal(alt.replaceAll("\u00a0", " "), AWKWARD_TITLE);
  assert.equal(await page.locator("pre.tickscope:visible").count(), 3);
});

test("the embed speaks in the wiki's messages, which stay text", async (t) => {
  wiki.save("MediaWiki:Tickscope-embed-play/de", "<b>Abspielen</b>");
  wiki.save("Spoken", wrap(GLADE));
  const page = await newPage(t);
  await page.goto(wiki.address("Spoken", { uselang: "de" }));
  await page.getByRole("button", { name: "<b>Abspielen</b>" }).waitFor();
});

test("each message is described for translators, and each that a script names is there", () => {
  const read = (path) => JSON.parse(built(`mediawiki/Tickscope/${path}.json`));
  for (const folder of ["i18n", "i18n/embed"]) {
    assert.deepEqual(Object.keys(read(`${folder}/qqq`)), Object.keys(read(`${folder}/en`)));
  }
  const sources = ["extension.json", "src/Modules.php"].map((it) =>
    built(`mediawiki/Tickscope/${it}`),
  );
  const named = sources.join().match(/(?<=["'])tickscope-[\w-]*\w(?=["'])/g);
  assert.deepEqual(
    named.filter((key) => !(key in read("i18n/en"))),
    [],
  );
});

test("an example plays on a phone", async (t) => {
  wiki.save("Small", wrap(GLADE));
  const page = await newPage(t, { ...PHONE, userAgent: "Phone" });
  await page.goto(wiki.address("Small"));
  await shown(page);
  await assertRuns(page.locator(".skin-minerva tick-scope"), GLADE);
});

test("check finds what plays, in files and in the wiki's dump", async (t) => {
  const { text, expected } = pageFor("wiki");
  const files = {
    "Rows.wiki": text,
    "Template/Tickscope.wiki": await wiki.textOf("Template:Tickscope"),
  };
  for (const [name, template] of Object.entries(TEMPLATES)) {
    wiki.save(`Template:${name}`, template);
    files[`Template/${name}.wiki`] = template;
  }
  const { page } = await publish(t, wiki, "Rows", text);
  const pages = [
    "Rows",
    "Template:Tickscope",
    ...Object.keys(TEMPLATES).map((it) => `Template:${it}`),
  ];
  const { query } = await wiki.ask({ action: "query", titles: pages.join("|"), export: 1 });
  const found = {
    embed: await foundByEmbed(page),
    files: foundByCheck(folderOf(t, files)),
    dump: foundByCheck(folderOf(t, { "wiki.xml": query.export })),
  };
  assert.deepEqual(found, { embed: expected, files: expected, dump: expected });
});
