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
import { buildMdBook, buildMkDocs, buildVitePress, recipe } from "./books.js";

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

/** Takes over the player, and presses each key that the host has a use for. */
async function assertKeepsKeys(page, embed, { keys, search }) {
  const [address, { player }] = [page.url(), await observe(embed)];
  await press(embed, "Take over");
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.press("ArrowRight");
  await reachTick(embed, (await observe(embed)).tick + 10);
  assert.equal((await observe(embed)).player.x, player.x + 1);
  assert.equal(page.url(), address);
  assert.ok(!(await search.evaluate((own) => own.matches(":focus"))));
}

/** Gives the keys back to the host. */
const clickBeside = (page) =>
  page
    .getByRole("heading", { name: "Rules" })
    .last()
    .click({ position: { x: 400, y: 5 } });

test("MkDocs runs a fenced block", async (t) => {
  await buildAndOpen(t, buildMkDocs);
});

test("MkDocs Material runs one with superfences, and its keys wait while a reader plays", async (t) => {
  const options = { theme: "material", settings: recipe("custom_fences") };
  const { page, embed } = await buildAndOpen(t, buildMkDocs, options);
  const search = page.locator(".md-search__input");
  await assertKeepsKeys(page, embed, { keys: [..."snpf/.,"], search });

  await clickBeside(page);
  await page.keyboard.press("n");
  await page.waitForURL("**/then/");
});

test("VitePress runs a fenced block, also after its reader leaves and comes back", async (t) => {
  const { page, embed } = await buildAndOpen(t, buildVitePress);
  await page.getByRole("link", { name: "VitePress" }).click();
  await page.getByRole("heading", { name: "Home" }).waitFor();
  await page.goBack();
  await shown(page);
  await assertStaysText(embed);
});

test("mdBook runs a fenced block, and its keys wait while a reader plays", async (t) => {
  const { page, embed } = await buildAndOpen(t, buildMdBook);
  await embed.getByRole("slider").press("ArrowRight");
  const search = page.locator("#mdbook-searchbar");
  await assertKeepsKeys(page, embed, { keys: [..."snp/?"], search });

  await clickBeside(page);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL("**/next.html");
});
