// The Odds tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, tickscope } from "./support/harness.js";
import {
  CRASH,
  oddsEnded,
  openTool,
  overlaidPixels,
  press,
  restsAt,
  runOdds,
  shows,
} from "./support/lab.js";
import { clickCell, observe, openTab, sceneText } from "./support/playground.js";

const GROVE = "game megazeux\nsize 7 3\nfill tree\nput 3 1 fire\n";

test("1,000 seeds in workers give what the command gives, and a bar opens its seed", async (t) => {
  const options = ["--seeds", "1000", "--ticks", "60", "--json", "--heat-map", "tree"];
  const { counts, heat_map: heat } = JSON.parse(tickscope(["odds", "-", ...options], GROVE));
  const page = await openTool(t, GROVE, 0, ["Odds"]);
  await runOdds(page, 1000, 60);
  await oddsEnded(page);
  await page.getByLabel("Show").selectOption("Tree");
  const [low, high] = counts.tree.ci95.map((end) => end.toFixed(2));
  await shows(page, `The mean of 1,000 runs, with 95% confidence from ${low} to ${high}.`);
  await page.getByRole("img", { name: /^Tick 0: mean 20,.* Tick 60: mean / }).waitFor();

  assert.ok((await overlaidPixels(page))[0] > 0);
  await clickCell(page, 0, 0);
  await shows(page, `Cell 0, 0 ends as Tree in ${Math.round(heat.rows[0][0] * 1000) / 10}% of`);
  await page.getByText("All means").click();
  await assertAccessible(page);

  const { from, runs, seed } = counts.tree.histogram.find((bar) => bar.runs > 10);
  await page.getByRole("button", { name: new RegExp(`^${from}: ${runs} runs.* ${seed}$`) }).click();
  await restsAt(page, 60);
  assert.equal((await observe(page)).counts.tree ?? 0, from);
  assert.deepEqual(await overlaidPixels(page), [0]);
});

test("a ZZT bar opens its seed and its counter, and later odds draw both again", async (t) => {
  const scene = "game zzt\nsize 9 3\nput 0 0 player\nput 2 1 bomb p1 2\n";
  const options = ["--seeds", "40", "--ticks", "3", "--json"];
  const bars = JSON.parse(tickscope(["odds", "-", ...options], scene)).player.health.histogram;
  const page = await openTool(t, scene, 0, ["Odds"]);
  for (const { from, runs, seed, set } of [bars.at(-1), bars[0]]) {
    await runOdds(page, 40, 3);
    await oddsEnded(page);
    await page.getByLabel("Show").selectOption("Health");
    const name = new RegExp(`^${from}: ${runs} runs.* seed ${seed}, counter ${set.counter}$`);
    await page.getByRole("button", { name }).click();
    await restsAt(page, 3);
    assert.equal((await observe(page)).player.health, from);
  }
});

test("cancel ends the workers, and keeps what has come back", async (t) => {
  const page = await openTool(t, GROVE, 0, ["Odds"]);
  await runOdds(page, 1_000_000, 2000);
  await shows(page, /The mean of|In each of|In the one run/);
  const closings = page.workers().map((worker) => new Promise((end) => worker.on("close", end)));
  assert.ok(closings.length > 0);
  await press(page, "Cancel");
  await shows(page, /Cancelled after [\d,]+ seeds?\./);
  await Promise.all(closings);
  assert.ok(await page.locator(".bars button").first().isVisible());
});

test("the heat map leaves the board with its tab, and when the scene changes", async (t) => {
  const page = await openTool(t, GROVE, 0, ["Odds"]);
  await runOdds(page, 20, 60);
  await oddsEnded(page);
  await openTab(page, "Settings");
  assert.deepEqual(await overlaidPixels(page), [0]);
  await openTab(page, "Odds");
  assert.ok((await overlaidPixels(page))[0] > 0);

  await page.evaluate(() => playground.edit((session) => session.set("fire-burns-trees", "off")));
  await shows(page, "The scene has changed since these runs.");
  assert.deepEqual(await overlaidPixels(page), [0]);
});

test("runs that stop are reported, and one of them can be opened", async (t) => {
  const page = await openTool(t, CRASH, 0, ["Odds"]);
  await runOdds(page, 5, 10);
  await shows(page, /Left out: 5 runs that stopped.*ricochets for ever/);
  await press(page, "seed 1");
  await restsAt(page, 1);
});

