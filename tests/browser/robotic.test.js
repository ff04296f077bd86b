// Robotic on a page: its keys, its windows and its pace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, observe as observeEmbed, openHost, press } from "./support/embed.js";
import {
  assertReplaysNatively,
  fakeDisplay,
  observe,
  openPlayground,
  openScene,
  sceneText,
} from "./support/playground.js";

const clerk = (program) => `game megazeux
size 30 9
put 0 0 player
put 4 1 robot script clerk
script clerk
${program}
end script
`;

const INTERVIEW = `input string "Your name?"
set "$name" to "input"
ask "Is &$name& right?"
end
: "yes"
set "mzx_speed" to 2`;

test("a reader presses a script's key, types and answers, and the scene replays", async (t) => {
  const page = await openPlayground(t, { scene: clerk("end"), init: fakeDisplay, editing: false });
  // The keys that are listened for follow the script.
  await openScene(page, clerk(`end\n: "keyQ"\n${INTERVIEW}`));
  await page.getByRole("application", { name: "Board" }).focus();
  await page.keyboard.press("q");
  await page.evaluate(() => runFrames(100, 0.2));
  await page.getByRole("textbox", { name: "Your name?" }).waitFor();
  await page.keyboard.type("Q = é");
  await page.keyboard.press("Enter");
  await page.getByText("Is Q = é right?").waitFor();
  await page.getByRole("button", { name: "Yes" }).click();

  assert.deepEqual((await observe(page)).strings, { $name: "Q = é" });
  assert.match(await sceneText(page), /^reply \d+ "Q \\x3d é"$/m);
  await assertReplaysNatively(page);

  const before = (await observe(page)).tick;
  await page.evaluate(() => {
    playground.playback.play();
    runFrames(100, 1);
  });
  const ticks = (await observe(page)).tick - before;
  assert.ok(ticks >= 60 && ticks <= 64, `${ticks} ticks in a second at speed 2`);
});

test("an embed runs a program, and keeps what was typed however its window closes", async (t) => {
  const { page } = await openHost(t, element(clerk(INTERVIEW)));
  const embed = page.locator("tick-scope");
  await press(embed, "Step");
  await embed.getByRole("textbox", { name: "Your name?" }).fill("Ann");
  await press(embed, "Close");
  await press(embed, "No");
  await embed.getByRole("dialog").waitFor({ state: "hidden" });
  assert.deepEqual((await observeEmbed(embed)).strings, { $name: "Ann" });
});
