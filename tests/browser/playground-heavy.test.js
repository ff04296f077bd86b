// What is too heavy for the playground's thread runs in a worker. benches/page.js times it.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { tickscope } from "./support/harness.js";
import { oddsEnded, press as pressInTab, restsAt, runOdds, shows } from "./support/lab.js";
import {
  assertReplaysNatively,
  clickCell,
  dragCells,
  GLADE,
  observe,
  openPlayground,
  openScene,
  openTab,
  paintWith,
  picture,
  press,
  reachTick,
  reload,
  sceneText,
  seek,
  textBox,
  thingAt,
  waitForText,
} from "./support/playground.js";

/** Its twelve floods make it heavy, though its ticks are quick. */
const FLOODED = `game megazeux
title Flooded
size 320 320
set fire-spread-chance 256
set fire-burns-forever on
${"flood 0 0 floor\nflood 0 0 space\n".repeat(6)}rect 0 2 6 1 tree
put 6 2 fire
put 3 5 player
show 0 0 16 8
watch count tree plot
`;

/** Light to build, but its second tick costs more than a page's thread is given. */
const RUNNERS = "game megazeux\nsize 500 10\nshow 0 0 20 10\nat 1 fill runner direction east\n";

const isAway = (page) => page.evaluate(() => Boolean(playground.playback.isAway));
const settles = (page) => page.waitForFunction(() => !playground.playback.isBusy);

test("a heavy scene is painted, typed in, undone and kept, as a light one is", async (t) => {
  const page = await openPlayground(t, { scene: FLOODED });
  assert.equal(await isAway(page), true);
  const before = await picture(page);
  await paintWith(page, "Lava");
  await dragCells(page, [8, 6], [12, 6]);
  await settles(page);
  assert.equal((await observe(page)).counts.lava, 5);
  assert.notEqual(await picture(page), before);

  await openTab(page, "Captions");
  await page.getByLabel("Caption from tick 0").pressSequentially("One word after another");
  await press(page, "Step");
  await restsAt(page, 1);
  assert.match(await sceneText(page), /^note 0 One word after another$/m);
  await press(page, "Undo");
  assert.doesNotMatch(await sceneText(page), /note/);

  await openTab(page, "Scene");
  await textBox(page).locator(".cm-line", { hasText: "title" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("\nput 9 1 gm");
  await page.getByRole("alert").getByText(/gem/).waitFor();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("em");
  await waitForText(page, "put 9 1 gem");
  await seek(page, 3);
  await assertReplaysNatively(page);

  const text = await sceneText(page);
  await reload(page);
  assert.equal(await sceneText(page), text);
  await press(page, "Undo");
  assert.doesNotMatch(await sceneText(page), /gem/);

  const ended = page.workers()[0].waitForEvent("close");
  await openScene(page, GLADE);
  await ended;
  assert.equal(await isAway(page), false);
});

test("a heavy scene is explained, compared, counted and shared", async (t) => {
  const page = await openPlayground(t, { scene: FLOODED });
  await seek(page, 4);
  await page.waitForFunction(
    () => document.querySelector(".watches .line").getAttribute("d")?.match(/L/g)?.length >= 4,
  );
  await openTab(page, "Why");
  await clickCell(page, 5, 2);
  await shows(page, /Fire.*Tree|Tree.*Fire/);
  await page.getByRole("radio", { name: "Run until" }).check();
  await page.getByLabel("Element", { exact: true }).selectOption("Tree");
  await pressInTab(page, "Skip ahead");
  await shows(page, "Tick 6: The last Tree is gone.");
  await restsAt(page, 6);

  await openTab(page, "What if");
  await page.getByLabel("Change", { exact: true }).selectOption("fire-burns-trees");
  await pressInTab(page, "Compare");
  await page.locator(".stage-heading", { hasText: "Fire burns trees: off" }).waitFor();
  await page.locator(".differences").getByRole("button", { name: /1$/ }).first().waitFor();
  await press(page, "Stop comparing");

  await openTab(page, "Odds");
  await runOdds(page, 2, 6);
  await oddsEnded(page);
  await shows(page, /The mean of 2 runs|In each of 2 runs/);

  const link = await page.evaluate(() => playground.link());
  assert.equal(JSON.parse(tickscope(["run", link, "--json"])).hash, (await observe(page)).hash);
  await press(page, "Share");
  await page.getByRole("radio", { name: "Link", exact: true }).check();
  await page.getByRole("dialog").getByRole("button", { name: /Copy/ }).first().waitFor();
});

test("an edit or a tick that is too heavy moves the run, with its history", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await clickCell(page, 0, 0, { button: "right" });
  await page.evaluate(() => playground.revise((session) => session.resize(1200, 1200)));
  assert.equal(await isAway(page), true);
  assert.equal(await thingAt(page, 1100, 1100), "space");
  for (const _ of ["resizing", "erasing"]) await press(page, "Undo");
  assert.equal(await sceneText(page), GLADE);

  await openScene(page, RUNNERS);
  assert.equal(await isAway(page), false);
  await press(page, "Play");
  await reachTick(page, 5);
  await press(page, "Pause");
  assert.equal(await isAway(page), true);
  await page.waitForFunction(() => !playground.playback.isPlaying);
  await assertReplaysNatively(page);

  // A link's far tick lies beyond the move.
  const link = await page.evaluate(() => playground.link());
  const other = await openPlayground(t, { path: link });
  await restsAt(other, (await observe(page)).tick);
  assert.deepEqual(await observe(other), await observe(page));
  assert.equal(await other.locator(".notice").count(), 0);
});

test("a heavy scene that is wrong, or is cancelled, leaves the one that was open", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const wrong = `${FLOODED}put 1 1 robot script missing\n`;
  assert.equal(await page.evaluate((text) => playground.open(text), wrong), false);
  await page.getByText(/That scene was not opened: line \d+/).waitFor();

  await page.context().route(/assets\/worker-/, () => {});
  const opening = page.evaluate((text) => playground.open(text), FLOODED);
  await page.locator(".setting-up").getByRole("button", { name: "Cancel" }).click();
  assert.equal(await opening, false);
  assert.equal(await sceneText(page), GLADE);
});

