// The extension's dialog, in a real VisualEditor.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRuns, GLADE, shown } from "../browser/support/embed.js";
import {
  closeWindow,
  editNode,
  openVisualEditor,
  readyWindow,
  saveVisually,
  surfaceOf,
} from "./editing.js";
import { built } from "./either-route.js";
import { startWiki } from "./wiki.js";

const wiki = await startWiki("Tickscope", "VisualEditor", "ParserFunctions");
wiki.save("Template:Tickscope", built("mediawiki/Tickscope/Template.wiki"));

function partsOf(page) {
  const dialog = readyWindow(page);
  return {
    field: (name) => dialog.getByLabel(name, { exact: true }),
    preview: dialog.getByRole("group", { name: "Preview" }).locator("tick-scope"),
    node: surfaceOf(page).locator("tick-scope:has(.card)"),
  };
}

test("an editor inserts an example, sees each change play, and saves it", async (t) => {
  wiki.save("New", "Text.");
  const page = await openVisualEditor(t, wiki, "New");
  const { field, preview, node } = partsOf(page);
  await surfaceOf(page).getByText("Text.").click();
  await page.keyboard.press("End");
  await page.locator(".ve-ui-toolbar-group-insert .oo-ui-popupToolGroup-handle").click();
  await page.locator(".ve-ui-toolbar .oo-ui-tool-name-more-fewer:visible").click();
  await page.locator(".oo-ui-tool").getByText("Live example").click();

  await preview.getByText("Fire spreads through trees").waitFor();
  await field("Scene").fill("game zork");
  await preview.getByText('unknown game "zork"').first().waitFor();
  await field("Stop at tick").fill("40");
  await field("Scene").fill(GLADE.trim());
  await preview.locator(".title").getByText("A glade").waitFor();
  await assertRuns(preview, GLADE);
  await closeWindow(page, "Insert");
  await node.waitFor();

  await saveVisually(page);
  assert.equal(await wiki.textOf("New"), `Text.<tickscope stop="40">\n${GLADE}</tickscope>`);
});

test("a tag keeps what was not touched, and takes one that is pasted from the playground", async (t) => {
  const untouched = `<tickscope  bare>${GLADE}</tickscope>\n{{Tickscope|<nowiki>${GLADE}</nowiki>}}`;
  const scene = GLADE.replace("A glade", "R&amp;D");
  const own = (text, more = "") =>
    `<tickscope id="a" style="width: 400px"${more}>\n${text}</tickscope>`;
  wiki.save("Old", `Text.\n\n${own(scene, ' speed="2"')}\n\n${untouched}`);
  const page = await openVisualEditor(t, wiki, "Old");
  const { field, preview, node } = partsOf(page);
  await node.nth(1).waitFor();
  const called = surfaceOf(page).locator("pre[data-markup=template]");
  assert.equal(await called.getAttribute("data-scene"), GLADE);

  await editNode(page, node.first());
  await preview.locator(".title").getByText("R&D").waitFor();
  assert.equal(await field("Speed").inputValue(), "2");
  await closeWindow(page, "Cancel");

  await editNode(page, node.first());
  assert.equal(await field("Scene").inputValue(), scene.trim());
  const changed = GLADE.replace("A glade", "Changed");
  await field("Scene").fill(`<tickscope>\n${changed}</tickscope>`);
  await preview.locator(".title").getByText("Changed").waitFor();
  await closeWindow(page, "Apply changes");
  await node.locator(".title").getByText("Changed").waitFor();

  await saveVisually(page);
  assert.equal(await wiki.textOf("Old"), `Text.\n\n${own(changed)}\n\n${untouched}`);
  await shown(page);
  await assertRuns(page.locator("tick-scope#a"), changed);
});
