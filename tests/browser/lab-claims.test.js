// The Claims tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, tickscope } from "./support/harness.js";
import { FUSE, openTool, press, restsAt, shows } from "./support/lab.js";
import { clickCell, sceneText } from "./support/playground.js";

const CLAIMS = "expect 4 count tree 0\nexpect 2 count tree 9\n";

test("claims show as met or failed, with a jump, and are checked after each change", async (t) => {
  const page = await openTool(t, FUSE + CLAIMS, 0, ["Claims"]);
  await shows(page, "1 claim met, 1 failed.");
  await shows(page, "failed: found 2");
  await assertAccessible(page);
  await page.evaluate(() => playground.edit((session) => session.set("fire-burns-trees", "off")));
  await shows(page, "0 claims met, 2 failed.");
  await press(page, "Tick 2");
  await restsAt(page, 2);
  await press(page, "Remove count tree 9");
  await shows(page, "0 claims met, 1 failed.");
});

test("a claim is added from the present state, and the command agrees", async (t) => {
  const page = await openTool(t, FUSE, 3, ["Claims"]);
  await clickCell(page, 1, 0);
  await press(page, "cell 1 0 fire");
  await page.getByRole("textbox", { name: "Claim" }).fill("count tree at-most 1");
  await press(page, "Add");
  await shows(page, "2 claims met.");
  const text = await sceneText(page);
  assert.match(text, /expect 3 cell 1 0 fire\nexpect 3 count tree at-most 1\n$/);
  assert.match(tickscope(["check", "-"], text), /2 claims met/);
});

test("a wrong claim is refused with its cause, and stays to be corrected", async (t) => {
  const page = await openTool(t, FUSE, 0, ["Claims"]);
  const input = page.getByRole("textbox", { name: "Claim" });
  for (const [claim, cause] of [
    ["count tre 1", 'did you mean "tree"'],
    ["cell 50 0 tree", "outside the board"],
  ]) {
    await input.fill(claim);
    await press(page, "Add");
    await page.getByRole("alert").getByText(cause).waitFor();
    assert.equal(await input.inputValue(), claim);
  }
  assert.equal(await sceneText(page), FUSE);
});

test("a claim far ahead leaves the page in use while it is checked", async (t) => {
  const page = await openTool(t, `${FUSE + CLAIMS}expect 99999999 count tree 0`, 0, ["Claims"]);
  await press(page, "Tick 4");
  await restsAt(page, 4);
  await shows(page, "Checking…");
});

test("a claim that is added twice is one, and a bound in other words is told its spelling", async (t) => {
  const page = await openTool(t, FUSE, 3, ["Claims"]);
  const add = async (words) => {
    await page.getByRole("textbox", { name: "Claim" }).fill(words);
    await press(page, "Add");
  };
  await add("count tree at-most 3");
  await add("Count  Tree at-most 3");
  for (const words of ["count tree at most 3", "counter health > 3"]) {
    await add(words);
    await page.getByRole("alert").getByText("at-least or at-most").waitFor();
  }
  await shows(page, "1 claim met.");
  assert.equal(await sceneText(page), `${FUSE}expect 3 count tree at-most 3\n`);
});

test("a switch that is flipped at a claim's own tick is said to act from the next", async (t) => {
  const page = await openTool(t, `${FUSE}expect 4 count tree 0\n`, 4, ["Claims"]);
  await page.evaluate(() => playground.set("fire-burns-trees", "off", { isFromStart: false }));
  await shows(page, '"Fire burns trees" is changed here, so it acts from tick 5.');
});