test("where no worker starts, the page's own thread does the work", async (t) => {
  const page = await openPlayground(t, { scene: RUNNERS, expectedErrors: /ERR_FAILED/ });
  await page.context().route(/assets\/worker-/, (route) => route.abort());
  assert.equal(await seek(page, 4), true);
  assert.equal((await observe(page)).tick, 4);
  await assertReplaysNatively(page);
});

test("a very long text is edited only when asked, and is kept across a reload", async (t) => {
  const noise = createHash("shake256", { outputLength: 1_600_000 }).digest("base64");
  const scene = `${GLADE}${noise.replace(/.{1,100}/g, "# $&\n")}`;
  const page = await openPlayground(t, { scene });
  await openTab(page, "Scene");
  await press(page, "Edit it anyway");
  await page.keyboard.type("# typed\n");
  await waitForText(page, "# typed\n");
  await page.evaluate(() => playground.desk.save() ?? playground.desk.store.list());
  await reload(page);
  assert.ok((await sceneText(page)) === `# typed\n${scene}`);
  await page.getByRole("button", { name: "Edit it anyway" }).waitFor();

  await openScene(page, GLADE);
  await textBox(page).getByText("A glade").waitFor();
});

test("a link too long for the address bar is still there after a reload", async (t) => {
  const noise = createHash("shake256", { outputLength: 200_000 }).digest("base64");
  const scene = `${GLADE}${noise.replace(/.{1,100}/g, "# $&\n")}`;
  const path = new URL(tickscope(["link", "-"], scene).trim(), "https://wiki.example").hash;
  const page = await openPlayground(t, { path });
  await seek(page, 3);
  await page.waitForFunction(() => location.hash === "");
  await reload(page);
  assert.ok((await sceneText(page)) === scene);
  assert.equal((await observe(page)).tick, 3);
});
