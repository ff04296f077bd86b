// The transport, the toggles and the keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/harness.js";
import {
  assertReplaysNatively,
  editAt,
  fakeDisplay,
  GLADE,
  observe,
  openPlayground,
  press,
  sceneText,
  seek,
  thingAt,
} from "./support/playground.js";

const tickOf = async (page) => (await observe(page)).tick;

test("wasm and native give the same hash", async (t) => {
  const page = await openPlayground(t, { reducedMotion: "reduce" });
  await seek(page, 300);
  assert.equal((await observe(page)).tick, 300);
  await assertReplaysNatively(page);
});

test("each toggle, and each version of Fire, changes the outcome in mid-run", async (t) => {
  const scene = `game megazeux
legend T tree
legend , carpet
legend H normal color brown
legend ^ fire
board
TTTTTT,,,,,,
TTT^^^^^^,,,
HHH^^^^^^...
HHHHHH......
end
`;
  const page = await openPlayground(t);
  await editAt(page, "This moment");
  const outcomeAfter = async (change) => {
    await page.evaluate((text) => playground.playback.open(text, 2), scene);
    await change();
    await seek(page, 60);
    return (await observe(page)).hash;
  };
  const outcomes = [await outcomeAfter(() => {})];
  for (const what of ["space", "fakes", "trees", "brown", "forever"]) {
    const toggle = page.getByRole("switch", { name: `Fire burns ${what}` });
    outcomes.push(await outcomeAfter(() => toggle.click()));
    assert.match(await sceneText(page), new RegExp(`^at 2 set fire-burns-${what} o`, "m"));
  }
  outcomes.push(await outcomeAfter(() => page.getByRole("radio", { name: "Documented" }).click()));
  assert.equal(new Set(outcomes).size, outcomes.length);
});

test("a toggle switched in mid-run outlasts Reset, unless it has been undone", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await editAt(page, "This moment");
  await seek(page, 20);
  await page.getByRole("switch", { name: "Fire burns trees" }).uncheck();
  await page.getByRole("switch", { name: "Fire burns space" }).check();
  await press(page, "Undo");
  for (const way of ["Run from the start like this", "Reset"]) {
    await press(page, way);
    assert.equal(await tickOf(page), 0);
    assert.doesNotMatch(await sceneText(page), /fire-burns-space/);
    await seek(page, 300);
    assert.equal((await observe(page)).counts.tree, 15);
    await press(page, "Undo");
  }
});

test("a toggle changes the start by default, and a paused board stays at its tick", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await seek(page, 300);
  await page.getByRole("switch", { name: "Fire burns trees" }).uncheck();
  const { tick, counts } = await observe(page);
  assert.deepEqual([tick, counts.tree], [300, 15]);
});

test("step, step back, the scrubber and reset return to the same states", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const states = [await observe(page)];
  for (let step = 0; step < 3; step++) {
    await press(page, "Step");
    states.push(await observe(page));
  }
  assert.deepEqual(
    states.map(({ tick }) => tick),
    [0, 1, 2, 3],
  );
  await press(page, "Step back");
  assert.deepEqual(await observe(page), states[2]);
  await page.getByRole("slider", { name: "Tick" }).fill("1");
  assert.deepEqual(await observe(page), states[1]);
  await page.keyboard.press(".");
  assert.deepEqual(await observe(page), states[2]);
  await press(page, "Reset");
  assert.deepEqual(await observe(page), states[0]);
  await press(page, "Tick 0");
  await page.keyboard.type("3\n");
  assert.deepEqual(await observe(page), states[3]);
});

test("it ticks at the game's rate on any display, and does not catch up after a gap", async (t) => {
  const page = await openPlayground(t, { scene: GLADE, init: fakeDisplay });
  const seconds = (hertz, duration) =>
    page.evaluate(
      ([hertz, duration]) => {
        const { playback } = playground;
        playback.play();
        runFrames(hertz, 1 / hertz);
        const before = playback.state.tick;
        runFrames(hertz, duration);
        return (playback.state.tick - before) / playback.game.ticks_per_second;
      },
      [hertz, duration],
    );
  for (const hertz of [30, 60, 144]) assert.ok(Math.abs((await seconds(hertz, 5)) - 5) < 0.1);
  assert.ok((await seconds(1 / 64, 64)) < 0.5);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  assert.ok(Math.abs((await seconds(60, 2)) - 8) < 0.1);
});

