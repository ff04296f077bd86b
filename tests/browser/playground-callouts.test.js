// Labels, arrows, outlines, watches and brushes in the playground, and a long list of captions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE } from "./support/harness.js";
import {
  cellPoint,
  clickCell,
  countOf,
  dragCells,
  editAt,
  GLADE,
  observe,
  openPlayground,
  openTab,
  press,
  sceneText,
  seek,
  waitForText,
} from "./support/playground.js";

const added = async (page) => (await sceneText(page)).slice(GLADE.length).trimEnd();

async function dragFrom(page, locator, [x, y]) {
  await locator.hover();
  await page.mouse.down();
  const end = await cellPoint(page, x, y);
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

test("callouts are made, changed, removed and undone with the pointer", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const { hash } = await observe(page);
  await openTab(page, "Callouts");
  await press(page, "Label");
  await clickCell(page, 1, 1);
  await page.keyboard.type("<b>Hot</b>\n");
  await press(page, "Arrow");
  await dragCells(page, [5, 4], [10, 4]);
  await press(page, "Outline");
  await dragCells(page, [8, 2], [6, 1]);
  const made = "label 1 1 <b>Hot</b>\narrow 5 4 10 4\noutline 6 1 3 2";
  assert.equal(await added(page), made);
  assert.equal(await page.locator(".callout-label").textContent(), "<b>Hot</b>");
  await assertAccessible(page);

  await dragFrom(page, page.locator(".callout-outline [data-end='1']"), [9, 3]);
  await dragCells(page, [7, 4], [11, 0]);
  assert.equal(await added(page), "label 1 1 <b>Hot</b>\narrow 6 0 11 0\noutline 6 1 4 3");
  await page.keyboard.press("Delete");
  assert.equal(await added(page), "label 1 1 <b>Hot</b>\noutline 6 1 4 3");
  assert.equal((await observe(page)).hash, hash);
  for (let step = 0; step < 3; step++) await press(page, "Undo");
  assert.equal(await added(page), made);
  await press(page, "Undo");
  assert.equal(await added(page), "label 1 1 <b>Hot</b>\narrow 5 4 10 4");
});

test("a callout of this moment shows for its span", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await seek(page, 5);
  await editAt(page, "This moment");
  await openTab(page, "Callouts");
  await press(page, "Outline");
  await clickCell(page, 2, 2);
  await page.getByRole("spinbutton", { name: "Outline 1 to tick" }).fill("7");
  await page.keyboard.press("Enter");
  assert.equal(await added(page), "at 5 to 7 outline 2 2 1 1");
  const shown = [];
  for (const tick of [4, 5, 7, 8]) {
    await seek(page, tick);
    shown.push(await page.locator(".callout-outline").isVisible());
  }
  assert.deepEqual(shown, [false, true, true, false]);
});

test("a watch is chosen from a list, and its plot is whole after a seek or an edit", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await openTab(page, "Callouts");
  const watch = page.getByRole("combobox", { name: "Watch a number" });
  await watch.selectOption("count tree");
  await watch.selectOption("each fire stage");
  assert.equal(await added(page), "watch count tree plot\nwatch each fire stage");
  assert.equal(await page.locator(".callout-tag").textContent(), "0");

  const plotted = (points) =>
    page.waitForFunction(
      (points) =>
        document.querySelector(".watch-plot .line").getAttribute("d")?.split("L").length === points,
      points,
    );
  await seek(page, 120);
  await plotted(121);
  const number = page.locator(".watches .watched:has(+ .watch-plot)");
  assert.equal(await number.textContent(), String(await countOf(page, "tree")));
  await page.evaluate(() =>
    playground.revise((it) => ({ ...it.rect("start", 4, 4, 8, 1, "tree"), tick: 30 })),
  );
  await page.locator(".watch-plot .scale", { hasText: "23" }).waitFor();
  await plotted(31);
});

