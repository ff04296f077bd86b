import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, PHONE, tickscope } from "./support/harness.js";
import { observe, openPlayground, sceneText, seek, waitForText } from "./support/playground.js";

const folder = mkdtempSync(join(tmpdir(), "tickscope-files-"));
after(() => rmSync(folder, { recursive: true }));

const WORLD = `game zzt
set world-name CAVES
set start-board 1
set gems 12
set board-title "Title screen"
next-board
set board-title "\\x3cb>Hall"
set exit-west 2
put 0 3 player
rect 10 5 20 10 gem
next-board
set board-title Cellar
put 1 1 player
`;

/** The path of a file that the command has made of a scene. */
function exported(name, scene) {
  const path = join(folder, name);
  tickscope(["export", "-", "-o", path, "--force"], scene);
  return path;
}

function written(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function pick(page, path) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByRole("button", { name: "Open a file" }).click();
  await (await chooser).setFiles(path);
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent("main", "dragenter", { dataTransfer });
  await page.getByText("Drop to open").waitFor();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByText("Drop to open").waitFor({ state: "hidden" });
}

async function openAsScene(page) {
  await page.getByRole("button", { name: "Open as a scene" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("a world shows its boards, and the picked one is the command's scene", async (t) => {
  const path = exported("CAVES.ZZT", WORLD);
  const page = await openPlayground(t);
  const requests = [];
  page.context().on("request", (request) => requests.push(request));
  await pick(page, path);

  await page.locator(".board-card .drawn").nth(2).waitFor();
  const titles = await page.locator(".board-title").allTextContents();
  assert.deepEqual(titles, ["Title screen", "<b>Hall", "Cellar"]);
  const pictures = await page.$$eval(".board-card canvas", (all) => all.map((c) => c.toDataURL()));
  assert.equal(new Set(pictures).size, 3);
  await assertAccessible(page);

  // The starting board has the focus.
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "<b>Hall" }).waitFor();
  await assertAccessible(page);
  await openAsScene(page);
  assert.equal(await sceneText(page), tickscope(["import", path, "--board", "1"]));
  assert.equal((await observe(page)).player.gems, 12);

  await page.locator("main canvas").first().click();
  await page.keyboard.press("ArrowLeft");
  await page.waitForFunction(() => playground.playback.state.board === 2);

  const { origin } = new URL(page.url());
  const leaves = (request) =>
    request.method() !== "GET" || new URL(request.url()).origin !== origin;
  assert.deepEqual(requests.filter(leaves), []);
});

test("a dragged or typed crop is what opens, on a dark phone too", async (t) => {
  const path = exported("CAVES.ZZT", WORLD);
  const page = await openPlayground(t, { ...PHONE, colorScheme: "dark" });
  await pick(page, path);
  await page.getByRole("button", { name: /Hall/ }).click();
  const box = await page.locator(".crop-sheet").boundingBox();
  const moveTo = (x, y) =>
    page.mouse.move(box.x + ((x + 0.5) / 60) * box.width, box.y + ((y + 0.5) / 25) * box.height);
  await moveTo(14, 9);
  await page.mouse.down();
  await moveTo(8, 3);
  await page.mouse.up();
  await page.getByRole("dialog").getByLabel("Width").fill("5");
  await page.getByRole("dialog").getByLabel("Width").blur();

  await page.getByText("The player is outside the crop").waitFor();
  assert.equal(await page.getByLabel("With the other boards").isChecked(), false);
  await assertAccessible(page);
  const overflows = (body) => body.scrollWidth > body.clientWidth;
  assert.equal(await page.$eval(".dialog-body", overflows), false);
  await openAsScene(page);
  assert.equal(await sceneText(page), tickscope(["import", path, "--crop", "8,3,5,7"]));
  assert.equal((await observe(page)).counts.gem, 15);
});

test("a corrupt board is named, and the others open", async (t) => {
  const bytes = readFileSync(exported("CAVES.ZZT", WORLD));
  const page = await openPlayground(t);
  await drop(page, "cut.zzt", bytes.subarray(0, -20));
  await page.getByText("Board 2, “Cellar”, cannot be opened").waitFor();
  assert.equal(await page.getByRole("button", { name: /Cellar/ }).isDisabled(), true);
  await assertAccessible(page);
  await page.getByRole("button", { name: /Hall/ }).click();
  await openAsScene(page);
  assert.equal((await observe(page)).counts.gem, 200);
});

test("a dropped level says what is left out", async (t) => {
  const level = readFileSync(exported("a.lvl", "game spelunky\nput 3 3 player"), "latin1");
  const page = await openPlayground(t);
  await drop(page, "pit.lvl", Buffer.from(level.replace("0000", "^Qbn")));
  await page.getByText('These letters are empty space, as in the game: "Q" (1).').waitFor();
  await openAsScene(page);
  assert.equal((await observe(page)).counts.snake, 1);
});

test("a scene file opens at once in any encoding, and a refusal loses nothing", async (t) => {
  const page = await openPlayground(t);
  const text = "game megazeux\r\ntitle Café\r\nsize 3 3\r\n";
  for (const [title, encoding, mark = ""] of [
    ["Café", "latin1"],
    ["Cafés", "utf16le", "\ufeff"],
  ]) {
    await drop(page, "a.txt", Buffer.from(mark + text.replace("Café", title), encoding));
    await page.getByRole("heading", { name: title, exact: true }).waitFor();
  }

  const before = await sceneText(page);
  const huge = written("huge.zip", "");
  truncateSync(huge, 300 << 20);
  const refusals = [
    [written("bad.scene", "game zzt\nput 1 1 lin"), /line 2, column 9/],
    [
      written("M.SZT", Buffer.from([0xfe, 0xff, 1, 0, ...Array(2000).fill(0)])),
      /a Super ZZT world/,
    ],
    [huge, /limit of 256 MiB/],
  ];
  for (const [path, message] of refusals) {
    await pick(page, path);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
  assert.equal(await sceneText(page), before);
});

test("a board of 2048 by 2048 is read away from the page's thread", async (t) => {
  const path = exported("big.mzb", "game megazeux\nsize 2048 2048\nput 2047 2047 player");
  const page = await openPlayground(t);
  const worker = page.waitForEvent("worker");
  await pick(page, path);
  const ended = (await worker).waitForEvent("close");
  await page.locator(".crop-sheet .drawn").waitFor();
  await openAsScene(page);
  await ended;
  await waitForText(page, "2048");
  assert.deepEqual((await observe(page)).counts, { space: 2048 * 2048 - 1, player: 1 });
});

test("Export downloads what the command writes, and says what it lacks", async (t) => {
  const scene = "game zzt\ntitle Lion's den\nseed 4\nput 5 5 lion\n";
  const page = await openPlayground(t, { scene });
  await seek(page, 20);
  await page.getByRole("button", { name: "Export" }).dblclick();
  await page.getByText("The file cannot hold the scene's seed.").waitFor();
  await assertAccessible(page);

  async function download(choice, name) {
    await page.getByRole("dialog").getByRole("radio", { name: choice }).check();
    const started = page.waitForEvent("download");
    await page.getByRole("button", { name: `Download ${name}` }).click();
    return readFileSync(await (await started).path());
  }
  const path = join(folder, "LIONSDEN.BRD");
  tickscope(["export", "-", "-o", path, "--ticks", "20"], scene);
  const atTick20 = await download(".BRD", "LIONSDEN.BRD");
  assert.deepEqual(atTick20, readFileSync(path));
  const atStart = await download("The start", "LIONSDEN.BRD");
  assert.deepEqual(atStart, readFileSync(exported("LIONSDEN.BRD", scene)));
  assert.notDeepEqual(atStart, atTick20);
  assert.equal(String(await download(".scene", "lion-s-den.scene")), scene);
});
