// What an embed points at, watches and lets its reader drop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, MODULE, openHost } from "./support/embed.js";
import { assertAccessible, PHONE } from "./support/harness.js";

const FIELD = `game megazeux
legend T tree
legend ^ fire stage 2
board
....................
....................
.TT.......^.........
....................
end
`;

/** In the window. */
async function cellBox(embed, x, y) {
  const board = await embed.locator(".board canvas").boundingBox();
  const [width, height] = [board.width / 20, board.height / 4];
  return { x: board.x + (x + 0.5) * width, y: board.y + (y + 0.5) * height, height };
}

const countOf = (embed, name) => embed.evaluate((it, name) => it.observe().counts[name] ?? 0, name);

test("a label, a span and a watch show at their cells and ticks", async (t) => {
  const lines = "label 10 2 <i>Hot</i>\nat 1 to 1 arrow 1 0 5 0\nwatch count tree plot";
  const { page, embed } = await openHost(t, element(FIELD + lines));
  const label = embed.getByText("<i>Hot</i>");
  await label.waitFor();
  const [box, cell] = [await label.boundingBox(), await cellBox(embed, 10, 2)];
  assert.ok(Math.abs(box.x + box.width / 2 - cell.x) < 2 && box.y + box.height < cell.y);
  assert.equal(await embed.locator(".watched").textContent(), "2");
  await assertAccessible(page);
  for (const count of [1, 0]) {
    await embed.getByRole("button", { name: "Step", exact: true }).click();
    assert.equal(await embed.locator(".callout-arrow").count(), count);
  }
});

test("a field is watched on its thing", async (t) => {
  const { embed } = await openHost(t, element(`${FIELD}watch each fire stage`));
  await embed.locator(".callout-tag", { hasText: "2" }).waitFor();
});

test("a scene that asks for none of it has none, and a cell is named on hovering", async (t) => {
  const { page, embed, requests } = await openHost(t, element(FIELD));
  assert.doesNotMatch(requests.join(), /tickscope-(explaining|voice)-/);
  assert.equal(await embed.locator(".callouts, .watches, .brushes, .cell-name").count(), 0);
  assert.equal(await embed.getByRole("button", { name: "Sound" }).count(), 0);
  const { x, y } = await cellBox(embed, 1, 2);
  await page.mouse.move(x, y);
  await embed.locator(".cell-name", { hasText: "Tree" }).waitFor();
  await page.mouse.move(0, 0);
  await embed.locator(".cell-name").waitFor({ state: "hidden" });
});

test("the first touch names its cell", async (t) => {
  const { page, embed } = await openHost(t, element(FIELD), PHONE);
  // The name fades, so it is caught as it comes.
  await embed.evaluate(({ shadowRoot }) => {
    const look = () => (window.named ||= shadowRoot.querySelector(".cell-name")?.textContent);
    new MutationObserver(look).observe(shadowRoot, { childList: true, subtree: true });
  });
  const { x, y } = await cellBox(embed, 1, 2);
  await page.touchscreen.tap(x, y);
  await page.waitForFunction(() => window.named === "Tree");
});

test("a brush drops its thing until Reset, and sound has its button", async (t) => {
  const { page, embed } = await openHost(t, element(`${FIELD}brush ice\nbrush boulder\nsound`));
  await embed.getByRole("button", { name: "Boulder" }).click();
  const [from, to] = [await cellBox(embed, 14, 0), await cellBox(embed, 17, 0)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  assert.deepEqual([await countOf(embed, "boulder"), await countOf(embed, "ice")], [4, 0]);
  await embed.getByRole("button", { name: "Pause" }).click();
  await embed.getByRole("button", { name: "Reset" }).click();
  assert.equal(await countOf(embed, "boulder"), 0);
  await embed.getByRole("button", { name: "Sound" }).click();
  await embed.getByRole("button", { name: "Sound", pressed: true }).waitFor();
  await assertAccessible(page);
});

test("a drag passes over the player, also where the run is in a worker", async (t) => {
  const scene = "game megazeux\nsize 1000 400\nshow 0 0 20 4\nput 5 1 player\nbrush boulder";
  const { page, embed } = await openHost(t, element(scene));
  assert.equal(page.workers().length, 1);
  const [from, to] = [await cellBox(embed, 3, 1), await cellBox(embed, 7, 1)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await embed.evaluate(async (it) => {
    while (!(it.observe().counts.boulder >= 4)) await new Promise(requestAnimationFrame);
    await it.pause();
  });
  assert.deepEqual([await countOf(embed, "boulder"), await countOf(embed, "player")], [4, 1]);
});

test("what is dropped on one variant falls on each, and each has its own number", async (t) => {
  const lines = "embed variants fire-burns-trees on off\nbrush boulder\nwatch count boulder";
  const { embed } = await openHost(t, element(FIELD + lines));
  assert.equal(await embed.getByRole("button", { name: "Boulder" }).count(), 1);
  await embed
    .locator(".board")
    .last()
    .click({ position: { x: 4, y: 4 } });
  for (const variant of await embed.locator(".variant").all()) {
    await variant.locator(".watched", { hasText: "1" }).waitFor();
  }
});

test("a caption links only to the host's pages, and reads in its own direction", async (t) => {
  const note =
    "note 0 אש [[Old tree#Ash|<b>עץ</b>]] [[javascript:alert(1)]] [[//far.example/../x]]";
  const linksUnder = async (pattern) => {
    const head = `<meta name="tickscope-pages" content="${pattern}">${MODULE}`;
    const { page, embed } = await openHost(t, element(FIELD + note), { head });
    const caption = embed.locator(".caption [aria-live]");
    await caption.filter({ hasText: "אש <b>עץ</b> javascript:alert(1)" }).waitFor();
    assert.equal(await caption.evaluate((it) => getComputedStyle(it).direction), "rtl");
    const links = await caption.locator("a").evaluateAll((all) => all.map(({ href }) => href));
    return links.map((link) => link.replace(new URL(page.url()).origin, ""));
  };
  const expected = ["/Old_tree#Ash", "/javascript%3Aalert(1)", "/far.example/x"];
  assert.deepEqual(await linksUnder("/$1"), expected);
  assert.deepEqual(await linksUnder("$1"), expected);
  assert.deepEqual(await linksUnder(""), []);
});
