// Painting, the inspector, captions and the scene's text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/harness.js";
import {
  cellPoint,
  clickCell,
  dragCells,
  GLADE,
  observe,
  openPlayground,
  openTab,
  picture,
  press,
  sceneText,
  seek,
  thingAt,
} from "./support/playground.js";

const countOf = async (page, element) => (await observe(page)).counts[element] ?? 0;

async function paintWith(page, label) {
  await openTab(page, "Paint");
  await page.getByRole("searchbox").fill(label);
  await press(page, label);
}

test("brush, rectangle, fill and eraser each paint, as one step of undo", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const pictureBefore = await picture(page);
  await paintWith(page, "Lava");
  await dragCells(page, [0, 4], [5, 4]);
  assert.equal(await countOf(page, "lava"), 6);
  assert.notEqual(await picture(page), pictureBefore);

  await press(page, "Rectangle");
  await dragCells(page, [11, 0], [9, 1]);
  assert.equal(await countOf(page, "lava"), 12);

  await press(page, "Fill");
  await clickCell(page, 0, 0);
  assert.equal(await countOf(page, "lava"), 27);

  await press(page, "Eraser");
  await dragCells(page, [0, 4], [1, 4]);
  assert.equal(await countOf(page, "lava"), 25);

  for (const lava of [27, 12, 6, 0]) {
    await press(page, "Undo");
    assert.equal(await countOf(page, "lava"), lava);
  }
  assert.equal(await sceneText(page), GLADE);
  await page.keyboard.press("Control+Shift+Z");
  assert.equal(await countOf(page, "lava"), 6);
});

test("the palette sets colour and fields, and the eyedropper picks them up", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await paintWith(page, "Fire");
  await page.getByRole("spinbutton", { name: "Stage" }).fill("3");
  await clickCell(page, 6, 0);
  assert.match(await thingAt(page, 6, 0), /^fire .*stage 3/);

  await paintWith(page, "Carpet");
  await page.getByRole("radio", { name: "Yellow" }).first().check();
  await page.getByRole("radio", { name: "Brown" }).last().check();
  await clickCell(page, 7, 0);
  assert.equal(await thingAt(page, 7, 0), "carpet color yellow-on-brown");

  await press(page, "Eyedropper");
  await clickCell(page, 6, 0);
  await clickCell(page, 8, 0);
  assert.equal(await thingAt(page, 8, 0), await thingAt(page, 6, 0));
});

test("every element of every palette has a picture and a form", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const names = await page
    .getByRole("radiogroup", { name: "Game" })
    .getByRole("radio")
    .evaluateAll((radios) => radios.map(({ value }) => value));
  await openTab(page, "Paint");
  for (const name of names) {
    const refused = await page.evaluate(async (name) => {
      await playground.playback.open(`game ${name}\n`);
      return [...document.querySelectorAll(".palette button")].flatMap((button) => {
        button.click();
        const [, , , alpha] = button
          .querySelector("canvas")
          .getContext("2d")
          .getImageData(0, 0, 1, 1).data;
        const isChosen =
          document.querySelector(".thing-title h2").textContent === button.textContent;
        return alpha > 0 && isChosen ? [] : button.textContent;
      });
    }, name);
    assert.deepEqual(refused, [], name);
  }
});

test("the brush starts with the game's founding element", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await openTab(page, "Paint");
  for (const [game, element] of [
    ["megazeux", "fire"],
    ["zzt", "bomb"],
    ["spelunky", "fish-bone"],
  ]) {
    await page.evaluate((text) => playground.playback.open(text), `game ${game}\nsize 8 6\n`);
    await clickCell(page, 5, 1);
    assert.equal(await countOf(page, element), 1, game);
  }
});

test("Enter in the palette's search takes the best match", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await openTab(page, "Paint");
  for (const [typed, label] of [
    ["Bomb", "Bomb"],
    ["lav", "Lava"],
    ["no such thing", "Lava"],
    ["", "Lava"],
  ]) {
    await page.getByRole("searchbox").fill(typed);
    await page.keyboard.press("Enter");
    assert.equal(await page.locator(".thing-title h2").textContent(), label, typed);
  }
});

