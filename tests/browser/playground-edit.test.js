// Painting, the inspector, captions and the scene's text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/harness.js";
import {
  cellPoint,
  clickCell,
  countOf,
  dragCells,
  editAt,
  GLADE,
  observe,
  openPlayground,
  openScene,
  openTab,
  paintWith,
  picture,
  press,
  reload,
  sceneText,
  seek,
  thingAt,
  waitForText,
} from "./support/playground.js";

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
  // A refused edit is no step, and leaves what was undone.
  await page.getByRole("textbox", { name: "Seed" }).fill("many");
  await page.keyboard.press("Enter");
  await page.getByRole("application").press("Control+Shift+Z");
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
  const names = ["megazeux", "zzt", "spelunky"];
  await openTab(page, "Paint");
  for (const name of names) {
    await openScene(page, `game ${name}\n`);
    await page.waitForFunction(() => !document.querySelector(".palette .tile:empty"));
    const refused = await page.evaluate(() => {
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
    });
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

test("painting changes the start, or this moment if that is chosen, and drops nothing", async (t) => {
  const scene = `${GLADE}input 15 up\ninput 16 none\nat 20 put 5 0 boulder\n`;
  const page = await openPlayground(t, { scene });
  await seek(page, 10);
  await paintWith(page, "Lava");
  await clickCell(page, 11, 4);
  assert.equal((await observe(page)).tick, 0);
  assert.equal(await thingAt(page, 11, 4), "lava");

  await editAt(page, "This moment");
  await seek(page, 10);
  await clickCell(page, 10, 4);
  assert.equal((await observe(page)).tick, 10);
  assert.match(await sceneText(page), /^at 10 put 10 4 lava$/m);
  await seek(page, 30);
  assert.match(await thingAt(page, 5, 0), /^boulder/);
  assert.match(await thingAt(page, 7, 1), /^player/);

  await press(page, "Run from the start like this");
  assert.equal((await observe(page)).tick, 0);
  assert.equal(await countOf(page, "lava"), 2);
});

test("a key that drops recorded play says so, can be undone, and spares painting", async (t) => {
  const scene = `${GLADE}at 5 put 11 4 lava\ninput 15 up\ninput 16 none\n`;
  const page = await openPlayground(t, { scene });
  await page.keyboard.press("ArrowRight");
  const notice = page.locator(".notice", { hasText: /recorded/ });
  await notice.waitFor();
  assert.doesNotMatch(await sceneText(page), /input 15/);
  assert.match(await sceneText(page), /^at 5 put 11 4 lava$/m);
  await notice.getByRole("button", { name: "Undo" }).click();
  assert.equal(await sceneText(page), scene);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("painting over the player says so", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await paintWith(page, "Tree");
  await clickCell(page, 7, 2);
  await page.locator(".notice", { hasText: /player/ }).waitFor();
});

test("Delete erases the selected cell, and plays no tick", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await press(page, "Select");
  await clickCell(page, 0, 0);
  await page.keyboard.press("Delete");
  assert.equal(await thingAt(page, 0, 0), "space");
  assert.equal((await observe(page)).tick, 0);
});

test("a board is painted by keyboard alone, and the player stays put", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await paintWith(page, "Lava");
  await page.getByRole("application", { name: "Board" }).focus();
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("Enter Control+ArrowRight Control+ArrowDown Enter");
  assert.equal(await thingAt(page, 11, 4), "lava");
  await page.locator(".stage [aria-live]", { hasText: "Lava · 11, 4" }).waitFor();
  await type("Shift+ArrowLeft");
  assert.equal(await countOf(page, "lava"), 2);
  await type("3 Control+ArrowUp Space ArrowRight ArrowDown Space");
  assert.equal(await countOf(page, "lava"), 6);
  await type("Delete");
  assert.equal(await thingAt(page, 11, 1), "space");
  assert.equal((await observe(page)).tick, 0);
  await type("Escape ArrowUp");
  assert.match(await thingAt(page, 7, 1), /^player/);
});

