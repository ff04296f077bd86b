// The What if tab: rules with sliders, and a scene beside its twin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, tickscope } from "./support/harness.js";
import { FUSE, openTool, overlaidPixels, press, restsAt, shows } from "./support/lab.js";
import { observe, openPlayground, sceneText, seek, started } from "./support/playground.js";

const headings = (page) => page.locator(".stage-heading > span").allInnerTexts();
const pictures = (page) =>
  page.locator(".stages canvas[role=img]").evaluateAll((all) => all.map((one) => one.toDataURL()));

test("a slider replays the run under its rule, and its reset removes the line", async (t) => {
  const page = await openTool(t, FUSE, 3, ["What if"]);
  await page.getByRole("slider", { name: "Fire spreads" }).fill("0");
  await restsAt(page, 3);
  assert.equal((await observe(page)).counts.tree, 4);
  assert.match(await sceneText(page), /^set fire-spread-chance 0$/m);
  await page.getByText("Not the game's rules").waitFor();
  await assertAccessible(page);

  await press(page, "Reset Fire spreads (in 256)");
  assert.doesNotMatch(await sceneText(page), /fire-spread-chance/);
  assert.equal(await page.getByRole("slider", { name: "Fire spreads" }).inputValue(), "9");
  await page.getByText("Not the game's rules").waitFor({ state: "hidden" });
});

test("a drag is one step of undo, and a wrong number changes nothing", async (t) => {
  const page = await openTool(t, FUSE, 3, ["What if"]);
  const before = await sceneText(page);
  const { x, y, width } = await page.getByRole("slider", { name: "Fire's damage" }).boundingBox();
  await page.mouse.move(x + width / 4, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 10, { steps: 5 });
  await page.mouse.up();
  assert.match(await sceneText(page), /set fire-damage \d+/);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await sceneText(page), before);

  await page.getByRole("spinbutton", { name: "Fire spreads" }).fill("999");
  await page.keyboard.press("Enter");
  await page.locator(".notice").getByText(/256/).waitFor();
  assert.equal(await sceneText(page), before);
});

test("a rule can change from the present tick on", async (t) => {
  const page = await openTool(t, FUSE, 2, ["What if"]);
  await page.getByRole("switch", { name: "Only from this tick on" }).check();
  await page.getByRole("slider", { name: "Fire spreads" }).fill("0");
  assert.match(await sceneText(page), /^at 2 set fire-spread-chance 0$/m);
  await seek(page, 9);
  assert.equal((await observe(page)).counts.tree, 2);
});

test("a twin keeps in step, marks differences, and jumps to the first", async (t) => {
  const page = await openTool(t, FUSE, 0, ["What if"]);
  await page.getByLabel("Change").selectOption("Fire burns trees");
  await press(page, "Compare");
  assert.deepEqual(await headings(page), ["Fire burns trees: on", "Fire burns trees: off"]);
  assert.deepEqual(await overlaidPixels(page), [0, 0]);

  await press(page, "Tick 1");
  await restsAt(page, 1);
  assert.ok((await overlaidPixels(page)).every((count) => count > 0));
  await seek(page, 3);
  assert.equal(await page.locator("dt:text('another element') + dd").innerText(), "3");
  await assertAccessible(page);
  await page.getByRole("switch", { name: "Mark differences" }).uncheck();
  assert.deepEqual(await overlaidPixels(page), [0, 0]);

  await page.getByRole("button", { name: "Stop comparing" }).click();
  assert.deepEqual(await headings(page), []);
  assert.equal(await sceneText(page), FUSE);
});

test("a twin takes the reader's keys and edits too", async (t) => {
  const page = await openTool(t, FUSE, 2, ["What if"]);
  await page.getByLabel("Change").selectOption("Fire's damage");
  await press(page, "Compare");
  await page.evaluate(() => playground.edit((session) => session.paint("now", [0, 0], "gem")));
  await page.getByRole("application").press("ArrowLeft");
  await page.waitForFunction(() => playground.playback.state.tick > 2);
  const [one, other] = await pictures(page);
  assert.equal(one, other);

  await page.evaluate(() => playground.edit((session) => session.paint("now", [5, 0], "fire")));
  await seek(page, 10);
  await shows(page, /^\d+ against \d+$/);
});

test("an address opens a comparison, which a reload keeps and another scene ends", async (t) => {
  const page = await openPlayground(t, { path: "?scene=forest-fire&compare=Fire_Rules:2.93" });
  await shows(page, "First difference");
  assert.deepEqual(await headings(page), ["Fire rules: documented", "Fire rules: 2.93"]);
  await page.evaluate(() => playground.playback.pause());
  await seek(page, 30);
  await page.waitForURL(/\?compare=fire-rules%3A2\.93#v/);
  await page.reload();
  await started(page);
  await page.getByText("Fire rules: 2.93").waitFor();

  await page.evaluate((scene) => playground.open(scene), FUSE);
  assert.deepEqual(await headings(page), []);
  assert.doesNotMatch(await page.evaluate(() => playground.link()), /compare/);
});

test("a twin with another seed shows what that seed gives", async (t) => {
  const scene = "game megazeux\nsize 9 5\nfill tree\nput 4 2 fire";
  const fragment = tickscope(["link", "-", "--ticks", "90"], scene).trim().split("#")[1];
  const page = await openPlayground(t, { path: `?compare=seed:7#${fragment}` });
  await page.getByText("Seed: 7", { exact: true }).waitFor();
  await restsAt(page, 90);
  const [own, twin] = await pictures(page);
  await page.evaluate(() => playground.edit((session) => session.reseed("7")));
  await seek(page, 90);
  assert.notEqual(own, twin);
  assert.deepEqual(await pictures(page), [twin, twin]);
});

test("an address that compares nothing known says so, and still opens its scene", async (t) => {
  const page = await openPlayground(t, { path: "?scene=forest-fire&compare=fire-rule:dos" });
  await page.getByText(/cannot be compared.*fire-rules/).waitFor();
  assert.deepEqual(await headings(page), []);
  assert.match(await sceneText(page), /forest fire/);
});
