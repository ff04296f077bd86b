// The What if tab: rules with sliders, and a scene beside its twin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, tickscope } from "./support/harness.js";
import { FUSE, openTool, overlaidPixels, press, restsAt, shows } from "./support/lab.js";
import {
  observe,
  openPlayground,
  openTab,
  sceneText,
  seek,
  started,
} from "./support/playground.js";

const headings = (page) => page.locator(".stage-heading > span").allInnerTexts();
const pictures = (page) =>
  page.locator(".stages canvas[role=img]").evaluateAll((all) => all.map((one) => one.toDataURL()));

test("a slider replays the run under its rule, and its reset removes the line", async (t) => {
  const page = await openTool(t, FUSE, 3, ["What if"]);
  await page.getByRole("slider", { name: "Fire spreads" }).fill("0");
  await restsAt(page, 3);
  assert.equal((await observe(page)).counts.tree, 4);
  assert.match(await sceneText(page), /^set fire-spread-chance 0$/m);
  await page.getByText("Not the game's rules:").waitFor();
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
  await page.getByLabel("Change", { exact: true }).selectOption("Fire burns trees");
  await press(page, "Compare");
  const sides = ["on", "off"].map((value) => `Fire burns trees: ${value} · not the game's rules`);
  assert.deepEqual(await headings(page), sides);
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
  await page.getByLabel("Change", { exact: true }).selectOption("Fire's damage");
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
  assert.deepEqual(await headings(page), [
    "Fire rules: documented · not the game's rules",
    "Fire rules: 2.93",
  ]);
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

test("a slider that is moved and moved back leaves the comparison as it was", async (t) => {
  const page = await openPlayground(t, { path: "?scene=forest-fire&compare=fire-rules:2.93" });
  await shows(page, "First difference");
  await page.evaluate(() => playground.playback.pause());
  await seek(page, 100);
  const unlike = page.locator("dt:text('another element') + dd");
  await unlike.getByText("73").waitFor();
  const slider = page.getByRole("tabpanel").getByRole("slider", { name: "Fire spreads" });
  await slider.fill("9");
  await unlike.getByText("73").waitFor({ state: "detached" });
  await slider.fill("8");
  await unlike.getByText("73").waitFor();
  assert.doesNotMatch(await sceneText(page), /fire-spread-chance|notes-until/);
});

test("a heading gives its side's whole course, and an option can be compared", async (t) => {
  const scene =
    "game zzt\noption wit 2 from 0 to 8\nsize 9 3\nput 4 1 lion p1 wit\nat 3 set bomb-fuse 4\n";
  const page = await openTool(t, scene, 5, ["What if"]);
  await press(page, "Compare");
  const sides = async () => (await headings(page)).map((text) => text.split(" · ")[0]);
  assert.deepEqual(await sides(), ["Wit: 2", "Wit: 4"]);
  await page.getByLabel("Change", { exact: true }).selectOption("bomb-fuse");
  assert.match((await sides())[0], /: 9, then 4 from tick 3$/);
});

const CORNERS = `game megazeux
size 3 3
put 0 0 fire
put 1 1 crate
change fire
  turn each crate in corners into fire
end
`;

test("the game's rule runs beside a written one, whose line Why names", async (t) => {
  const page = await openTool(t, CORNERS, 1, ["What if"]);
  await page.getByText("written rules for Fire").waitFor();
  await press(page, "Compare");
  assert.deepEqual(await headings(page), ["This scene's rules", "The game's rules"]);
  await page.locator("dt:text('another element') + dd").getByText("1").waitFor();

  await page.evaluate(() => playground.playback.replayWith("fire-burns-space", "off"));
  await page.evaluate(() => playground.selection.select({ cell: { x: 1, y: 1 } }));
  await openTab(page, "Why");
  const line = (await sceneText(page)).split("\n").findIndex((text) => text.includes("turn each"));
  await press(page, `Line ${line + 1}`);
});

test("a change from this tick on stays in view at the start, until its Reset removes it", async (t) => {
  const page = await openTool(t, FUSE, 2, ["What if"]);
  await page.getByRole("switch", { name: "Only from this tick on" }).check();
  await page.getByRole("slider", { name: "Fire's damage" }).fill("1");
  await seek(page, 0);
  await shows(page, "In this run: 5, then 1 from tick 2");
  await page.getByText("Fire's damage is 1 from tick 2 (the game has 5)").waitFor();

  await seek(page, 6);
  await press(page, "Reset Fire's damage");
  await page.getByText("Fire's damage is 1").waitFor({ state: "detached" });
  await page.getByText("In this run").waitFor({ state: "detached" });
  await restsAt(page, 6);
  assert.equal(await sceneText(page), FUSE);
});

test("under the wiki's Fire, a slider is set against the game's 9, and 9 can be reset", async (t) => {
  const scene = "game megazeux\nset fire-rules documented\nsize 2 1\nput 0 0 fire\n";
  const page = await openTool(t, scene, 0, ["What if"]);
  const slider = page.getByRole("tabpanel").getByRole("slider", { name: "Fire spreads" });
  await slider.fill("20");
  await page.getByText("is 20 (the game has 9)").waitFor();
  await slider.fill("9");
  await press(page, "Reset Fire spreads (in 256)");
  await page.waitForFunction((text) => playground.playback.text === text, scene);
});
