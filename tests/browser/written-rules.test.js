// The tutorial's way from Fire to a changed rule, and that rule's link, odds and GIF.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, tickscope } from "./support/harness.js";
import { oddsEnded, runOdds, shows } from "./support/lab.js";
import {
  observe,
  openPlayground,
  openTab,
  press,
  publishedHere,
  sceneText,
  seek,
  started,
  textBox,
  waitForText,
} from "./support/playground.js";

/** Its trees touch the Fire only at their corners. */
const ORCHARD = `game megazeux
set fire-burns-forever on
legend ^ fire
legend T tree
board
T.T.T
.^.T.
T.T.T
end
`;

test("on a phone, the first page's button brings the Bomb's rules into sight", async (t) => {
  const page = await openPlayground(t, { path: "?scene=bomb-blast", editing: false, ...PHONE });
  await press(page, "Change Bomb's rules");
  await page.locator(".cm-activeLine", { hasText: "ZZT's Bomb" }).waitFor();
  const { y, height } = await page.locator(".scene-text .text-box").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
});

test("a rule that is changed by one word reaches the link, the odds and the GIF", async (t) => {
  const page = await openPlayground(t, { scene: ORCHARD, editing: false, init: publishedHere });
  await press(page, "Change Fire's rules");
  await waitForText(page, "turn each tree in sides");
  await press(page, "Pause");
  const written = await sceneText(page);
  await textBox(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(written.replace("each tree in sides", "each tree in around"));
  await waitForText(page, "turn each tree in around");
  await seek(page, 200);
  const [text, seen] = [await sceneText(page), await observe(page)];
  assert.ok((seen.counts.tree ?? 0) < 7);

  const link = await page.evaluate(() => playground.link());
  const reader = await page.context().newPage();
  await reader.goto(link);
  await started(reader);
  await reader.waitForFunction(() => playground.playback.state.tick === 200);
  assert.deepEqual(await observe(reader), seen);
  await reader.getByText("Not the game's rules:").waitFor();
  await reader.close();

  const odds = tickscope(["odds", "-", "--seeds", "50", "--ticks", "30", "--json"], text);
  const [low, high] = JSON.parse(odds).counts.tree.ci95.map((end) => end.toFixed(2));
  assert.ok(high < 7);
  await openTab(page, "Odds");
  await runOdds(page, 50, 30);
  await oddsEnded(page);
  await page.getByLabel("Show").selectOption("Tree");
  await shows(page, `with 95% confidence from ${low} to ${high}.`);

  await press(page, "Share");
  await page.getByRole("dialog").getByRole("radio", { name: "GIF", exact: true }).check();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Download.*gif$/ }).click();
  const folder = mkdtempSync(join(tmpdir(), "tickscope-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const line = tickscope(["render", link, "-o", join(folder, "own.gif")]);
  assert.match(line, /written rules for Fire/);
  assert.ok(
    readFileSync(await (await download).path()).equals(readFileSync(join(folder, "own.gif"))),
  );
});
