// Opens the built playground, and drives it.

import assert from "node:assert/strict";
import { newPage, serve, tickscope } from "./harness.js";

/** The site is served below a sub-path, as any static host might. */
let site;

export async function siteAddress() {
  site ??= serve("pkg");
  return `${await site}site/`;
}

/**
 * The playground at `path` (or at a whole URL), and then with `scene` open and paused. It is in the
 * workbench unless `editing` is false. `init` runs before the page's scripts. Other options are
 * those of `newPage`.
 */
export async function openPlayground(t, options = {}) {
  const { scene, path = "", init, editing = true, ...others } = options;
  const page = await newPage(t, others);
  if (init) await page.addInitScript(init);
  await page.goto(new URL(path, await siteAddress()).href);
  await started(page);
  await page.evaluate((isEditing) => Object.assign(playground, { isEditing }) && 0, editing);
  if (scene !== undefined) await openScene(page, scene);
  return page;
}

/** As a link would, and paused. */
export async function openScene(page, text) {
  const open = (text) => playground.open(text, { play: false, isVisit: true });
  assert.ok(await page.evaluate(open, text), `the scene was refused:\n${text}`);
}

export async function reload(page) {
  await page.reload();
  await started(page);
  await page.waitForFunction(() => !playground.playback.seeking, null, { polling: 50 });
}

/** Waits until the page has opened what its address names. A far seek may still be under way. */
export function started(page) {
  return page.waitForFunction(() => "playground" in window, null, { polling: 50 });
}

export function observe(page) {
  return page.evaluate(() => playground.playback.ask((session) => session.observe()));
}

export function sceneText(page) {
  // A worker may have edits still to make.
  return page.evaluate(() => playground.playback.ask(() => playground.playback.text));
}

export async function assertReplaysNatively(page) {
  const { tick, hash } = await observe(page);
  const native = tickscope(["run", "-", "--ticks", String(tick), "--json"], await sceneText(page));
  assert.equal(JSON.parse(native).hash, hash);
}

export function seek(page, tick) {
  return page.evaluate((target) => playground.playback.seek(target), tick);
}

const ACTIVITIES = {
  Build: ["Paint", "Inspect", "Settings"],
  Write: ["Scene"],
  Explain: ["Why", "What if", "Odds", "Claims"],
  Present: ["Captions", "Callouts", "Controls"],
};

export async function openTab(page, name) {
  const [activity, tabs] = Object.entries(ACTIVITIES).find(([, tabs]) => tabs.includes(name));
  await page.getByRole("tab", { name: activity }).click();
  if (tabs.length > 1) await page.getByRole("tab", { name, exact: true }).click();
}

/** Chooses what edits change: "The start" or "This moment". */
export function editAt(page, name) {
  return page.getByRole("radio", { name, exact: true }).check();
}

export async function paintWith(page, label) {
  await openTab(page, "Paint");
  await page.getByRole("searchbox").fill(label);
  await press(page, label);
}

/** The editor of the scene's text, or of a "Script". */
export function textBox(page, name = "Scene text") {
  return page.getByRole("textbox", { name, exact: true });
}

/** What a short text in an editor says. */
export function textIn(box) {
  return box.evaluate((editor) =>
    [...editor.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n"),
  );
}

export function waitForText(page, part) {
  return page.waitForFunction((part) => playground.playback.text.includes(part), part);
}

export async function countOf(page, element) {
  return (await observe(page)).counts[element] ?? 0;
}

/** Where the middle of a cell is in the window. */
export function cellPoint(page, x, y) {
  return page.evaluate(
    ([x, y]) => {
      const { board } = playground.player;
      const { width, height } = playground.playback.game.cell;
      board.element.scrollIntoView({ block: "nearest" });
      const box = board.element.getBoundingClientRect();
      const cell = board.inBox({ x: x * width, y: y * height, width, height });
      return { x: box.x + cell.x + cell.width / 2, y: box.y + cell.y + cell.height / 2 };
    },
    [x, y],
  );
}

export async function clickCell(page, x, y, options) {
  const point = await cellPoint(page, x, y);
  await page.mouse.click(point.x, point.y, options);
}

export async function dragCells(page, from, to, options) {
  const [start, end] = [await cellPoint(page, ...from), await cellPoint(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down(options);
  await page.mouse.move(end.x, end.y);
  await page.mouse.up(options);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** What is in a cell, as a `legend` line has it. */
export function thingAt(page, x, y) {
  return page.evaluate(
    ([x, y]) => playground.playback.ask((session) => session.thing_at(x, y).text),
    [x, y],
  );
}

export function reachTick(page, tick) {
  return page.waitForFunction((least) => playground.playback.state.tick >= least, tick);
}

export function picture(page) {
  return page.evaluate(() => playground.player.board.canvas.toDataURL());
}

/** A 12 by 5 MegaZeux board with a fire, trees and the player, for tests that need any scene. */
export const GLADE = `game megazeux
title A glade
seed 7
legend T tree
legend ^ fire
board
TTTT........
T^TT........
TTTT...@....
TTTT........
............
end
`;

/** An `init` that stops time: only `runFrames(hertz, seconds)` calls the page's animation frames. */
export function fakeDisplay() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => now;
  window.runFrames = (hertz, seconds) => {
    for (let frame = 0; frame < hertz * seconds; frame++) {
      now += 1000 / hertz;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    }
  };
}

/** An `init` that names the test's own server as the published playground. */
export function publishedHere() {
  if (location.pathname !== "/site/") return;
  localStorage.setItem("tickscope-link-base", `${location.origin}/site/`);
}