test("the first page drops the author's brush, and names a cell that is touched", async (t) => {
  const page = await openPlayground(t, { scene: GLADE, ...PHONE });
  await openTab(page, "Controls");
  for (const name of ["boulder", "ice"]) {
    await page.getByRole("combobox", { name: "Offer an element" }).selectOption(name);
  }
  await page.getByRole("switch", { name: "A button for sound" }).check();
  assert.equal(await added(page), "brush boulder\nbrush ice\nsound");
  await press(page, "Done");
  await press(page, "Ice");
  // The name fades, so it is caught as it comes.
  await page.evaluate(() => {
    const label = document.querySelector(".pointed");
    window.named = [];
    new MutationObserver(() => named.push(label.textContent)).observe(label, { childList: true });
  });
  for (const cell of [
    [7, 2],
    [9, 2],
  ]) {
    const { x, y } = await cellPoint(page, ...cell);
    await page.touchscreen.tap(x, y);
  }
  await page.waitForFunction(() => named.includes("Player") && named.includes("Ice"));
  const { counts } = await observe(page);
  assert.deepEqual([counts.ice, counts.player, counts.boulder], [1, 1, undefined]);
});

test("20,000 captions are listed a page at a time, and can be changed", async (t) => {
  const notes = Array.from({ length: 20_000 }, (_, tick) => `note ${tick} Caption ${tick}\n`);
  const page = await openPlayground(t, { scene: GLADE + notes.join("") });
  await openTab(page, "Captions");
  await page.getByText("1 to 50 of 20,000").waitFor();
  await press(page, "Later");
  await page.getByRole("textbox", { name: "Caption from tick 50" }).fill("Changed");
  const items = page.locator(".captions li");
  await items.filter({ hasText: "Changed" }).waitFor();
  assert.equal(await items.count(), 50);
  await page.getByText("51 to 100 of 20,000").waitFor();
});

test("a caption too long for its field is not cut by it", async (t) => {
  const scene = `${GLADE}note 0 ${"word ".repeat(2000)}end\n`;
  const page = await openPlayground(t, { scene });
  await openTab(page, "Captions");
  const field = page.getByRole("textbox", { name: "Caption from tick 0" });
  assert.match(await field.inputValue(), /…$/);
  await field.press("x");
  assert.equal(await sceneText(page), scene);
});

test("many labels and claims are listed a page at a time", async (t) => {
  const lines = (line) => Array.from({ length: 120 }, (_, n) => line(n)).join("");
  const labels = lines((n) => `label ${n % 12} ${n % 5} Number ${n + 1}\n`);
  const claims = lines((n) => `expect ${n} count player ${n === 99 ? 2 : 1}\n`);
  const page = await openPlayground(t, { scene: GLADE + labels + claims });
  const turn = (name) => page.getByRole("button", { name }).filter({ visible: true }).click();
  await openTab(page, "Callouts");
  for (const name of ["Later", "Later", "Earlier"]) await turn(name);
  await page.getByText("51 to 100 of 120").waitFor();
  await page.getByRole("textbox", { name: "Label 51", exact: true }).fill("Changed");
  await waitForText(page, "label 2 0 Changed\n");

  await openTab(page, "Claims");
  await page.getByText("119 claims met, 1 failed.").waitFor();
  const items = page.getByRole("list", { name: "Claims" }).getByRole("listitem");
  assert.match(await items.first().textContent(), /failed: found 1/);
  for (const name of ["Later", "Later"]) await turn(name);
  assert.equal(await items.count(), 20);
});

test("each of 100 options has a control, though the switches are fewer", async (t) => {
  const options = Array.from({ length: 100 }, (_, n) => `option knob-${n} 3 from 0 to 9\n`);
  const page = await openPlayground(t, { scene: `game sandbox\n${options.join("")}` });
  assert.equal(await page.locator(".switch-list .field").count(), 48);
  await openTab(page, "Settings");
  await page.getByText("More options").click();
  await page.getByRole("slider", { name: "Knob 99" }).fill("4");
  await waitForText(page, "knob-99 4");

  await openTab(page, "What if");
  for (let more = 0; more < 2; more++)
    await page.getByText("More", { exact: true }).nth(more).click();
  await page.getByRole("slider", { name: "Knob 99" }).fill("5");
  await waitForText(page, "knob-99 5");
});

test("the splitter gives the text more room, and is remembered for it alone", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const width = () =>
    page.getByRole("region", { name: "Workbench" }).evaluate((it) => it.offsetWidth);
  const usual = await width();
  await openTab(page, "Scene");
  const splitter = page.getByRole("separator", { name: "Panel width" });
  await splitter.hover();
  await page.mouse.down();
  await page.mouse.move(400, 400);
  await page.mouse.up();
  assert.equal(await width(), 880);
  await splitter.press("ArrowRight");
  assert.equal(await width(), 848);
  await openTab(page, "Paint");
  assert.equal(await width(), usual);
  await openTab(page, "Scene");
  assert.equal(await width(), 848);
});
