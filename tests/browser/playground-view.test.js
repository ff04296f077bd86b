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
  textBox,
  thingAt,
} from "./support/playground.js";

const FOREST = "game megazeux\nsize 1000 1000\nfill tree\nput 5 5 fire\nput 900 900 lava\n";
const OWN_TABS = ["Paint", "Settings", "Inspect", "Captions", "Callouts", "Controls", "Scene"];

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
  await press(page, "Select");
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
  await page.evaluate(
    (text) => playground.playback.open(text, 3),
    "game megazeux\nsize 700 700\nfill tree\n",
  );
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
  await press(page, "Edit");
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
    await press(page, "Done");
    await check();
    await press(page, "Edit");
    await clickCell(page, 0, 0, { button: "right" });
    for (const [name, shown] of [
      ["New", ".game-cards"],
      ["Open", ".recent li"],
    ]) {
      await press(page, name);
      await page.locator(shown).waitFor();
      await check();
      await page.keyboard.press("Escape");
    }
    await page.keyboard.press("?");
    await page.getByRole("dialog", { name: "Keyboard shortcuts" }).getByText("Step back").waitFor();
    await check();
  });
}

/** Whether a click in the middle of it would reach it. */
function isInSight(locator, { scrolls = false } = {}) {
  return locator.evaluate((element, scrolls) => {
    if (scrolls) element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }, scrolls);
}

test("on a phone the board stays in sight while one paints, compares or mends", async (t) => {
  const page = await openPlayground(t, { scene: GLADE, ...PHONE });
  const assertBoardsInSight = async (count) => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const boards = await page.locator(".stages .board").all();
    assert.deepEqual(await Promise.all(boards.map(isInSight)), Array(count).fill(true));
  };
  await assertBoardsInSight(1);
  assert.ok(await isInSight(page.getByRole("button", { name: "Fill" })));
  assert.ok(await isInSight(page.getByRole("switch", { name: "Fire burns trees" })));

  await openTab(page, "Scene");
  await textBox(page).fill(`${GLADE}put 1 1 tre`);
  await page.getByRole("button", { name: "Go to the line" }).click();
  assert.ok(await isInSight(page.getByRole("alert")), "the cause");
  await assertBoardsInSight(1);

  await page.goto(`${await siteAddress()}?scene=wildfire&compare=fire-burns-trees:off`);
  await page.locator(".twin").waitFor();
  await assertBoardsInSight(2);
});

test("one mistake's notice takes the last one's place, and covers nothing", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const board = await page.getByRole("application").boundingBox();
  for (const seed of ["many", "more", "most"]) {
    await page.getByRole("textbox", { name: "Seed" }).fill(seed);
    await page.keyboard.press("Enter");
  }
  assert.match(await page.locator(".notice").textContent(), /most/);
  const [notice, tab] = await Promise.all(
    [page.locator(".notice"), page.getByRole("tabpanel")].map((part) => part.boundingBox()),
  );
  assert.ok(notice.y >= tab.y + tab.height - 1 && notice.x >= board.x + board.width);
  assert.deepEqual(await page.getByRole("application").boundingBox(), board);
  await clickCell(page, 9, 0);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("in forced colours, what is chosen looks unlike what is not", async (t) => {
  const page = await openPlayground(t, { scene: GLADE, forcedColors: "active" });
  const pairs = [
    [".toolbar [aria-pressed=true]", ".toolbar [aria-pressed=false]"],
    [".palette [aria-pressed=true]", ".palette [aria-pressed=false]"],
    [".moment label:has(:checked)", ".moment label:not(:has(:checked))"],
    [".tabs [aria-selected=true]", ".tabs [aria-selected=false]"],
    [".chips label:has(+ :checked)", ".chips label:has(+ [role=switch]:not(:checked))"],
  ];
  const outlines = await page.evaluate(
    (pairs) =>
      pairs.map((pair) =>
        pair.map((one) => getComputedStyle(document.querySelector(one)).outlineStyle),
      ),
    pairs,
  );
  assert.deepEqual(outlines, Array(pairs.length).fill(["solid", "none"]));
});

test("at 400% zoom, each dialog's last control can be reached", async (t) => {
  const page = await openPlayground(t, { scene: GLADE, viewport: { width: 320, height: 200 } });
  for (const name of ["New", "Open", "Export", "Share", "Tick 0"]) {
    await press(page, name);
    const dialog = page.getByRole("dialog");
    const last = dialog.locator("button, a, input").filter({ visible: true }).last();
    assert.ok(await isInSight(last, { scrolls: true }), name);
    assert.ok(await dialog.evaluate((own) => own.scrollWidth <= own.clientWidth), name);
    await page.keyboard.press("Escape");
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
