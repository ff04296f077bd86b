// The Why tab, and the marks on the timeline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/harness.js";
import { CRASH, FUSE, openTool, press, restsAt, shows } from "./support/lab.js";
import { clickCell, observe, openPlayground, openTab, seek } from "./support/playground.js";

const PUSH = `game megazeux
size 12 1
put 0 0 player
put 1 0 boulder
input 1 right
input 2 none
input 4 right
input 5 none
`;

const entries = (page, name) => page.getByRole("list", { name }).locator("> li").allInnerTexts();
const selected = (page) => page.evaluate(() => playground.selection.subject);

test("a history says why, folds routine away, and stays while its ticks are visited", async (t) => {
  const page = await openTool(t, `${FUSE}at 6 set fire-damage 1`, 9, ["Why"]);
  await clickCell(page, 2, 0);
  await shows(page, "The scene starts with Tree at 2, 0.");
  const history = await entries(page, "History");
  assert.ok(history.includes("Tick 6 An edit set Fire's damage to 1."));
  assert.match(history.at(-2), /^Tick 2 The Fire to the east rolled \d+ .* this Tree caught\.$/);

  await press(page, "Tick 2");
  await restsAt(page, 2);
  assert.deepEqual(await entries(page, "History"), history);
  await page.getByText("routine event").first().click();
  await shows(page, "went to Stage");
  await assertAccessible(page);

  await seek(page, 1);
  await page.getByText("this Tree caught").waitFor({ state: "detached" });
  await shows(page, "The scene starts with Tree at 2, 0.");
  assert.deepEqual(await entries(page, "History"), ["Tick 0 The scene starts with Tree at 2, 0."]);
});

test("a history follows a pushed thing, and a jump selects it where it was", async (t) => {
  const page = await openTool(t, PUSH, 8, ["Why"]);
  await clickCell(page, 3, 0);
  await shows(page, "The scene starts with Boulder at 1, 0.");
  await press(page, "Tick 0");
  await restsAt(page, 0);
  assert.deepEqual(await selected(page), { cell: { x: 1, y: 0 } });

  await seek(page, 8);
  await clickCell(page, 3, 0);
  await page.getByRole("switch", { name: "Follow what moved here" }).uncheck();
  await shows(page, "The scene starts with Space at 3, 0.");
});

test("a long history comes a part at a time", async (t) => {
  const edits = Array.from({ length: 30 }, (_, step) => `at ${(step + 1) * 1000} put 6 0 gem\n`);
  const page = await openTool(t, FUSE + edits.join(""), 30_000, ["Why"]);
  await clickCell(page, 6, 0);
  await page.getByRole("button", { name: "Earlier" }).waitFor();
  assert.equal((await entries(page, "History")).length, 12);
  await press(page, "Earlier");
  await shows(page, "The scene starts with Space");
  assert.equal((await observe(page)).tick, 30_000);
});

test("a tick's log names sounds, selects what it speaks of, and has routine on request", async (t) => {
  const page = await openTool(t, `${FUSE}put 6 0 fire`, 1, ["Why", "This tick"]);
  await shows(page, /Sound \d+ played: \w+/);
  const plain = await entries(page, "Log");
  await page.getByRole("switch", { name: "Routine events too" }).check();
  await page.getByRole("list", { name: "Log" }).locator("> li").nth(plain.length).waitFor();
  await press(page, "Cell 3, 0");
  assert.deepEqual(await selected(page), { cell: { x: 3, y: 0 } });
  await assertAccessible(page);
});

test("a crowded tick's log is cut short until more is asked for", async (t) => {
  const page = await openTool(t, "game megazeux\nsize 10 10\nfill fire", 1, ["Why", "This tick"]);
  await page.getByRole("switch", { name: "Routine events too" }).check();
  await shows(page, "These are the first 40.");
  await press(page, "More");
  await page.getByRole("list", { name: "Log" }).locator("> li").nth(99).waitFor();
});

test("run until pauses on the very tick, for each kind of event", async (t) => {
  const later = "at 12 put 5 0 gem\nat 20 put 6 0 fire";
  const page = await openTool(t, FUSE + later, 0, ["Why", "Run until"]);
  const when = page.getByLabel("Pause when");
  await when.selectOption("The selection changes");
  await press(page, "Play");
  await shows(page, "Click a cell or a thing first.");
  await clickCell(page, 2, 0);
  await press(page, "Play");
  await shows(page, /Tick 2: .* this Tree caught/);
  await restsAt(page, 2);

  await when.selectOption("An element is gone");
  await page.getByLabel("Element", { exact: true }).selectOption("Tree");
  await press(page, "Skip ahead");
  await restsAt(page, 4);
  await when.selectOption("An element appears");
  await page.getByLabel("Element", { exact: true }).selectOption("Gem");
  await press(page, "Play");
  await restsAt(page, 12);
  await when.selectOption("The player is hurt");
  await press(page, "Skip ahead");
  await restsAt(page, 21);
  await assertAccessible(page);
});

