// Playing and editing ZZT and Spelunky.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE } from "./support/harness.js";
import {
  assertReplaysNatively,
  cellPoint,
  clickCell,
  dragCells,
  fakeDisplay,
  GLADE,
  observe,
  openPlayground,
  openScene,
  openTab,
  picture,
  press,
  reachTick,
  sceneText,
  seek,
  textBox,
  textIn,
  thingAt,
} from "./support/playground.js";

const SHOP = `game zzt
set ammo 5
set torches 2
set dark on
legend o object script shop
legend b bomb
board
........
.o@...b.
........
end
script shop
@Shop
#end
:touch
$Welcome <b>in</b>
What will it be?
!gems;Some gems
!ammo;Some ammo
#end
:gems
#give gems 3
#end
:ammo
#give ammo 20
Here you are.
end
`;

const counters = (page) => page.locator(".counters").textContent();

test("each game's blank board has its own palette, and a player only if asked", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  for (const [game, element] of [
    ["ZZT", "Lion"],
    ["Spelunky Classic", "Fish Bone"],
  ]) {
    await press(page, "New");
    await page.getByRole("switch", { name: "With a player" }).uncheck();
    await press(page, game);
    await page.getByRole("img", { name: `in ${game}` }).waitFor();
    await press(page, element);
    assert.equal((await observe(page)).player, null);
  }
});

test("ZZT's player shoots, lights a torch and pauses, with the counters in view", async (t) => {
  const page = await openPlayground(t, { scene: SHOP, init: fakeDisplay });
  await page.keyboard.press("Shift+ArrowRight");
  assert.equal((await observe(page)).counts.bullet, 1);
  const dark = await picture(page);
  await page.keyboard.press("t");
  assert.notEqual(await picture(page), dark);
  await page.keyboard.press("p");
  assert.match(await counters(page), /Ammo4Torches1.*Paused/);
  await assertReplaysNatively(page);
});

test("a ZZT window stops time, and its choice becomes part of the scene", async (t) => {
  const page = await openPlayground(t, { scene: SHOP });
  await press(page, "Play");
  await page.keyboard.press("ArrowLeft");
  const window = page.getByRole("dialog", { name: "Shop" });
  await window.getByText("Welcome <b>in</b>").waitFor();
  const { tick } = await observe(page);
  await assertAccessible(page);
  assert.equal((await observe(page)).tick, tick);

  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.locator(".message", { hasText: "Here you are." }).waitFor();
  await reachTick(page, tick + 3);
  await press(page, "Pause");
  assert.equal((await observe(page)).player.ammo, 25);
  assert.match(await sceneText(page), new RegExp(`^choice ${tick + 1} `, "m"));
  await assertReplaysNatively(page);

  await press(page, "Reset");
  await press(page, "Play");
  await reachTick(page, tick + 3);
  assert.equal((await observe(page)).player.ammo, 25);
});

test("Escape closes a ZZT window without a choice", async (t) => {
  const page = await openPlayground(t, { scene: SHOP });
  await press(page, "Play");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("dialog", { name: "Shop" }).waitFor();
  const { tick } = await observe(page);
  await page.keyboard.press("Escape");
  await reachTick(page, tick + 3);
  const { ammo, gems } = (await observe(page)).player;
  assert.deepEqual({ ammo, gems }, { ammo: 5, gems: 0 });
});

