// The scene's text and scripts: drafts, mistakes, and merging with what is painted meanwhile.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  clickCell,
  GLADE,
  observe,
  openPlayground,
  openTab,
  paintWith,
  press,
  reload,
  sceneText,
  seek,
  siteAddress,
  started,
  textBox,
  textIn,
  thingAt,
  waitForText,
} from "./support/playground.js";

const WRONG = GLADE.replace("legend T tree", "legend T <b>tre");

async function typeWrongly(page, text) {
  await openTab(page, "Scene");
  await textBox(page).fill(text);
  await page
    .getByRole("alert")
    .filter({ hasText: /^Line \d/ })
    .waitFor();
}

test("the text and the board follow each other, and the text stays as typed", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await seek(page, 200);
  await openTab(page, "Scene");
  const typed = `# Mine\n${GLADE.replace("T^TT.", "T^TTT").replace("seed 7", "SEED   7")}`;
  await textBox(page).fill(typed);
  await waitForText(page, "T^TTT");
  assert.equal((await observe(page)).tick, 0);
  assert.equal(await thingAt(page, 4, 1), "tree");

  await clickCell(page, 0, 1, { button: "right" });
  assert.equal(await textIn(textBox(page)), typed.replace("T^TTT", ".^TTT"));
});

test("wrong text shows its cause, leaves the board, and outlasts a reload and Back", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await seek(page, 5);
  const before = await observe(page);
  await typeWrongly(page, WRONG);
  assert.match(await page.getByRole("alert").textContent(), /line 4.*<b>tre/i);
  assert.deepEqual(await observe(page), before);

  await press(page, "Step");
  await reload(page);
  assert.equal(await textIn(textBox(page)), WRONG);
  await page.goto(`${await siteAddress()}?scene=bomb-blast`);
  assert.match(await textIn(textBox(page)), /^game zzt/m);
  await page.goBack();
  await started(page);
  assert.equal(await textIn(textBox(page)), WRONG);

  await press(page, "Discard my text");
  assert.equal(await textIn(textBox(page)), GLADE);
  await press(page, "Bring it back");
  assert.equal(await textIn(textBox(page)), WRONG);
  await press(page, "New");
  await press(page, "ZZT");
  await openTab(page, "Scene");
  assert.equal(await textIn(textBox(page)), await sceneText(page));
});

test("a draft that is mended keeps what was painted and captioned meanwhile", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await typeWrongly(page, `${GLADE.replace("legend ^ fire", "legend ^ fier")}put 9 0 gem\n`);
  await paintWith(page, "Lava");
  await clickCell(page, 11, 4);
  await openTab(page, "Captions");
  await page.getByRole("textbox", { name: /^Caption from/ }).fill("Hot.");
  await openTab(page, "Scene");
  await textBox(page).fill((await textIn(textBox(page))).replace("fier", "fire stage 3"));
  await waitForText(page, "stage 3");
  assert.equal(await thingAt(page, 11, 4), "lava");
  assert.match(await thingAt(page, 9, 0), /^gem/);
  assert.match(await sceneText(page), /^note 0 Hot\.$/m);
});

test("where a draft and the board have changed the same line, the person chooses", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await typeWrongly(page, GLADE.replace("T^TT.", "T^TT?").replace("A glade", "Typed"));
  await clickCell(page, 0, 1, { button: "right" });
  await press(page, "Keep the board's");
  assert.equal(await sceneText(page), GLADE.replace("T^TT", ".^TT").replace("A glade", "Typed"));
});

test("a wrong script is kept through another selection and a reload", async (t) => {
  const scene = "game zzt\nlegend o object script a\nboard\n@.o\nend\nscript a\n#end\nend\n";
  const wrong = "#say 日本";
  const page = await openPlayground(t, { scene });
  await openTab(page, "Inspect");
  await clickCell(page, 2, 0);
  await textBox(page, "Script").fill(wrong);
  await clickCell(page, 0, 0);
  await page.getByRole("tabpanel").getByRole("heading", { name: "Player" }).waitFor();
  await page.getByRole("alert").filter({ hasText: "not applied" }).waitFor();
  await reload(page);
  await clickCell(page, 2, 0);
  assert.equal(await textIn(textBox(page, "Script")), wrong);
  await press(page, "Discard my text");
  assert.equal((await textIn(textBox(page, "Script"))).trim(), "#end");
  assert.equal(await sceneText(page), scene);
});

test("a built-in element's rules open as text, and the board follows a change", async (t) => {
  const scene =
    "game zzt\nlegend b bomb\nlegend g gem\nboard\n@b...g\nend\ninput 1 right\ninput 2 none\n";
  const page = await openPlayground(t, { scene, reducedMotion: "reduce" });
  const outcome = async () => {
    await seek(page, 90);
    return (await observe(page)).player.health;
  };
  const usual = await outcome();
  await press(page, "Show its rules");
  await page.locator(".cm-activeLine").waitFor();
  assert.match(await sceneText(page), /^change bomb instead$/m);
  assert.deepEqual([usual, await outcome()], [90, 90]);

  const gentle = (await sceneText(page)).replace("bomb-damage", "3");
  await textBox(page).fill(gentle);
  await waitForText(page, gentle);
  assert.equal(await outcome(), 97);
});

test("a new sandbox starts with a rule, and what is written joins the palette", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await press(page, "New");
  await press(page, "Sandbox");
  await textBox(page).fill(`${await sceneText(page)}element lamp\n  has power\nend\n`);
  await paintWith(page, "Lamp");
  await page.getByRole("spinbutton", { name: "Power" }).fill("9");
  await clickCell(page, 2, 2);
  assert.match(await sceneText(page), /^legend \S lamp power 9$/m);

  await openTab(page, "Inspect");
  await clickCell(page, 2, 2);
  assert.equal(await page.getByRole("spinbutton", { name: "Power" }).inputValue(), "9");
  await press(page, "Show its rules");
  await page.locator(".cm-activeLine", { hasText: "element lamp" }).waitFor();
});
