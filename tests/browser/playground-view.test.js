// Pixels, pan and zoom, small screens, themes and accessibility.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, newPage, PHONE } from "./support/harness.js";
import {
  cellPoint,
  clickCell,
  GLADE,
  openPlayground,
  openTab,
  picture,
  press,
  seek,
  siteAddress,
  started,
  thingAt,
} from "./support/playground.js";

const FOREST = "game megazeux\nsize 1000 1000\nfill tree\nput 5 5 fire\nput 900 900 lava\n";
const OWN_TABS = ["Settings", "Paint", "Inspect", "Captions", "Scene"];

const canvasSize = (page) =>
  page.evaluate(() => {
    const { canvas } = playground.player.board;
    const scale = (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width;
    return { width: canvas.width, height: canvas.height, scale };
  });

for (const deviceScaleFactor of [1, 1.25, 1.5, 2.625]) {
  test(`each pixel is a whole number of device pixels at ratio ${deviceScaleFactor}`, async (t) => {
    const page = await openPlayground(t, { deviceScaleFactor, reducedMotion: "reduce" });
    for (const zoom of ["Fit the game's view", "Zoom in"]) {
      await press(page, zoom);
      const { scale } = await canvasSize(page);
      assert.ok(scale >= 1 && Math.abs(scale - Math.round(scale)) < 1e-3, String(scale));
    }
  });
}

test("a 1000 by 1000 board pans and zooms through a bounded canvas", async (t) => {
  const page = await openPlayground(t, { scene: FOREST });
  const centre = () =>
    page.evaluate(() => {
      const { board } = playground.player;
      const { x, y, width, height } = board.element.getBoundingClientRect();
      return board.cellAt({ clientX: x + width / 2, clientY: y + height / 2 });
    });
  const before = await centre();
  await page.mouse.move(600, 500);
  await page.mouse.down();
  await page.mouse.move(200, 220, { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(await centre(), { x: before.x + 50, y: before.y + 20 });
  assert.ok((await canvasSize(page)).width < 1280);

  for (let step = 0; step < 8; step++) await page.keyboard.press("-");
  const { width, height } = await canvasSize(page);
  assert.deepEqual([width, height], [1000, 1000]);

  const lava = await cellPoint(page, 900, 900);
  await page.mouse.move(lava.x, lava.y);
  await page.keyboard.down("Control");
  for (let step = 0; step < 7; step++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.waitForFunction(() => playground.player.board.scale >= 1);
  const stayed = await cellPoint(page, 900, 900);
  assert.ok(Math.hypot(stayed.x - lava.x, stayed.y - lava.y) < 150);
  await clickCell(page, 900, 900, { button: "right" });
  assert.equal(await thingAt(page, 900, 900), "space");
});

test("the picture is still right after the wasm's memory has grown", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const before = await picture(page);
  await page.evaluate((text) => playground.playback.open(text, 3), FOREST);
  await page.evaluate((text) => playground.playback.open(text), GLADE);
  assert.equal(await picture(page), before);
});

test("it asks nothing of another host, and runs with the wrong type for wasm", async (t) => {
  const page = await newPage(t);
  const site = await siteAddress();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await page.goto(`${site}?scene=forest-fire`);
  await started(page);
  for (const tab of OWN_TABS) await openTab(page, tab);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(site)),
    [],
  );
});

test("a wasm that cannot be fetched gives a message, not a blank page", async (t) => {
  const page = await newPage(t, { expectedErrors: /fetch|ERR_FAILED/ });
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(await siteAddress());
  await page.getByRole("alert").filter({ hasText: "could not start" }).waitFor();
});

test("the theme follows the system until it is switched, and is remembered", async (t) => {
  const page = await openPlayground(t, { colorScheme: "dark", reducedMotion: "reduce" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await press(page, "Light or dark");
  const light = await background();
  assert.notEqual(light, dark);
  await page.reload();
  await started(page);
  assert.equal(await background(), light);
});

for (const [name, options] of Object.entries({
  "light, on a desktop": { colorScheme: "light" },
  "dark, on a phone": { colorScheme: "dark", ...PHONE },
})) {
  test(`${name}, every tab and dialog fits and passes axe`, async (t) => {
    const page = await openPlayground(t, { reducedMotion: "reduce", ...options });
    const check = async () => {
      await assertAccessible(page);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        page.viewportSize().width,
      );
    };
    await seek(page, 10);
    await page.evaluate(() => {
      playground.selection.select({ cell: { x: 1, y: 1 } });
      playground.notify("A notice.", { kind: "warning" });
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    await check();
    await press(page, "Dismiss");
    for (const tab of OWN_TABS.slice(1)) {
      await openTab(page, tab);
      await check();
    }
    await press(page, "New");
    await check();
    await page.keyboard.press("Escape");
    await page.keyboard.press("?");
    await page.getByRole("dialog", { name: "Keyboard shortcuts" }).getByText("Step back").waitFor();
    await check();
  });
}