for (const tick of [0, 4]) {
  test(`a stat's fields and an object's script can be edited at tick ${tick}`, async (t) => {
    const page = await openPlayground(t, { scene: SHOP });
    await seek(page, tick);
    await press(page, "Select");
    const facts = () => page.locator(".facts", { hasText: "Stat slot" }).innerText();
    await clickCell(page, 1, 1);
    const slot = /slot\s+\d+/i.exec(await facts())[0];
    await page.getByRole("button", { name: /^Choose: / }).click();
    await press(page, "65");
    assert.match(await thingAt(page, 1, 1), /^object .*p1 65/);

    const script = textBox(page, "Script");
    assert.match(await textIn(script), /^@Shop\n#end/);
    await script.fill("#give score 7\n#end");
    await press(page, "Apply script");
    assert.ok((await facts()).includes(slot));
    await press(page, "Reset");
    await seek(page, 6);
    assert.equal((await observe(page)).player.score, 7);
    await assertReplaysNatively(page);
  });
}

test("an object that was picked up still paints after its script is edited", async (t) => {
  const page = await openPlayground(t, { scene: SHOP });
  for (const text of ["#end", "#give gems 1\n#end"]) {
    await press(page, "Eyedropper");
    await clickCell(page, 1, 1);
    await press(page, "Select");
    await clickCell(page, 1, 1);
    await textBox(page, "Script").fill(text);
  }
  await press(page, "Brush");
  await clickCell(page, 4, 0);
  await seek(page, 6);
  assert.equal((await observe(page)).player.gems, 2);
});

test("a Scroll's text and a Snake's fields can be edited", async (t) => {
  const page = await openPlayground(t, { scene: "game megazeux\nsize 4 1\nput 1 0 scroll\n" });
  await openTab(page, "Inspect");
  await clickCell(page, 1, 0);
  await textBox(page, "Script").fill("Mind the lava");
  await press(page, "Apply script");
  assert.match(await sceneText(page), /^Mind the lava$/m);

  await openScene(page, `${CAVE}put 8 6 snake\n`);
  await clickCell(page, 8, 6);
  await page.getByRole("tabpanel").getByRole("radio", { name: "Left" }).check();
  await page.getByRole("tabpanel").getByRole("radio", { name: "Right" }).check();
  assert.match(await sceneText(page), /^put 8 6 snake .*facing right/m);
});

/** Wider than the game's view, so that the camera has somewhere to go. */
const CAVE = `game spelunky
size 60 10
rect 0 7 60 3 block
put 3 6 player
put 3 6 fish-bone
`;

async function holdUntil(page, key, condition) {
  await page.keyboard.down(key);
  await page.waitForFunction(condition);
  await page.keyboard.up(key);
}

test("Spelunky's player lifts the bone and walks, and the camera follows", async (t) => {
  const page = await openPlayground(t, { scene: CAVE });
  await press(page, "Play");
  await page.keyboard.down("ArrowDown");
  await page.waitForFunction(() => playground.playback.state.counters.state === "ducking");
  await page.keyboard.press("x");
  await page.locator(".counters dd", { hasText: "Fish Bone" }).locator("canvas").waitFor();
  await page.keyboard.up("ArrowDown");

  const start = await cellPoint(page, 0, 0);
  await holdUntil(page, "ArrowRight", () => playground.playback.state.camera.x > 100);
  await press(page, "Pause");
  assert.ok((await cellPoint(page, 0, 0)).x < start.x);
  await assertReplaysNatively(page);
});

test("a loose thing is placed once for a stroke, and the selection follows it", async (t) => {
  const page = await openPlayground(t, { scene: CAVE });
  await openTab(page, "Paint");
  await press(page, "Rock");
  await dragCells(page, [8, 1], [11, 1]);
  assert.equal((await observe(page)).counts.rock, 1);

  await press(page, "Select");
  await clickCell(page, 8, 1);
  await page.getByRole("tabpanel").getByRole("heading", { name: "Rock" }).waitFor();
  const outline = page.locator(".outline.selected");
  const before = await outline.boundingBox();
  await seek(page, 12);
  assert.ok((await outline.boundingBox()).y > before.y);
});

test("an overlay changes the picture and not the hash", async (t) => {
  const page = await openPlayground(t, { scene: CAVE });
  await seek(page, 5);
  const [state, plain] = [await observe(page), await picture(page)];
  await openTab(page, "Settings");
  await page.getByRole("switch", { name: "Hit boxes" }).check();
  assert.notEqual(await picture(page), plain);
  assert.equal((await observe(page)).hash, state.hash);
});

test("two fingers hold two of Spelunky's buttons at once", async (t) => {
  const page = await openPlayground(t, { scene: CAVE, ...PHONE });
  const touchPoints = [];
  await page.locator(".touch").scrollIntoViewIfNeeded();
  for (const [id, key] of ["right", "jump"].entries()) {
    const { x, y } = await page.locator(`[data-key=${key}]`).boundingBox();
    touchPoints.push({ id, x: x + 10, y: y + 10 });
  }
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await reachTick(page, 6);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.match(await sceneText(page), /^input \d+ right jump$/m);
  assert.ok(!(await page.evaluate(() => playground.playback.keys.isAnyHeld)));
});

test("a blank Spelunky room gives the player ground to stand on", async (t) => {
  const page = await openPlayground(t, { scene: CAVE });
  await press(page, "New");
  await press(page, "Spelunky Classic");
  await seek(page, 100);
  assert.equal((await observe(page)).player.state, "standing");
});
