// Every tool of the lab, in each of the games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, tickscope } from "./support/harness.js";
import {
  FUSE,
  oddsEnded,
  openTool,
  overlaidPixels,
  press,
  restsAt,
  runOdds,
  shows,
} from "./support/lab.js";
import { clickCell, observe, openTab, sceneText, seek } from "./support/playground.js";

/** What is in `cell` at the start is gone by the end, unless `rule` has another value. */
const CASES = {
  MegaZeux: {
    scene: `${FUSE}put 6 0 fire`,
    cell: [0, 0],
    element: "Tree",
    cause: "so this Tree caught",
    rule: ["Fire spreads (in 256)", "0"],
  },
  ZZT: {
    scene: "game zzt\nsize 12 3\nput 0 0 player\nput 4 1 bomb p1 4 cycle 1\nput 8 1 gem",
    cell: [8, 1],
    element: "Gem",
    cause: "The blast of the Bomb",
    rule: ["Bomb's reach", "4"],
  },
  Spelunky: {
    scene: `game spelunky
legend # block
legend b fish-bone
legend s snake
board
.b...
.....
.....
#s#.@
#####
end`,
    cell: [1, 3],
    element: "Snake",
    cause: "A fast Fish Bone strikes this Snake",
    rule: ["Bone's hitting speed", "12"],
  },
};

for (const [game, { scene, cell, element, cause, rule }] of Object.entries(CASES)) {
  test(`in ${game}, an event is found, explained, claimed, compared and counted`, async (t) => {
    const name = element.toLowerCase();
    const page = await openTool(t, scene, 0, ["Why", "Run until"]);
    await clickCell(page, ...cell);
    await page.getByLabel("Element", { exact: true }).selectOption(element);
    await press(page, "Skip ahead");
    await shows(page, `The last ${element} is gone.`);
    await page.waitForFunction(() => !playground.playback.seeking);
    const { tick, counts } = await observe(page);
    assert.ok(tick > 0 && !counts[name]);
    await page.locator(".marks [data-mark=event]").waitFor({ state: "attached" });
    for (const view of ["This tick", "History"]) {
      await page.getByRole("radio", { name: view }).check();
      await shows(page, view === "History" ? cause : /Sound \d+ play/);
    }
    await assertAccessible(page);

    await openTab(page, "Claims");
    await page.getByRole("textbox", { name: "Claim" }).fill(`count ${name} 0`);
    await press(page, "Add");
    await shows(page, "1 claim met.");

    await openTab(page, "Odds");
    await runOdds(page, 30, tick);
    await oddsEnded(page);
    await page.getByLabel("Show").selectOption(element);
    const options = ["--seeds", "30", "--ticks", String(tick), "--json"];
    const odds = JSON.parse(tickscope(["odds", "-", ...options], await sceneText(page)));
    const { runs } = odds.counts[name].histogram[0];
    await page.getByRole("button", { name: new RegExp(`^0: ${runs} runs`) }).waitFor();

    await openTab(page, "What if");
    const [label, value] = rule;
    const changed = page.getByLabel("Change", { exact: true }).getByRole("option", { name: label });
    await page
      .getByLabel("Change", { exact: true })
      .selectOption(await changed.getAttribute("value"));
    await page.getByRole("spinbutton", { name: "To", exact: true }).fill(value);
    await press(page, "Compare");
    await seek(page, tick);
    assert.ok((await overlaidPixels(page))[1] > 0);

    await page.getByRole("slider", { name: label }).fill(value);
    await restsAt(page, tick);
    assert.ok((await observe(page)).counts[name] > 0);
    await shows(page, /^None by tick/);
    await openTab(page, "Claims");
    await shows(page, "0 claims met, 1 failed.");
  });
}
