import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { assertAccessible, PHONE, root } from "./support/harness.js";
import { sceneText, started } from "./support/playground.js";
import { assertFitsWindow, frames, openSitePage } from "./support/site.js";

const SCENES = join(root, "scenes");
const scenesOf = (game) => readdirSync(join(SCENES, game)).map((file) => basename(file, ".scene"));

function shelfOf(game, name) {
  const text = readFileSync(join(SCENES, game, `${name}.scene`), "utf8");
  // Robotic has a command of that name too.
  const outsidePrograms = text.replace(/^script .*?^end script$/gms, "");
  return game === "sandbox" || /^(element|change) /m.test(outsidePrograms) ? "written" : game;
}

async function openGallery(t, query = "", options = {}) {
  const page = await openSitePage(t, `gallery/${query}`, options);
  await page.getByRole("searchbox").waitFor();
  return page;
}

function listed(page) {
  const names = (links) => links.map(({ href }) => new URL(href).searchParams.get("scene"));
  return page.locator(".game .card a").evaluateAll(names);
}

function pixels(canvas) {
  return canvas.evaluate((element) => element.toDataURL());
}

async function isMoving(page, canvas) {
  const before = await pixels(canvas);
  await frames(page, 40);
  return (await pixels(canvas)) !== before;
}

test("every scene has a card, whose thumbnail draws as it comes into view", async (t) => {
  const page = await openGallery(t);
  assert.deepEqual((await listed(page)).sort(), readdirSync(SCENES).flatMap(scenesOf).sort());
  const blank = await page.locator(".game .card").evaluateAll(async (cards) => {
    const titles = [];
    for (const card of cards) {
      if (!card.querySelector("canvas")) card.scrollIntoView();
      while (!card.querySelector("canvas")) await new Promise(requestAnimationFrame);
      const canvas = card.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const isDrawn = new Set(new Uint32Array(data.buffer)).size > 1;
      if (!isDrawn || !card.querySelector("p").textContent) titles.push(card.textContent);
    }
    return titles;
  });
  assert.deepEqual(blank, []);
});

test("only thumbnails in view run, until they are paused", async (t) => {
  const page = await openGallery(t);
  const fire = page.locator(".articles canvas").first();
  assert.ok(await isMoving(page, fire));
  assert.equal(await page.locator(".game .card").last().locator("canvas").count(), 0);

  await page.locator(".game .card").last().scrollIntoViewIfNeeded();
  await page.locator(".game .card").last().locator("canvas").waitFor();
  assert.ok(!(await isMoving(page, fire)));

  await page.getByRole("button", { name: "Pause all" }).click();
  await frames(page, 3);
  assert.ok(!(await isMoving(page, fire)));
});

test("under reduced motion thumbnails are still, until they are asked to play", async (t) => {
  const page = await openGallery(t, "", { reducedMotion: "reduce" });
  const fire = page.locator(".articles canvas").first();
  await fire.waitFor();
  await frames(page, 3);
  assert.ok(!(await isMoving(page, fire)));
  await page.getByRole("button", { name: "Play all" }).click();
  assert.ok(await isMoving(page, fire));
});

test("search finds titles first, and elements that no caption names", async (t) => {
  const page = await openGallery(t);
  await page.getByRole("searchbox").fill("  SPIDERS ");
  const spiders = await listed(page);
  assert.ok(spiders.indexOf("spiders") < spiders.indexOf("fire-barrier"), spiders.join());
  assert.ok(spiders.includes("spiders") && !spiders.includes("forest-fire"));

  await page.getByRole("searchbox").fill("boulder fire");
  assert.ok((await listed(page)).includes("forest-fire"));

  await page.getByRole("searchbox").fill("<b>qqq</b>");
  await page.getByText("No scene matches “<b>qqq</b>”.").waitFor();
  await page.getByRole("button", { name: "Show all scenes" }).click();
  await page.getByRole("link", { name: "One forest, two Fires" }).waitFor();
});