test("the charts fit a phone, in the dark", async (t) => {
  const page = await openTool(t, GROVE, 0, ["Odds"], { ...PHONE, colorScheme: "dark" });
  await runOdds(page, 50, 1000);
  await oddsEnded(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await assertAccessible(page);
});

const BURNT_OUT = `${GROVE}expect 60 count tree at-most 12\n`;

test("claims get the command's odds, and a bar keeps later edits", async (t) => {
  const { claims } = JSON.parse(tickscope(["odds", "-", "--seeds", "50", "--json"], BURNT_OUT));
  const page = await openTool(t, BURNT_OUT, 0, ["Odds"]);
  await runOdds(page, 50, 60);
  await oddsEnded(page);
  await shows(page, `${claims[0].held} of 50 seeds (95% confidence`);
  await assertAccessible(page);

  await page.evaluate(() => playground.edit((session) => session.paint("start", [0, 0], "gem")));
  await page.locator(".bars button").first().click();
  await restsAt(page, 60);
  assert.match(await sceneText(page), /gem/);
});

test("Find shows the command's lowest seeds, and a picture opens its seed", async (t) => {
  const { seeds } = JSON.parse(tickscope(["find", "-", "--seeds", "200", "--json"], BURNT_OUT));
  const init = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 9 });
  const page = await openTool(t, GROVE, 0, ["Odds"], { init });
  let workers = 0;
  page.on("worker", () => workers++);
  await press(page, "Find a seed");
  await shows(page, "There is nothing to look for");
  await page.getByLabel("Ticks", { exact: true }).fill("60");
  await page.getByLabel("Outcome").fill("count tree at-most 12");
  await press(page, "Find a seed");
  await shows(page, "The lowest seeds");
  const shown = await page.locator(".found-seeds button").allTextContents();
  assert.deepEqual(
    shown,
    seeds.slice(0, 6).map((seed) => `Seed ${seed}`),
  );
  assert.equal(workers, 9, "one on each core");
  await assertAccessible(page);
  await press(page, shown.at(-1));
  await restsAt(page, 60);
  assert.ok((await observe(page)).counts.tree <= 12);
  assert.equal(await page.getByText("The scene has changed").count(), 0);
});

test("a sweep gives the odds for each value of a number", async (t) => {
  const page = await openTool(t, BURNT_OUT, 0, ["Odds"]);
  await page.getByLabel("Seeds", { exact: true }).fill("10");
  await page.getByText("Sweep a number").click();
  await page.getByLabel("Number", { exact: true }).selectOption("fire-spread-chance");
  await page.getByLabel("From", { exact: true }).fill("0");
  await page.getByLabel("To", { exact: true }).fill("2");
  await press(page, "Sweep");
  await oddsEnded(page);
  assert.deepEqual(await page.getByRole("rowheader").allTextContents(), ["0", "1", "2"]);
  await page.getByRole("row", { name: /^0 0% 0% to 27.8%/ }).waitFor();
});

test("a sweep plots the outcome that is asked for, though the scene claims it too", async (t) => {
  const scene = `${GROVE}expect 5 count tree 20\nexpect 5 count gem 0\n`;
  const page = await openTool(t, scene, 0, ["Odds"]);
  await page.getByLabel("Seeds", { exact: true }).fill("2");
  await page.getByLabel("Outcome").fill("count tree 20");
  await page.getByText("Sweep a number").click();
  await page.getByLabel("Number", { exact: true }).selectOption("fire-spread-chance");
  await page.getByLabel("From", { exact: true }).fill("0");
  await page.getByLabel("To", { exact: true }).fill("1");
  await press(page, "Sweep");
  await shows(page, "count tree 20 at tick 5, by Fire spreads");
});

test("Find counts the runs that stopped, and says when its scene has changed", async (t) => {
  const page = await openTool(t, `${CRASH}\nexpect 3 count tree 0\n`, 0, ["Odds"]);
  await page.getByLabel("Seeds", { exact: true }).fill("4");
  await press(page, "Find a seed");
  await shows(page, "4 runs stopped early.");
  await page.evaluate(() => playground.edit((session) => session.paint("start", [0, 0], "gem")));
  await shows(page, "The scene has changed since these runs.");
});
