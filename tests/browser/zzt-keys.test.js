// ZZT reads keystrokes, as a PC repeats them. The page's clock is the test's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeDisplay, observe, openPlayground } from "./support/playground.js";

const CORRIDOR = "game zzt\nsize 30 1\nput 0 0 player\n";

test("a short press is one step, a held key repeats, and the keypad walks", async (t) => {
  const page = await openPlayground(t, { scene: CORRIDOR, init: fakeDisplay, editing: false });
  await page.getByRole("application", { name: "Board" }).focus();
  async function stepsOf(key, seconds) {
    const before = (await observe(page)).player.x;
    await page.keyboard.down(key);
    await page.evaluate((seconds) => runFrames(100, seconds), seconds);
    await page.keyboard.up(key);
    await page.evaluate(() => runFrames(100, 0.33));
    return (await observe(page)).player.x - before;
  }
  for (let press = 0; press < 6; press++) assert.equal(await stepsOf("ArrowRight", 0.14), 1);
  assert.equal(await stepsOf("Numpad4", 0.14), -1);
  assert.ok([7, 8].includes(await stepsOf("ArrowRight", 1)));
});
