// The page before Edit is pressed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, tickscope } from "./support/harness.js";
import {
  countOf,
  dragCells,
  GLADE,
  observe,
  openPlayground,
  picture,
  press,
  reachTick,
  reload,
  sceneText,
  seek,
  thingAt,
} from "./support/playground.js";

const STILL = { editing: false, reducedMotion: "reduce" };

const switchOf = (page, what) => page.getByRole("switch", { name: `Fire burns ${what}` });

test("it opens on a burning forest, and the canvas changes", async (t) => {
  const page = await openPlayground(t, { editing: false });
  await reachTick(page, 1);
  await press(page, "Pause");
  await press(page, "Reset");
  const [before, pictureBefore] = [await observe(page), await picture(page)];
  assert.ok(before.counts.fire > 0);

  await press(page, "Play");
  await reachTick(page, 30);
  assert.ok((await countOf(page, "tree")) < before.counts.tree);
  assert.notEqual(await picture(page), pictureBefore);
});

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`on a ${name}, all of it is in the first screen, and nothing of the workbench`, async (t) => {
    const page = await openPlayground(t, { ...STILL, ...options });
    assert.equal((await observe(page)).tick, 0, "under reduced motion it waits to be played");
    const parts = [
      page.getByText("Live, exact examples"),
      page.locator(name === "phone" ? ".glossary" : ".switch-list").getByText(/^Fakes are/),
      page.getByRole("application", { name: "Board" }),
      ...["space", "fakes", "trees", "brown", "forever"].map((what) => switchOf(page, what)),
      ...["Documented", "2.93", "DOS"].map((name) => page.getByRole("radio", { name })),
      page.getByRole("textbox", { name: "Seed" }),
      ...["Play", "Reset", "Edit", "Share"].map((name) =>
        page.getByRole("button", { name, exact: true }),
      ),
      ...["Gallery", "Manual"].map((name) => page.getByRole("link", { name })),
    ];
    const { width, height } = page.viewportSize();
    for (const part of parts) {
      const box = await part.boundingBox();
      assert.ok(box.x + box.width <= width && box.y + box.height <= height, String(part));
    }
    assert.equal(await page.getByRole("tab").count(), 0);
    assert.equal(await page.getByRole("button", { name: "Brush" }).count(), 0);
  });
}

test("a drag lights fires, and Reset puts them out but keeps the switches", async (t) => {
  const page = await openPlayground(t, STILL);
  const start = await observe(page);
  await seek(page, 10);
  await dragCells(page, [40, 8], [43, 8]);
  assert.match(await thingAt(page, 42, 8), /^fire/);
  await dragCells(page, [19, 13], [21, 13]);
  assert.match(await thingAt(page, 20, 13), /^player/);
  await switchOf(page, "trees").uncheck();
  await reload(page);

  await press(page, "Reset");
  assert.deepEqual((await observe(page)).counts, start.counts);
  assert.ok(!(await switchOf(page, "trees").isChecked()));
  await press(page, "Reroll");
  await seek(page, 200);
  assert.equal(await countOf(page, "tree"), start.counts.tree);
  await press(page, "Edit");
  await press(page, "Open");
  await page.getByText("Nothing yet.").waitFor();
});

test("a switch that is saved as it is flipped outlasts a reload and Reset", async (t) => {
  const page = await openPlayground(t, STILL);
  await seek(page, 10);
  // Saving has rested, so the next change is saved at once.
  await page.waitForTimeout(1000);
  await switchOf(page, "trees").uncheck();
  await reload(page);
  await press(page, "Reset");
  assert.ok(!(await switchOf(page, "trees").isChecked()));
});

test("a link opens the same way, with its own toggles, and Edit is remembered", async (t) => {
  const scene = `${GLADE}toggles fire-burns-brown\n`;
  const path = new URL(tickscope(["link", "-"], scene).trim(), "https://wiki.example").hash;
  const page = await openPlayground(t, { ...STILL, path });
  await page.getByRole("heading", { name: "A glade" }).waitFor();
  assert.equal(await page.getByRole("switch").count(), 1);
  await press(page, "Edit");
  await reload(page);
  await page.getByRole("tab", { name: "Paint" }).waitFor();
  assert.equal(await sceneText(page), scene);
  await press(page, "Done");
  await reload(page);
  assert.equal(await page.getByRole("tab").count(), 0);
});
