// The text editor, as the playground has it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/harness.js";
import {
  countOf,
  GLADE,
  openPlayground,
  openScene,
  openTab,
  sceneText,
  seek,
  textBox,
  textIn,
  waitForText,
} from "./support/playground.js";

const SAND = `game sandbox
# Mine
option wind 2 from 0 to 8
group loose sand
element sand
  has age
  when some empty in south, swap with it
end
legend s sand
board
.ss.
....
end
`;
const GUARD = "game zzt\nput 3 3 object script guard\nscript guard\n@guard\n#go seek\nend\n";

async function write(page, scene) {
  await openScene(page, scene);
  await openTab(page, "Scene");
  await textBox(page).getByText(scene.split("\n")[0]).waitFor();
}

async function typeBelow(page, line, text) {
  await textBox(page).locator(".cm-line", { hasText: line }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText(text);
}

/** What is offered after a text in a new line, which is then taken away again. */
async function offersAfter(page, line, text) {
  await typeBelow(page, line, text);
  await page.keyboard.press("Control+Space");
  const labels = page.getByRole("listbox").locator(".cm-completionLabel");
  await labels.first().waitFor();
  const offers = await labels.allTextContents();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+Shift+K");
  return offers;
}

const styled = (page, style) => textBox(page).locator(`.cm-${style}`).allTextContents();

test("the text editor", async (t) => {
  const page = await openPlayground(t, { editing: false });
  const hasEditor = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => /\/editor-.*\.js/.test(name)),
    );

  await t.test("is fetched only once someone writes", async () => {
    assert.equal(await hasEditor(), false);
    await page.evaluate(() => void Object.assign(playground, { isEditing: true }));
    await write(page, SAND);
    assert.equal(await hasEditor(), true);
  });

  await t.test("colours rules, rows and scripts by what their words are", async () => {
    assert.deepEqual(await styled(page, "comment"), ["# Mine"]);
    assert.deepEqual(await styled(page, "name"), ["wind", "age"]);
    assert.deepEqual(await styled(page, "tinted"), ["s", "ss"]);
    await assertAccessible(page);
    await write(page, GUARD);
    assert.deepEqual(await styled(page, "thing"), ["object", "@guard"]);
    assert.ok((await styled(page, "value")).includes("seek"));
  });

  await t.test("offers what can stand there, also while the text has a mistake", async () => {
    assert.deepEqual(await offersAfter(page, "#go", "#give "), [
      "ammo",
      "gems",
      "health",
      "score",
      "time",
      "torches",
    ]);
    assert.ok((await offersAfter(page, "game zzt", "at 5 put 1 1 lion ")).includes("p1"));
    assert.deepEqual(await offersAfter(page, "game zzt", "fill object script "), ["guard"]);

    await write(page, SAND);
    await typeBelow(page, "# Mine", "nonsense");
    assert.deepEqual(await offersAfter(page, "has age", "when some "), [
      "loose",
      "sand",
      "empty",
      "wall",
      "thing",
      "walkable",
      "color",
    ]);
    assert.deepEqual(await offersAfter(page, "has age", "turn "), ["it", "beneath", "each"]);
    assert.ok((await offersAfter(page, "has age", "when chance 1 in ")).includes("wind"));
    assert.ok((await offersAfter(page, "has age", "add 1 to ")).includes("age"));
  });

  await t.test(
    "underlines a mistake and mends it, and the board keeps its last good run",
    async () => {
      await write(page, GLADE);
      await typeBelow(page, "seed 7", "put 5 0 tre color red");
      const mistake = page.locator(".cm-lintRange-error");
      assert.equal(await mistake.textContent(), "tre");
      assert.equal(await sceneText(page), GLADE);
      await mistake.hover();
      await page.getByRole("button", { name: "Change to tree" }).click();
      await waitForText(page, "put 5 0 tree color red");
      assert.equal(await mistake.count(), 0);
    },
  );

  await t.test("takes painting without moving the caret, and undoes only typing", async () => {
    await write(page, SAND);
    await typeBelow(page, "legend s", "# one");
    await waitForText(page, "# one");
    await page.evaluate(() => playground.edit((session) => session.paint("start", [0, 1], "wall")));
    await textBox(page).getByText("legend W wall").waitFor();
    await page.keyboard.insertText(" two");
    await waitForText(page, "# one two\n");
    await page.keyboard.press("Control+Z");
    await page.keyboard.press("Control+Z");
    const text = await textIn(textBox(page));
    assert.ok(text.includes("W...") && !text.includes("# one"), text);
  });

  await t.test("explains a word under the pointer, or at the caret", async () => {
    await write(page, SAND);
    await textBox(page).getByText("swap", { exact: true }).hover();
    assert.match(await page.locator(".cm-help").textContent(), /^swap with it./);
    await textBox(page)
      .getByText("ss", { exact: true })
      .click({ position: { x: 1, y: 5 } });
    await page.mouse.move(0, 0);
    await page.keyboard.press("F1");
    await page.locator(".cm-help", { hasText: "Cell 1, 0legend s sand" }).waitFor();
  });

  await t.test("indents a rule, takes Enter after a whole word, and lets Tab go", async () => {
    await write(page, SAND);
    await textBox(page).click();
    await page.keyboard.press("Control+End");
    const typed = "change wall\n  when chance 1 in 9,\n    vanish\nend\n";
    await page.keyboard.type(typed.replace(/^ +/gm, ""));
    await waitForText(page, SAND + typed);
    await page.keyboard.press("Tab");
    assert.equal(await textBox(page).evaluate((box) => box === document.activeElement), false);
  });

  await t.test("wraps a long rule, also beside a wider row", async () => {
    const rule = `  when some empty in south${", add 1 to age".repeat(12)}`;
    await write(page, SAND.replace("  has age", `$&\n${rule}`).replace("....", ".".repeat(150)));
    const line = await textBox(page).locator(".cm-line", { hasText: "add 1" }).boundingBox();
    const last = await textBox(page).getByText("age", { exact: true }).last().boundingBox();
    assert.ok(last.y > line.y + last.height && last.x + last.width <= page.viewportSize().width);
    assert.ok(line.x + line.width <= page.viewportSize().width);
  });

  await t.test("closes a block that is picked, so that Fire gets a new rule", async () => {
    await write(page, GLADE);
    await textBox(page).click();
    await page.keyboard.press("Control+End");
    await page.keyboard.type("chan");
    await page.getByRole("option", { name: /^change/ }).click();
    await page.keyboard.type("fire\nturn each tree in corners into lav");
    await page.getByRole("option", { name: /^lava/ }).click();
    await waitForText(page, "change fire\n  turn each tree in corners into lava\nend");
    await seek(page, 1);
    assert.equal(await countOf(page, "lava"), 4);
  });
});
