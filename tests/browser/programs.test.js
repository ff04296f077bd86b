// Programs in the playground: the inspector, stepping, Run until, Why, and the editor's help.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/harness.js";
import {
  clickCell,
  openPlayground,
  openScene,
  openTab,
  picture,
  press,
  seek,
  textBox,
} from "./support/playground.js";

const MINT = `game zzt
script mint
@mint
#give gems 1
#give gems 2
#put s boulder
#idle
:again
#give gems 4
/e
#again
end
size 12 3
put 0 0 player
put 2 0 object script mint cycle 1
`;

const sees = (page, text) => page.getByText(text, { exact: true }).waitFor();
const marks = (page, line) => textBox(page, "Script").locator(".cm-marked", { hasText: line });

function counts(page, name, value) {
  const row = `//dl[@aria-label="Counters"]/dt[.="${name}"]/following-sibling::dd[1][.="${value}"]`;
  return page.locator(row).waitFor();
}

async function runUntil(page, event, fields) {
  await openTab(page, "Why");
  await page.getByRole("radio", { name: "Run until" }).check();
  await page.getByLabel("Pause when").selectOption({ label: event });
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await press(page, "Skip ahead");
}

test("a ZZT object", async (t) => {
  const page = await openPlayground(t, { scene: MINT });

  await t.test("runs a command at a time, and the board shows each", async () => {
    await openTab(page, "Inspect");
    await press(page, "mint");
    await sees(page, "Line 1 runs next.");
    const start = await picture(page);
    for (const line of [2, 3, 4]) {
      await press(page, "Run a command");
      await sees(page, `Within tick 1. Line ${line} runs next.`);
    }
    await marks(page, "#put s boulder").waitFor();
    await counts(page, "gems", 3);
    assert.equal(await picture(page), start);
    await press(page, "Run a command");
    await sees(page, "Within tick 1. Line 5 runs next.");
    assert.notEqual(await picture(page), start);
    await assertAccessible(page);

    await seek(page, 0);
    await sees(page, "Line 1 runs next.");
    assert.equal(await picture(page), start);
  });

  await t.test("runs to the caret's line, and stays selected as it walks", async () => {
    await textBox(page, "Script").getByText("#again").click();
    await press(page, "Run to line 9");
    await sees(page, "Within tick 3. Line 9 runs next.");
    await sees(page, "Cell 3, 0");
    await seek(page, 5);
    await sees(page, "Cell 6, 0");
  });

  await t.test("runs until a counter has a value, if only within a tick", async () => {
    await openScene(page, MINT);
    await runUntil(page, "A counter reaches a value", { Counter: "gems", Value: "1" });
    await sees(page, "Within tick 1. Line 3 runs next.");
    await runUntil(page, "A program reaches a line", { Line: "7" });
    await sees(page, "Within tick 2. Line 7 runs next.");
  });

  await t.test("is named, with its line, by what it changed", async () => {
    await seek(page, 3);
    await openTab(page, "Why");
    await page.getByRole("radio", { name: "History" }).check();
    await clickCell(page, 2, 1);
    await page.getByText("mint, line 4").waitFor();
    await press(page, "mint, line 4");
    await page.getByRole("button", { name: "Run to line 4" }).waitFor();
  });
});

const MASON = `game megazeux
script mason
set "bricks" to 2
inc "bricks" by 3
put c06 Boulder p00 to SOUTH
wait for 1
: "again"
inc "bricks" by 10
go EAST for 1
goto "again"
end
end script
size 12 3
put 0 0 player
put 2 0 robot script mason
`;

test("a MegaZeux robot", async (t) => {
  const page = await openPlayground(t, { scene: MASON });

  await t.test("runs a command at a time, with its counters", async () => {
    await openTab(page, "Inspect");
    await press(page, "mason");
    await sees(page, "Line 1 runs next.");
    for (const line of [2, 3]) {
      await press(page, "Run a command");
      await sees(page, `Within tick 1. Line ${line} runs next.`);
    }
    await marks(page, "put c06 Boulder").waitFor();
    await textBox(page, "Script").getByText("end", { exact: true }).waitFor();
    await counts(page, "bricks", 5);
    await assertAccessible(page);
  });

  await t.test("runs until a counter has a value, or to a line", async () => {
    await runUntil(page, "A counter reaches a value", { Counter: "bricks", Value: "25" });
    await sees(page, "Within tick 3. Line 7 runs next.");
    await runUntil(page, "A program reaches a line", { Line: "8" });
    await sees(page, "Within tick 3. Line 8 runs next.");
  });

  await t.test("is named, with its line, by what it changed", async () => {
    await seek(page, 3);
    await openTab(page, "Why");
    await page.getByRole("radio", { name: "History" }).check();
    await clickCell(page, 2, 1);
    await press(page, "mason, line 3");
    await page.getByRole("button", { name: "Run to line 3" }).waitFor();
  });

  await t.test("takes a changed program from the inspector", async () => {
    await textBox(page, "Script").getByText('set "bricks"').click();
    await page.keyboard.press("End");
    await page.keyboard.insertText("0");
    await press(page, "Apply script");
    await seek(page, 1);
    await counts(page, "bricks", 23);
  });

  await t.test("has its program coloured, completed and corrected in the editor", async () => {
    await openTab(page, "Scene");
    await textBox(page).locator(".cm-keyword", { hasText: "goto" }).waitFor();
    await textBox(page).locator(".cm-keyword", { hasText: "size" }).waitFor();
    await textBox(page).getByText('"again"').last().click();
    await page.keyboard.press("End");
    await page.keyboard.press("Enter");
    await page.keyboard.insertText("if touching ANYDIR then ");
    await page.keyboard.press("Control+Space");
    await page.getByRole("option", { name: '"again"' }).waitFor();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Shift+Home");
    await page.keyboard.insertText("  shot NORTH");
    await page.getByText(/Line 11, column 3: .* nearest command is: shoot/).waitFor();
  });
});
