import assert from "node:assert/strict";
import { test } from "node:test";
import {
  AWKWARD,
  assertOpensInPlayground,
  assertRuns,
  assertStaysText,
  FOUNDING,
  observe,
  press,
  reachTick,
  shown,
} from "../browser/support/embed.js";
import { newPage } from "../browser/support/harness.js";
import { buildMdBook, buildMkDocs, recipe } from "./books.js";

const SCENES = Object.values(FOUNDING).map((scene) => scene.replaceAll(/^legend /gm, "legend\t"));
const CHAPTER = `# Rules\n\n${[AWKWARD, ...SCENES].map((scene) => `\`\`\`tickscope\n${scene}\`\`\`\n`).join("\n")}`;

async function buildAndOpen(t, build, options) {
  // Made first, so that it closes before its files go.
  const page = await newPage(t);
  await page.goto((await build(t, CHAPTER, options)).address);
  await shown(page);
  const [awkward, ...others] = await page.locator("tick-scope").all();
  await assertStaysText(awkward);
  assert.equal(others.length, SCENES.length);
  for (const [index, embed] of others.entries()) await assertRuns(embed, SCENES[index]);
  await assertOpensInPlayground(awkward);
  return { page, embed: awkward };
}

for (const [name, extra] of Object.entries({ plain: "", superfences: recipe("custom_fences") })) {
  test(`MkDocs runs a fenced block: ${name}`, async (t) => {
    await buildAndOpen(t, buildMkDocs, { settings: extra });
  });
}

test("mdBook runs a fenced block, and arrow keys in it turn no chapter", async (t) => {
  const { page, embed } = await buildAndOpen(t, buildMdBook);
  const { player } = await observe(embed);
  await embed.getByRole("slider").press("ArrowRight");
  await press(embed, "Take over");
  await page.keyboard.press("ArrowRight");
  await reachTick(embed, 30);
  assert.equal((await observe(embed)).player.x, player.x + 1);

  await page
    .getByRole("heading", { name: "Rules" })
    .last()
    .click({ position: { x: 400, y: 5 } });
  await page.keyboard.press("ArrowRight");
  await page.waitForURL("**/next.html");
});