test("run until waits for the reader's own keys, also behind another tab", async (t) => {
  const page = await openTool(t, `${FUSE}put 6 0 gem`, 0, ["Why", "Run until"]);
  await page.getByLabel("Element", { exact: true }).selectOption("Gem");
  await press(page, "Play");
  await openTab(page, "Settings");
  await page.getByRole("application").press("ArrowLeft");
  await page.locator(".notice").getByText("The last Gem is gone.").waitFor();
  assert.equal(await page.evaluate(() => playground.playback.isPlaying), false);
});

test("skipping ahead says when it never happens, or the run stops first", async (t) => {
  const page = await openTool(t, FUSE, 0, ["Why", "Run until"]);
  await page.getByLabel("Element", { exact: true }).selectOption("Fire");
  await press(page, "Skip ahead");
  await shows(page, "It does not happen in the next 100,000 ticks.");
  await page.evaluate((scene) => playground.open(scene), CRASH);
  await page.getByLabel("Element", { exact: true }).selectOption("Fire");
  await press(page, "Skip ahead");
  await shows(page, "Tick 1: The run stopped before it happened.");
});

test("the timeline marks keys, edits, captions and events, and goes from one to the next", async (t) => {
  const lines = "note 2 <b>Look</b>\ninput 6 up\ninput 7 none\nat 9 set fire-damage 1";
  const page = await openTool(t, FUSE + lines, 12, ["Why", "Run until"]);
  await page.locator(".marks [data-mark=event]").waitFor({ state: "attached" });
  assert.equal(await page.locator(".marks path").count(), 4);
  for (const tick of [9, 6, 4]) {
    await press(page, "Previous");
    await restsAt(page, tick);
  }
  await shows(page, "The last Tree is gone.");
  await page.getByRole("application").press(">");
  await restsAt(page, 6);

  const { x, y, width } = await page.locator(".marks > svg").boundingBox();
  await page.mouse.move(x + (width * 2) / 12, y + 8);
  assert.equal(await page.locator(".mark-tip").innerText(), "Tick 2 <b>Look</b>");
});

const reasons = (page) => page.getByRole("list", { name: "Why not" });

test("Why says why the forest's tree has not caught, and a reason leads to its tick", async (t) => {
  const page = await openPlayground(t, { path: "?scene=forest-fire&tick=60" });
  await restsAt(page, 60);
  await openTab(page, "Why");
  await clickCell(page, 10, 2);
  const roll = /^The Fire to the \w+ rolled \d+ of 256, and needed less than 8\.$/;
  await reasons(page).getByText(roll).first().waitFor();
  await assertAccessible(page);

  await clickCell(page, 46, 0);
  await reasons(page).getByText("No Fire was beside this Tree.").waitFor();
  await reasons(page).getByText("and in 59 others since tick 1").waitFor();

  await page.evaluate(() => playground.set("fire-burns-trees", "off", { isFromStart: false }));
  await seek(page, 70);
  await reasons(page).getByText("Fire burns trees is off").waitFor();
  await press(page, "In tick 60");
  await restsAt(page, 60);
  await page.evaluate(() => playground.playback.play());
  await shows(page, "Pause to read why");
});

test("Why reads whichever of two compared boards was clicked", async (t) => {
  const page = await openTool(t, FUSE, 9, ["What if"]);
  await page.getByLabel("Change", { exact: true }).selectOption("Fire burns trees");
  await press(page, "Compare");
  const canvas = page.locator(".twin canvas[role=img]");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width * (3.5 / 8), y: height / 2 }, force: true });
  await reasons(page).getByText("No Fire can light this Tree: Fire burns trees is off.").waitFor();
  assert.deepEqual(await selected(page), { cell: { x: 3, y: 0 } });
  await assertAccessible(page);
  await page.getByRole("radio", { name: "This tick" }).check();
  await shows(page, "so this Tree stood");

  await page.getByRole("radio", { name: "History" }).check();
  await page.getByRole("radio", { name: "This scene" }).check();
  await shows(page, "so this Tree caught");
  await page.getByRole("radio", { name: "The compared one" }).check();
  await shows(page, "No Fire can light this Tree");
  await page.getByRole("button", { name: "Stop comparing" }).click();
  await shows(page, "so this Tree caught");
  await page.getByRole("radio", { name: "This scene" }).waitFor({ state: "hidden" });
});

test("run until says so when the scene loops before it happens", async (t) => {
  const page = await openTool(t, `${FUSE}loop 2`, 0, ["Why", "Run until"]);
  await press(page, "Play");
  await shows(page, "It has not happened by tick 2, where the scene loops.");
  await restsAt(page, 2);
  await press(page, "Skip ahead");
  await shows(page, "Tick 4: The last Tree is gone.");
});

test("run until offers first an element that is on the board now", async (t) => {
  const page = await openTool(t, FUSE, 0, ["Why", "Run until"]);
  const offers = (label) =>
    page.locator("optgroup[label='On the board'] option:checked", { hasText: label }).waitFor({
      state: "attached",
    });
  await offers("Tree");
  await seek(page, 9);
  await offers("Fire");
});
