import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newPage, PHONE, root, serve } from "./support/harness.js";

const read = (path) => readFileSync(join(root, path), "utf8");

test("the README shows the example as it is", () => {
  assert.ok(read("README.md").includes(`\`\`\`html\n${read("examples/canvas.html")}\`\`\`\n`));
});

test("the example draws, lights the cell that is clicked, and heeds both toggles", async (t) => {
  const page = await newPage(t, PHONE);
  // The test takes the example's timer, and so decides when each tick runs.
  await page.addInitScript(() => {
    window.setInterval = (frame) => Object.assign(window, { frame });
  });
  await page.goto(`${await serve(".")}examples/canvas.html`);
  await page.waitForFunction(() => window.frame);

  /** Runs ticks, then gives the cells that hold red, and how many others hold green. */
  const run = (ticks) =>
    page.evaluate((count) => {
      for (let tick = 0; tick < count; tick++) window.frame();
      const { width, height } = document.querySelector("canvas");
      const context = document.querySelector("canvas").getContext("2d");
      const { data } = context.getImageData(0, 0, width, height);
      const [fires, trees] = [new Set(), new Set()];
      for (let pixel = 0; pixel < width * height; pixel++) {
        const [red, green, blue] = data.subarray(pixel * 4);
        const cell = `${Math.floor((pixel % width) / 8)} ${Math.floor(pixel / width / 14)}`;
        if (red > blue) fires.add(cell);
        else if (green > blue) trees.add(cell);
      }
      return { fires: [...fires], trees: trees.size };
    }, ticks);

  const forest = await run(1);
  assert.deepEqual(forest, { fires: [], trees: 420 });

  await page.getByLabel("Fire burns trees").uncheck();
  await page.getByLabel("Fire burns forever").check();
  const { width, height } = await page.locator("canvas").boundingBox();
  const position = { x: (30.5 / 40) * width, y: (7.5 / 15) * height };
  await page.locator("canvas").click({ position });
  const spared = await run(500);
  assert.ok(spared.fires.includes("30 7") && spared.trees >= forest.trees - 1);

  await page.getByLabel("Fire burns trees").check();
  const burning = await run(500);
  assert.ok(burning.trees < forest.trees / 2 && burning.fires.length > 100);

  await page.getByLabel("Fire burns forever").uncheck();
  assert.ok((await run(1500)).fires.length < burning.fires.length / 2);
});