test("a finger paints", async (t) => {
  const page = await openPlayground(t, { scene: GLADE, ...PHONE });
  await paintWith(page, "Lava");
  const { x, y } = await cellPoint(page, 9, 3);
  await page.touchscreen.tap(x, y);
  assert.equal(await thingAt(page, 9, 3), "lava");
});

test("editing the past starts a new future, and undo brings the old one back", async (t) => {
  const page = await openPlayground(t, { scene: `${GLADE}at 20 put 5 0 boulder\n` });
  await seek(page, 30);
  const old = await observe(page);
  await seek(page, 10);
  await paintWith(page, "Lava");
  await clickCell(page, 11, 4);
  assert.equal(await sceneText(page), `${GLADE}at 10 put 11 4 lava\n`);
  await press(page, "Undo");
  await seek(page, 30);
  assert.deepEqual(await observe(page), old);
});

test("the inspector shows a cell's fields, and changes them", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await clickCell(page, 1, 1);
  const panel = page.getByRole("tabpanel", { name: "Inspect" });
  await panel.getByRole("heading", { name: "Fire" }).waitFor();
  await panel.getByText("Cell 1, 1").waitFor();
  const stage = panel.getByRole("spinbutton", { name: "Stage" });
  await stage.fill("4");
  await stage.press("Enter");
  assert.match(await thingAt(page, 1, 1), /^fire .*stage 4/);
});

test("the text and the board follow each other", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await openTab(page, "Scene");
  const text = page.getByRole("textbox", { name: "Scene text" });
  await text.fill(GLADE.replace("T^TT.", "T^TTT"));
  await page.waitForFunction(() => playground.playback.text.includes("T^TTT"));
  assert.equal(await thingAt(page, 4, 1), "tree");

  await clickCell(page, 0, 1, { button: "right" });
  assert.match(await text.inputValue(), /^\.\^TTT/m);
});

test("wrong text shows its cause and line, and leaves the board and the draft", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await seek(page, 5);
  const before = await observe(page);
  await openTab(page, "Scene");
  const text = page.getByRole("textbox", { name: "Scene text" });
  const draft = GLADE.replace("legend T tree", "legend T <b>tre");
  await text.fill(draft);
  await page
    .getByRole("alert")
    .filter({ hasText: /line 4.*<b>tre/i })
    .waitFor();
  assert.deepEqual(await observe(page), before);

  await press(page, "Step");
  assert.equal(await text.inputValue(), draft);
  await press(page, "Discard my text");
  assert.equal(await text.inputValue(), GLADE);
});

test("a caption, a title, a loop and the embed's toggles become lines", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await seek(page, 12);
  await openTab(page, "Captions");
  await page.getByRole("textbox", { name: "Caption from tick 12" }).fill("It <i>spreads</i>.");
  await page.keyboard.press("Enter");
  await page.locator(".caption [aria-live]", { hasText: "It <i>spreads</i>." }).waitFor();
  await page.getByRole("textbox", { name: "Title" }).fill("Sparks");
  await page.getByRole("spinbutton", { name: "Start again after tick" }).fill("40");
  await page.getByText("Toggles that an embed offers").click();
  await page.getByRole("switch", { name: "Fire burns brown" }).check();

  const lines = (await sceneText(page)).split("\n");
  for (const line of [
    "note 12 It <i>spreads</i>.",
    "title Sparks",
    "loop 40",
    "toggles fire-burns-brown",
  ]) {
    assert.ok(lines.includes(line), line);
  }
  await press(page, "Remove the caption at tick 12");
  assert.doesNotMatch(await sceneText(page), /^note/m);
});

test("a drag crops what a reader sees", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await openTab(page, "Captions");
  await press(page, "Crop");
  await dragCells(page, [1, 1], [4, 2]);
  assert.equal(await sceneText(page), `${GLADE}show 1 1 4 2\n`);
  await press(page, "Remove crop");
  assert.equal(await sceneText(page), GLADE);
});

test("a blank board can be started, resized and undone", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await press(page, "New");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Width").fill("9");
  await dialog.getByLabel("Height").fill("4");
  await press(page, "Start painting");
  assert.deepEqual((await observe(page)).counts, { space: 35, player: 1 });

  await openTab(page, "Settings");
  await page.getByText("Board size").click();
  await page.getByLabel("Width").fill("20");
  await press(page, "Resize");
  assert.equal(await countOf(page, "space"), 79);
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await sceneText(page), GLADE);
});