test("the obvious scene comes first, whatever its game", async (t) => {
  const page = await openGallery(t, "", { reducedMotion: "reduce" });
  const obvious = {
    fishbone: "fish-bone-clip",
    "Fish Bones": "fish-bone-clip",
    fire: "forest-fire",
    "Custom Break": "custom-things",
    "Open Door": "doors",
    Text: "zzt-text",
    yeti: "spelunky-yeti",
    "fire walker": "fire-firewalker",
  };
  const first = {};
  for (const query of Object.keys(obvious)) {
    await page.getByRole("searchbox").fill(query);
    [first[query]] = await listed(page);
  }
  assert.deepEqual(first, obvious);
});

test("Back from a scene returns to the same place in the list", async (t) => {
  const page = await openGallery(t, "", { reducedMotion: "reduce" });
  for (const query of ["", "bomb"]) {
    await page.getByRole("searchbox").fill(query);
    const link = page.locator(".game .card a[href$='=bomb-walls']");
    await link.evaluate((own) => own.scrollIntoView({ block: "center" }));
    const before = await link.boundingBox();
    await link.click();
    await page.waitForFunction(() => window.playground);
    await page.goBack();
    await link.and(page.locator(":focus")).waitFor();
    assert.deepEqual(await link.boundingBox(), before);
    assert.equal(await page.getByRole("searchbox").inputValue(), query);
  }
});

test("only a scene that follows the game's own rules goes unmarked", async (t) => {
  const page = await openGallery(t, "", { reducedMotion: "reduce" });
  const marks = (name) =>
    page.locator(`.game .card:has(a[href$='=${name}']) .mark`).allTextContents();
  assert.deepEqual(await marks("fire-ough"), ["The wiki’s rules, not the game’s"]);
  assert.deepEqual(await marks("wildfire"), []);
  assert.doesNotMatch(await page.locator(".masthead").textContent(), /own rules/);
});

test("the shelf and the search are kept in the address", async (t) => {
  const page = await openGallery(t);
  const shelves = {};
  for (const game of readdirSync(SCENES)) {
    for (const name of scenesOf(game)) {
      shelves[shelfOf(game, name)] = [...(shelves[shelfOf(game, name)] ?? []), name];
    }
  }
  for (const [shelf, names] of Object.entries(shelves)) {
    await page.locator(`input[value=${shelf}]`).check();
    assert.deepEqual((await listed(page)).sort(), names.sort());
  }
  await page.getByRole("radio", { name: "MegaZeux" }).check();
  await page.getByRole("searchbox").fill("dos bug");
  await page.waitForURL(/\/gallery\/\?q=dos\+bug&game=megazeux$/);
  const before = await listed(page);
  await page.reload();
  assert.equal(await page.getByRole("searchbox").inputValue(), "dos bug");
  assert.deepEqual(await listed(page), before);
  assert.ok(before.includes("fire-dos-bug"));
});

test("a card opens its scene in the playground", async (t) => {
  const page = await openGallery(t, "?q=standing&game=nonsense");
  await page.getByRole("link", { name: "Standing in Fire" }).click();
  await started(page);
  assert.match(await sceneText(page), /^title Standing in Fire$/m);
});

test("documented Fire and the engine's come apart, and open side by side", async (t) => {
  const page = await openGallery(t);
  await page.locator(".comparison").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => {
    const [left, right] = document.querySelectorAll(".comparison canvas");
    return right && left.toDataURL() !== right.toDataURL();
  });
  await page.getByRole("link", { name: "One forest, two Fires" }).click();
  await page.locator(".stages .board").nth(1).waitFor();
});

test("the gallery is accessible, in the light and on a dark phone", async (t) => {
  for (const options of [{}, { ...PHONE, colorScheme: "dark" }]) {
    const page = await openGallery(t, "", { ...options, reducedMotion: "reduce" });
    await assertAccessible(page);
    await assertFitsWindow(page);
  }
});
