// Random edits, undos, reloads and changes of tab, beside a model of what the person has made.
// SEED=N runs another sequence, and STEPS=N a longer one.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  clickCell,
  dragCells,
  editAt,
  openPlayground,
  openTab,
  press,
  reload,
  sceneText,
  seek,
  textBox,
  textIn,
} from "./support/playground.js";

const SEEDS = process.env.SEED ? [Number(process.env.SEED)] : [1, 2];
const STEPS = Number(process.env.STEPS ?? 45);
/** Things that do nothing, so that the model needs no rules. */
const THINGS = { tree: "Tree", boulder: "Boulder", crate: "Crate", gem: "Gem" };
const TABS = ["Paint", "Inspect", "Settings", "Scene", "Why", "What if", "Captions"];
const MISTAKE = "no such line\n";

/** `start` is rows of elements, and each of `later` is a tick, some cells and an element. */
function boardAt({ start, later }, tick) {
  const rows = structuredClone(start);
  const due = later.filter((edit) => edit.tick <= tick).toSorted((a, b) => a.tick - b.tick);
  for (const { cells, thing } of due) for (const [x, y] of cells) rows[y][x] = thing;
  return rows;
}

function between([x1, y1], [x2, y2]) {
  const range = (a, b) => Array.from({ length: Math.abs(a - b) + 1 }, (_, i) => Math.min(a, b) + i);
  return range(y1, y2).flatMap((y) => range(x1, x2).map((x) => [x, y]));
}

function joinedTo(rows, [x, y]) {
  const found = new Map([[`${x} ${y}`, [x, y]]]);
  for (const [a, b] of found.values()) {
    for (const next of [
      [a + 1, b],
      [a - 1, b],
      [a, b + 1],
      [a, b - 1],
    ]) {
      if (rows[next[1]]?.[next[0]] === rows[y][x]) found.set(next.join(" "), next);
    }
  }
  return [...found.values()];
}

class Person {
  made = { start: Array.from({ length: 5 }, () => Array(8).fill("space")), later: [] };
  past = [];
  future = [];
  when = "The start";
  hasDraft = false;

  constructor(page, seed) {
    this.page = page;
    this.state = seed;
  }

  below(count) {
    this.state = (Math.imul(this.state, 1103515245) + 12345) >>> 1;
    return (this.state >> 8) % count;
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  cell() {
    return [this.below(this.made.start[0].length), this.below(this.made.start.length)];
  }

  shown() {
    return this.page.evaluate(() => {
      const { playback } = playground;
      const { tick, size } = playback.state;
      const at = (x, y) => playback.read((session) => session.thing_at(x, y).element);
      const row = (y) => Array.from({ length: size.width }, (_, x) => at(x, y));
      return { tick, rows: Array.from({ length: size.height }, (_, y) => row(y)) };
    });
  }

  change(made) {
    this.past.push(this.made);
    this.future = [];
    this.made = made;
  }

  /** It uses a thing that none of the cells holds, so each stroke is a step of undo. */
  async stroke(tool, cellsOf, use) {
    const tick = this.when === "The start" ? 0 : (await this.shown()).tick;
    const rows = boardAt(this.made, tick);
    const cells = cellsOf(rows);
    const offered = tool === "Eraser" ? ["space"] : Object.keys(THINGS);
    const fresh = offered.filter((thing) => cells.every(([x, y]) => rows[y][x] !== thing));
    if (fresh.length === 0) return;
    const thing = this.pick(fresh);
    await openTab(this.page, "Paint");
    if (thing in THINGS) await press(this.page, THINGS[thing]);
    await press(this.page, tool);
    await use();
    const edit = { tick, cells, thing };
    const { start, later } = this.made;
    if (tick > 0) this.change({ start, later: [...later, edit] });
    else this.change({ start: boardAt({ start, later: [edit] }, 0), later });
  }

  brush() {
    const [from, [x]] = [this.cell(), this.cell()];
    const to = [x, from[1]];
    return this.stroke(
      "Brush",
      () => between(from, to),
      () => dragCells(this.page, from, to),
    );
  }

  rectangle() {
    const [from, to] = [this.cell(), this.cell()];
    return this.stroke(
      "Rectangle",
      () => between(from, to),
      () => dragCells(this.page, from, to),
    );
  }

  fill() {
    const cell = this.cell();
    return this.stroke(
      "Fill",
      (rows) => joinedTo(rows, cell),
      () => clickCell(this.page, ...cell),
    );
  }

  erase() {
    const cell = this.cell();
    return this.stroke(
      "Eraser",
      () => [cell],
      () => clickCell(this.page, ...cell),
    );
  }

  async resize() {
    const { start, later } = this.made;
    const [width, height] = [5 + this.below(6), 3 + this.below(4)];
    if (width === start[0].length && height === start.length) return;
    await openTab(this.page, "Settings");
    await this.page.getByLabel("Width", { exact: true }).fill(String(width));
    await this.page.getByLabel("Height").fill(String(height));
    await press(this.page, "Resize");
    const row = (y) => Array.from({ length: width }, (_, x) => start[y]?.[x] ?? "space");
    const cut = (edit) => ({
      ...edit,
      cells: edit.cells.filter(([x, y]) => x < width && y < height),
    });
    this.change({ start: Array.from({ length: height }, (_, y) => row(y)), later: later.map(cut) });
  }

  async undo() {
    if (this.past.length === 0) return;
    await press(this.page, "Undo");
    this.future.push(this.made);
    this.made = this.past.pop();
  }

  async redo() {
    if (this.future.length === 0) return;
    await press(this.page, "Redo");
    this.past.push(this.made);
    this.made = this.future.pop();
  }

  async refuse() {
    await this.page.getByRole("textbox", { name: "Seed" }).fill("many");
    await this.page.keyboard.press("Enter");
  }

  /** Types a mistake, or takes it out again. The board stays as it is. */
  async draft() {
    await openTab(this.page, "Scene");
    const text = await textIn(textBox(this.page));
    assert.equal(text, (this.hasDraft ? MISTAKE : "") + (await sceneText(this.page)));
    await textBox(this.page).fill(this.hasDraft ? text.replace(MISTAKE, "") : MISTAKE + text);
    await textBox(this.page).blur();
    this.hasDraft = !this.hasDraft;
  }

  async chooseWhen() {
    this.when = this.when === "The start" ? "This moment" : "The start";
    await editAt(this.page, this.when);
  }

  seek() {
    return seek(this.page, this.below(12));
  }

  reset() {
    return press(this.page, "Reset");
  }

  changeTab() {
    return openTab(this.page, this.pick(TABS));
  }

  async reload() {
    const before = await this.shown();
    await reload(this.page);
    assert.deepEqual(await this.shown(), before);
  }
}

const ACTS = `brush brush rectangle fill fill erase resize undo undo undo redo redo refuse draft
  chooseWhen chooseWhen seek seek seek reset changeTab reload`.split(/\s+/);

for (const seed of SEEDS) {
  test(`the board shown is the board that was made, with seed ${seed}`, async (t) => {
    const page = await openPlayground(t, { scene: "game megazeux\nsize 8 5\n" });
    const person = new Person(page, seed);
    const done = [];
    for (let step = 0; step < STEPS; step++) {
      done.push(person.pick(ACTS));
      await person[done.at(-1)]();
      const { tick, rows } = await person.shown();
      const story = `after ${done.join(", ")}:\n${await sceneText(page)}`;
      assert.deepEqual(rows, boardAt(person.made, tick), story);
    }
  });
}
