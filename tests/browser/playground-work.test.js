// Saved work: closed tabs, the Recent list, two tabs, and storage that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  clickCell,
  countOf,
  GLADE,
  observe,
  openPlayground,
  openTab,
  press,
  reload,
  sceneText,
  siteAddress,
  started,
  textBox,
  textIn,
  thingAt,
  waitForText,
} from "./support/playground.js";

const erase = (page, x, y) => clickCell(page, x, y, { button: "right" });
const stored = (page) =>
  page.evaluate(() => playground.desk.save() ?? playground.desk.store.list());

async function anotherTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address ?? (await siteAddress()));
  await started(tab);
  return tab;
}

async function recentTitles(page) {
  await press(page, "Open");
  await page.getByRole("dialog").getByText(/saved/).waitFor();
  return page.locator(".recent-name").allTextContents();
}

test("work and its undo history are there after a tab is closed at once", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await erase(page, 0, 0);
  const text = await page.evaluate(() => {
    for (const title of ["One", "Two"]) playground.edit((session) => session.set_title(title));
    return playground.playback.text;
  });
  await page.goto("about:blank");
  const next = await anotherTab(page);
  assert.equal(await sceneText(next), text);
  for (let step = 0; step < 3; step++) await press(next, "Undo");
  assert.equal(await sceneText(next), GLADE);
});

test("work is there after a crash", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await erase(page, 0, 0);
  await page.waitForFunction(async () => (await playground.desk.store.list()).length === 1);
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
  assert.equal(await countOf(await anotherTab(page), "tree"), 14);
});

test("after New and a reload, Undo, Redo and Back lead between the two scenes", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await press(page, "New");
  await press(page, "ZZT");
  await reload(page);
  await press(page, "Undo");
  await waitForText(page, GLADE);
  await press(page, "Redo");
  await waitForText(page, "game zzt");
  await page.goBack();
  await waitForText(page, GLADE);
});

test("Recent has pictures, and opens, renames and deletes, with undo", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await erase(page, 0, 0);
  await press(page, "New");
  await press(page, "ZZT");
  assert.deepEqual(await recentTitles(page), ["Untitled scene", "A glade"]);
  const picture = page.locator(".recent img").last();
  assert.ok(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth > 50)));

  await press(page, "Rename A glade");
  await page.keyboard.type("<b>Mine</b>\n");
  await press(page, "Delete <b>Mine</b>");
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await press(page, "Delete Untitled scene");
  await page.getByText("Deleted “Untitled scene”").waitFor();
  await reload(page);
  assert.deepEqual(await recentTitles(page), ["<b>Mine</b>"]);
  await press(page, "<b>Mine</b>");
  await page.getByRole("heading", { name: "<b>Mine</b>" }).waitFor();
  assert.equal(await thingAt(page, 0, 0), "space");
});

test("two tabs that change the same work keep a version each", async (t) => {
  const one = await openPlayground(t, { scene: GLADE });
  await erase(one, 0, 0);
  await stored(one);
  const other = await anotherTab(one);
  await press(other, "Step");
  await stored(other);
  await erase(one, 1, 0);
  assert.equal((await stored(one)).length, 1, "watching in one tab is no change");

  await erase(other, 2, 0);
  await other.getByText("Another tab has changed this scene too").waitFor();
  assert.equal((await stored(other)).length, 2);
  for (const [tab, row] of [
    [one, "..TT"],
    [other, ".T.T"],
  ]) {
    await reload(tab);
    assert.equal((await sceneText(tab)).split("board\n")[1].slice(0, 4), row);
  }
});

const FAILURES = {
  "refuses storage": () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  },
  "storage is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  },
};

for (const [words, init] of Object.entries(FAILURES)) {
  test(`"${words}" is said once, and work goes on`, async (t) => {
    const page = await openPlayground(t, { scene: GLADE, init });
    await erase(page, 0, 0);
    await page.getByText(words).waitFor();
    await press(page, "Dismiss");
    await erase(page, 1, 0);
    await stored(page);
    assert.equal(await page.locator(".notice").count(), 0);
    await reload(page);
    assert.equal(await countOf(page, "tree"), 13);
    assert.deepEqual(await recentTitles(page), ["A glade"]);
  });
}

test("what version 1 of the store holds opens whole", async (t) => {
  const fixture = JSON.parse(readFileSync(new URL("fixtures/store-1.json", import.meta.url)));
  const page = await openPlayground(t, { reducedMotion: "reduce" });
  await page.goto(`${await siteAddress()}articles/`);
  await page.evaluate(async ({ summaries, contents }) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    await done(indexedDB.deleteDatabase("tickscope"));
    const opening = indexedDB.open("tickscope", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("summaries", { keyPath: "id" }).put(summaries);
      opening.result.createObjectStore("contents").put(contents, summaries.id);
    };
    await done(opening);
    opening.result.close();
  }, fixture);

  const next = await anotherTab(page);
  assert.equal(await sceneText(next), fixture.contents.text);
  assert.equal((await observe(next)).tick, fixture.contents.tick);
  await openTab(next, "Scene");
  assert.equal(await textIn(textBox(next)), fixture.contents.drafts.scene.text);
  await press(next, "Undo");
  assert.equal(await sceneText(next), GLADE);
});
