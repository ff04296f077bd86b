// The player on the page: a recording is safe from whoever only watches it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/harness.js";
import { openPlayground, reachTick, sceneText } from "./support/playground.js";

const RECORDING = "game zzt\nsize 30 3\nput 0 1 player\ninput 2 right\ninput 9000 none\n";

const isPlaying = (page) => page.evaluate(() => playground.playback.isPlaying);

for (const [name, options, act] of [
  ["Space", {}, (page) => page.getByRole("application").press("Space")],
  ["the Pause of the touch buttons", PHONE, (page) => page.locator("[data-key=p]").tap()],
]) {
  test(`over a recording, ${name} plays and pauses`, async (t) => {
    const page = await openPlayground(t, { scene: RECORDING, ...options });
    await act(page);
    await reachTick(page, 3);
    await act(page);
    assert.equal(await isPlaying(page), false);
    assert.equal(await sceneText(page), RECORDING);
  });
}

test("in forced colours the scrubber is the browser's own", async (t) => {
  const page = await openPlayground(t, { scene: RECORDING, forcedColors: "active" });
  const scrubber = page.getByRole("slider", { name: "Tick" });
  assert.equal(await scrubber.evaluate((own) => getComputedStyle(own).appearance), "auto");
});