test("a field becomes a slider among the switches", async (t) => {
  const scene = "game zzt\nlegend L lion p1 3\nboard\n@...L.L\nend\n";
  const page = await openPlayground(t, { scene });
  await press(page, "Select");
  await clickCell(page, 4, 0);
  await page.getByRole("button", { name: /^Make a slider.*intelligence/ }).click();
  await page.getByRole("region", { name: "Switches" }).getByRole("slider").fill("7");
  await clickCell(page, 6, 0);
  assert.equal(await page.getByRole("spinbutton", { name: "P1: intelligence" }).inputValue(), "7");
  assert.match(await sceneText(page), /^toggles /m);
});

test("the inspector shows a cell's fields, and changes them", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await press(page, "Select");
  await clickCell(page, 1, 1);
  const panel = page.getByRole("tabpanel", { name: "Inspect" });
  await panel.getByRole("heading", { name: "Fire" }).waitFor();
  await panel.getByText("Cell 1, 1").waitFor();
  const stage = panel.getByRole("spinbutton", { name: "Stage" });
  await stage.fill("4");
  await stage.press("Enter");
  assert.match(await thingAt(page, 1, 1), /^fire .*stage 4/);
});

test("a caption, a title, a loop and the embed's toggles become lines", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await seek(page, 12);
  await openTab(page, "Captions");
  await page.getByRole("textbox", { name: "Caption from tick 12" }).fill("It <i>spreads</i>.");
  await page.keyboard.press("Enter");
  await page.locator(".caption [aria-live]", { hasText: "It <i>spreads</i>." }).waitFor();
  await page.getByRole("textbox", { name: "Title" }).fill("Sparks");
  await openTab(page, "Controls");
  await page.getByRole("spinbutton", { name: "Start again after tick" }).fill("40");
  await page.getByRole("checkbox", { name: "Offer “Fire burns brown”" }).check();

  const lines = (await sceneText(page)).split("\n");
  for (const line of [
    "note 12 It <i>spreads</i>.",
    "title Sparks",
    "loop 40",
    "toggles fire-burns-brown",
  ]) {
    assert.ok(lines.includes(line), line);
  }
  await openTab(page, "Captions");
  await press(page, "Remove the caption at tick 12");
  assert.doesNotMatch(await sceneText(page), /^note/m);
});

test("a caption is kept as it is typed, whatever comes next", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await openTab(page, "Captions");
  const caption = page.getByRole("textbox", { name: /^Caption from/ });
  await caption.pressSequentially("It is lit ");
  assert.equal(await caption.inputValue(), "It is lit ");
  await press(page, "Step");
  assert.equal((await observe(page)).tick, 1);
  await caption.pressSequentially("Next");
  await reload(page);
  assert.equal(await sceneText(page), `${GLADE}note 0 It is lit\nnote 1 Next\n`);
  await press(page, "Undo");
  assert.equal(await sceneText(page), `${GLADE}note 0 It is lit\n`);
});

test("a drag crops what a reader sees", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await openTab(page, "Controls");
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
  await dialog.getByLabel("Width").fill("900");
  await press(page, "ZZT");
  await dialog.getByRole("alert").getByText("In ZZT, the width is from 1 to 60 cells.").waitFor();
  await dialog.getByLabel("Width").fill("9");
  await dialog.getByLabel("Height").fill("4");
  await press(page, "MegaZeux");
  assert.deepEqual((await observe(page)).counts, { space: 35, player: 1 });

  await openTab(page, "Settings");
  await page.getByLabel("Width", { exact: true }).fill("20");
  await press(page, "Resize");
  assert.equal(await countOf(page, "space"), 79);
  await press(page, "Undo");
  await press(page, "Undo");
  await waitForText(page, GLADE);
});

test("an idea is an example for a wiki in six actions", async (t) => {
  const init = () => localStorage.setItem("tickscope-link-base", "https://wiki.example/play/");
  const page = await openPlayground(t, {
    init,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "New");
  await press(page, "ZZT");
  await press(page, "Lion");
  await dragCells(page, [2, 2], [4, 2]);
  await press(page, "Share");
  await page.getByRole("dialog").getByLabel("Wikitext").waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Copy" }).first().click();
  assert.equal(await countOf(page, "lion"), 3);
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\[\[File:|game zzt/);
});
