// Keyboards other than the tests' own: events are sent as those browsers send them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeDisplay, observe, openPlayground } from "./support/playground.js";

async function board(t, scene) {
  const page = await openPlayground(t, { scene, init: fakeDisplay, editing: false });
  const element = page.getByRole("application", { name: "Board" });
  await element.focus();
  return {
    page,
    send: (type, key, code, more) => element.dispatchEvent(type, { key, code, ...more }),
    held: () =>
      page.evaluate(() => [playground.playback.keys.take(), playground.playback.keys.take()][1]),
  };
}

test("a letter works where the hint names it, on AZERTY, QWERTZ and Russian keyboards", async (t) => {
  const { send, held } = await board(t, "game spelunky\nsize 9 4\nput 1 3 player\n");
  for (const [key, code] of [
    ["z", "KeyW"],
    ["Z", "KeyY"],
    ["я", "KeyZ"],
  ]) {
    await send("keydown", key, code);
    assert.deepEqual(await held(), ["jump"], code);
    await send("keyup", key, code);
    assert.deepEqual(await held(), [], code);
  }
});

test("a key whose release macOS swallowed is let go with Meta", async (t) => {
  const { send, held } = await board(t, "game megazeux\nsize 30 1\nput 0 0 player\n");
  await send("keydown", "ArrowRight", "ArrowRight");
  await send("keydown", "Meta", "MetaLeft", { metaKey: true });
  assert.deepEqual(await held(), ["right"]);
  await send("keyup", "Meta", "MetaLeft");
  assert.deepEqual(await held(), []);
});

test("the keypad walks in MegaZeux, with Num Lock on or off", async (t) => {
  const { page, send } = await board(t, "game megazeux\nsize 30 1\nput 15 0 player\n");
  for (const [key, code, way] of [
    ["6", "Numpad6", 1],
    ["ArrowLeft", "Numpad4", -1],
  ]) {
    const before = (await observe(page)).player.x;
    await send("keydown", key, code);
    await send("keyup", key, code);
    await page.evaluate(() => runFrames(100, 0.5));
    assert.equal((await observe(page)).player.x - before, way, code);
  }
});
