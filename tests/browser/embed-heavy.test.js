// What is too heavy for a page's thread runs in a worker, or waits. benches/page.js times it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  element,
  expected,
  GLADE,
  html,
  observe,
  openHost,
  press,
  reachTick,
  seek,
  serveHost,
} from "./support/embed.js";
import { newPage } from "./support/harness.js";

const FOREST = `game megazeux
size 600 600
set fire-burns-trees on
fill tree
rect 3 3 6 3 fire
put 12 3 player
show 0 0 24 8
toggles fire-burns-trees
`;

/** Light to build, but its second tick costs more than a page's thread is given. */
const runners = (width) =>
  `game megazeux\nsize ${width} 10\nshow 0 0 20 10\nat 1 fill runner direction east\n`;

const picture = (embed) => embed.locator(".board canvas").evaluate((own) => own.toDataURL());

test("a huge board runs in a worker as it would on the page, and ends with its element", async (t) => {
  const { page, embed } = await openHost(t, element(FOREST));
  assert.equal(page.workers().length, 1);
  await seek(embed, 40);
  assert.deepEqual(await observe(embed), expected(FOREST, 40));
  const burnt = await picture(embed);
  await embed.evaluate((own) => own.set("fire-burns-trees", "off"));
  assert.deepEqual(await observe(embed), expected(FOREST.replace("trees on", "trees off"), 40));
  assert.notEqual(await picture(embed), burnt);
  await press(embed, "Play");
  await reachTick(embed, 43);

  const ended = page.workers()[0].waitForEvent("close");
  await embed.evaluate((own) => own.remove());
  await ended;
});

test("heavy variants each have a worker, and keep to one clock", async (t) => {
  const { page, embed } = await openHost(t, element(FOREST, 'variants="fire-burns-trees on off"'));
  assert.equal(page.workers().length, 2);
  await seek(embed, 40);
  assert.deepEqual(await observe(embed), expected(FOREST, 40));
  await embed
    .locator(".variant")
    .last()
    .getByText(/^At tick 40 /)
    .waitFor({ state: "attached" });
  assert.match(await embed.locator(".variant-label").last().textContent(), /off$/);
});

test("a costly tick moves its run to a worker, and one past the game's budget stops it", async (t) => {
  const { page, embed } = await openHost(t, element(runners(500)));
  assert.equal(page.workers().length, 0);
  await seek(embed, 4);
  assert.equal(page.workers().length, 1);
  assert.deepEqual(await observe(embed), expected(runners(500), 4));

  const message = await embed.evaluate((own, scene) => {
    own.textContent = `${scene}autoplay`;
    return new Promise((resolve) => {
      own.addEventListener("error", ({ detail }) => resolve(detail.message));
    });
  }, runners(20_000));
  assert.equal(message, expected(runners(20_000), 4).stopped);
  await embed.getByRole("alert").getByText(message).waitFor();
});

test("very long words are shown in part, and a robot's long strings are observed whole", async (t) => {
  const scene = `game megazeux
note 0 Short
note 5 ${"word ".repeat(2000)}
script "a"
set "$s+2000000" to "x"
end script
put 1 1 robot script "a"
`;
  const { page, embed } = await openHost(t, element(scene));
  await seek(embed, 5);
  assert.equal(page.workers().length, 1);
  assert.deepEqual(await observe(embed), expected(scene, 5));
  const shown = `${"word ".repeat(1000)}…`;
  assert.deepEqual(await embed.locator(".caption > [dir]").allTextContents(), [shown, shown]);
});

test("where no worker may start, the page's own thread does the work", async (t) => {
  const server = { headers: { "content-security-policy": "worker-src 'none'" } };
  const { embed } = await openHost(t, element(runners(500)), { server, expectedErrors: /worker/i });
  await seek(embed, 4);
  assert.deepEqual(await observe(embed), expected(runners(500), 4));
});

test("of 200 embeds, those far off screen wait until they are near or asked", async (t) => {
  const page = await newPage(t);
  const scene = GLADE.replace(/expect.*/, "");
  await page.goto(await serveHost(html(element(scene).repeat(200))));
  const embeds = page.locator("tick-scope");
  await embeds.first().locator(".card").waitFor();
  await seek(embeds.nth(120), 5);
  await embeds.last().scrollIntoViewIfNeeded();
  await embeds.last().locator(".card").waitFor();
  assert.ok((await page.locator(".card").count()) < 20);
});