test("a tap between two ticks counts, and a key is let go when the focus leaves", async (t) => {
  const page = await openPlayground(t, { scene: GLADE, init: fakeDisplay });
  await page.getByRole("application", { name: "Board" }).focus();
  await page.keyboard.press("k");
  await page.keyboard.press("ArrowRight");
  await page.evaluate(() => runFrames(60, 1));
  assert.match(await thingAt(page, 8, 2), /^player/);

  await page.keyboard.down("ArrowLeft");
  await page.getByRole("textbox", { name: "Seed" }).focus();
  await page.evaluate(() => runFrames(60, 1));
  assert.match(await thingAt(page, 7, 2), /^player/);
});

test("the player walks into fire, with health and the message in view", async (t) => {
  const scene = "game megazeux\nset fire-burns-forever on\nlegend ^ fire\nboard\n@^\nend\n";
  const page = await openPlayground(t, { scene });
  // The mouse leaves the arrow keys to the game.
  await page.getByRole("radio", { name: "Documented" }).click();
  await page.keyboard.press("ArrowRight");
  await seek(page, 4);
  await page.locator(".message", { hasText: "Ough!" }).waitFor();
  const { player } = await observe(page);
  assert.ok(player.health < 100);
  assert.match(await page.locator(".counters").textContent(), new RegExp(`Health${player.health}`));
});

test("typing in a field moves no player and runs no shortcut", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const seed = page.getByRole("textbox", { name: "Seed" });
  await seed.fill("");
  await seed.pressSequentially("12");
  await seed.press("ArrowLeft");
  await seed.press("3");
  await seed.press("Enter");
  assert.equal(await sceneText(page), GLADE.replace("seed 7", "seed 132"));
});

test("reroll goes back to tick 0 with another seed, and a wrong seed is refused", async (t) => {
  const page = await openPlayground(t, { scene: GLADE.replace("seed 7", "seed 7000000") });
  await seek(page, 10);
  await press(page, "Reroll");
  const field = page.getByRole("textbox", { name: "Seed" });
  const seed = await field.inputValue();
  assert.notEqual(seed, "7000000");
  assert.equal(await tickOf(page), 0);

  await field.fill("many");
  await field.press("Enter");
  await page.getByRole("alert").filter({ hasText: "many" }).waitFor();
  assert.equal(await field.inputValue(), seed);
});

test("sound is off until it is switched on", async (t) => {
  const init = () => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  };
  const scene = "game megazeux\nlegend g gem\nboard\n@g.g\nend\ninput 1 right\n";
  const page = await openPlayground(t, { scene, init });
  await press(page, "Step");
  assert.equal((await observe(page)).counts.gem, 1);
  assert.equal(await page.evaluate(() => tones), 0);
  await press(page, "Reset");
  await press(page, "Sound");
  await press(page, "Step");
  assert.equal(await page.evaluate(() => tones), 1);
});

test("a changed rule number is marked as not the game's", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const mark = page.getByText("Not the game's rules");
  assert.ok(await mark.isHidden());
  await page.evaluate(() => {
    const { field } = playground.playback.game.settings.find(({ group }) => group === "rule");
    playground.edit((session) => session.set(field.name, String(field.kind.of[1])));
  });
  assert.ok(await mark.isVisible());
});

test("on a touch screen, buttons move the player", async (t) => {
  const page = await openPlayground(t, { scene: GLADE, init: fakeDisplay, ...PHONE });
  await page.getByRole("group", { name: "Player's keys" }).locator("[data-key=up]").tap();
  assert.match(await sceneText(page), /^input 1 up$/m);
  assert.match(await thingAt(page, 7, 1), /^player/);
});
