// Links, the address bar, far ticks, and coming back after a trap.

import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32, deflateRawSync } from "node:zlib";
import { tickscope } from "./support/harness.js";
import {
  clickCell,
  editAt,
  GLADE,
  observe,
  openPlayground,
  openTab,
  press,
  reachTick,
  sceneText,
  seek,
  siteAddress,
  started,
  textBox,
  textIn,
} from "./support/playground.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const linkOf = (page) => page.evaluate(() => playground.link());
const alertWith = (page, hasText) => page.getByRole("alert").filter({ hasText }).waitFor();
const showing = (page, title) => page.getByRole("heading", { level: 1, name: title }).waitFor();

/** A link whose fields are not the session's own, packed as src/link.rs describes. */
function forgedLink(text, tick) {
  const header = Buffer.alloc(12);
  header.writeUInt32LE(tick);
  const packed = deflateRawSync(Buffer.concat([header, Buffer.from(text)]));
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(packed));
  return `#v1z${base62(Buffer.concat([checksum, packed]))}`;
}

function base62(bytes) {
  const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  let text = "";
  for (let start = 0; start < bytes.length; start += 8) {
    const group = bytes.subarray(start, start + 8);
    let number = Buffer.concat([group], 8).readBigUInt64LE();
    for (let room = 256n ** BigInt(group.length) - 1n; room > 0n; room /= 62n) {
      text += DIGITS[number % 62n];
      number /= 62n;
    }
  }
  return text;
}

test("a copied link opens the same run, with every edit, toggle and key", async (t) => {
  const page = await openPlayground(t, { scene: GLADE, ...CLIPBOARD });
  await seek(page, 5);
  await editAt(page, "This moment");
  await clickCell(page, 3, 3, { button: "right" });
  await page.keyboard.press("ArrowUp");
  await page.getByRole("switch", { name: "Fire burns space" }).check();
  await seek(page, 50);
  await press(page, "Copy link");
  await page.getByText("Copied a link to tick 50").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${await siteAddress()}#`));
  assert.match(new URL(link).hash, /^#[0-9A-Za-z]+$/);

  const other = await openPlayground(t, { path: link });
  await reachTick(other, 50);
  assert.deepEqual(await observe(other), await observe(page));
  assert.match(
    await sceneText(other),
    /at 5 put 3 3 space\ninput 6 up\n.*set fire-burns-space on/s,
  );
  assert.equal(await other.locator(".notice").count(), 0);
  const native = JSON.parse(tickscope(["run", link, "--ticks", "50", "--json"]));
  assert.equal(native.hash, (await observe(page)).hash);
});

test("without a clipboard, the link is shown to be copied", async (t) => {
  const init = () => Object.defineProperty(navigator, "clipboard", { value: undefined });
  const page = await openPlayground(t, { scene: GLADE, init });
  await press(page, "Copy link");
  assert.equal(await page.getByRole("textbox", { name: "Link" }).inputValue(), await linkOf(page));
});

test("work survives a reload without storage", async (t) => {
  const init = () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get });
  };
  const page = await openPlayground(t, { scene: GLADE, init });
  await press(page, "Light or dark");
  await clickCell(page, 0, 0, { button: "right" });
  await press(page, "Step");
  const before = await observe(page);
  await page.waitForURL(await linkOf(page));
  await page.reload();
  await started(page);
  assert.deepEqual(await observe(page), before);
});

test("work survives a reload straight after a burst of edits", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await seek(page, 9);
  const text = await page.evaluate(() => {
    for (let edit = 0; edit < 300; edit++)
      playground.edit((session) => session.set_note(edit, "x"));
    return playground.playback.text;
  });
  await page.reload();
  await started(page);
  assert.equal(await sceneText(page), text);
  assert.equal((await observe(page)).tick, 9);
});

test("a scene that was only watched is at its tick after a reload that comes at once", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const loaded = page.waitForEvent("load");
  await page.evaluate(async () => {
    // The second comes while the address is resting from the first.
    for (const tick of [2, 5]) await playground.playback.seek(tick);
    location.reload();
  });
  await loaded;
  await started(page);
  await page.waitForFunction(() => !playground.playback.seeking);
  assert.equal((await observe(page)).tick, 5);
});

test("work that is saved while a reload is on its way survives it", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await press(page, "Step");
  await page.waitForFunction(() => location.hash);
  const saved = page.waitForEvent("console", (message) => message.text() === "saved");
  await page.route(await siteAddress(), (route) => saved.then(() => route.continue()));
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => {
    const before = location.hash;
    location.reload();
    setTimeout(() => playground.edit((session) => session.set_title("Late")));
    setInterval(() => location.hash !== before && console.log("saved"), 10);
  });
  await loaded;
  await started(page);
  assert.match(await sceneText(page), /^title Late$/m);
});

test("another link opens without a reload, and Back returns to the work", async (t) => {
  const other = tickscope(["link", "-"], GLADE.replace("A glade", "Elsewhere")).trim();
  const page = await openPlayground(t, { scene: GLADE });
  await page.evaluate((hash) => {
    for (const title of ["Draft", "My work"])
      playground.edit((session) => session.set_title(title));
    location.hash = hash;
  }, new URL(other).hash);
  await showing(page, "Elsewhere");
  await page.goBack();
  await showing(page, "My work");
  await page.goForward();
  await showing(page, "Elsewhere");
});

test("a cut link, a newer one and a wrong scene say so, and leave what was there", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  const { hash } = new URL(await linkOf(page));
  const cases = [
    [hash.slice(0, -9), "cut short"],
    [hash.replace("#v1z", "#v99z"), "newer Tickscope"],
    [forgedLink("game megazeux\nfill tre\n", 0), /line 2.*tre/i],
  ];
  for (const [fragment, cause] of cases) {
    await page.evaluate((fragment) => location.assign(fragment), fragment);
    await alertWith(page, cause);
    assert.equal(await sceneText(page), GLADE);
  }
});

test("a link whose outcome has changed opens with a notice", async (t) => {
  const page = await openPlayground(t, { path: forgedLink(GLADE, 25) });
  await page.getByText("The outcome has changed").waitFor();
  assert.equal((await observe(page)).tick, 25);
});

test("?scene and &seed open a gallery scene, and an unknown name is refused", async (t) => {
  const page = await openPlayground(t, { path: "?scene=forest-%0A%3E%20fire&seed=9%0A9%22" });
  assert.equal(await page.getByRole("textbox", { name: "Seed" }).inputValue(), "99");
  await page.goto(`${await siteAddress()}?scene=no-such-scene`);
  await alertWith(page, 'no scene named "no-such-scene"');
});

test("a readable link opens at its tick under its settings, and Share writes it back", async (t) => {
  const path = "?scene=forest-fire&seed=43&tick=60&fire-burns-trees=off";
  const page = await openPlayground(t, { path: `${path}&fbclid=1`, editing: false });
  await reachTick(page, 60);
  assert.deepEqual(await observe(page), JSON.parse(tickscope(["run", path, "--json"])));
  assert.equal(await page.getByText("in the address").count(), 0);
  await page.getByRole("button", { name: "Share" }).click();
  assert.equal(
    await page.getByRole("textbox", { name: "Short link" }).inputValue(),
    (await siteAddress()) + path,
  );

  await page.goto(`${await siteAddress()}?scene=forest-fire&sed=7`);
  await page.getByText('"sed" in the address is unknown').waitFor();
  await page.goto(`${await siteAddress()}?scene=forest-fire&seed=banana`);
  await alertWith(page, "seed=banana in the address");
});

test("whoever hosts the site can say where links point", async (t) => {
  const page = await openPlayground(t);
  await page.route(await siteAddress(), async (route) => {
    const html = await (await route.fetch()).text();
    const body = html.replace(/(name="tickscope-base" content=")/, "$1https://wiki.example/play/");
    await route.fulfill({ contentType: "text/html", body });
  });
  await page.goto(await siteAddress());
  await started(page);
  assert.match(await linkOf(page), /^https:\/\/wiki\.example\/play\/#v/);
});

test("a far tick shows progress, and can be stopped", async (t) => {
  const blaze = "game megazeux\nset fire-burns-forever on\nsize 200 200\nfill fire\n";
  const page = await openPlayground(t, { path: forgedLink(blaze, 90_000_000) });
  await page.getByText("Running to tick 90,000,000").waitFor();
  await page.waitForFunction(() => document.querySelector(".seeking progress").value > 0);
  await press(page, "Stop");
  const { tick } = await observe(page);
  await press(page, "Step");
  assert.equal((await observe(page)).tick, tick + 1);
  assert.equal(await page.locator(".notice").count(), 0);
});

/** Makes a method of the session trap in earnest, by handing the wasm a wild pointer. */
function breakMethod([name, times]) {
  const methods = playground.playback.read(Object.getPrototypeOf);
  const sound = methods[name];
  let left = times;
  methods[name] = function (...details) {
    if (left-- > 0) this.__wbg_ptr = 0x7ffffff0;
    return sound.apply(this, details);
  };
}

test("after a trap the run is back at its tick, with the scene intact", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await seek(page, 8);
  await editAt(page, "This moment");
  await page.keyboard.press("ArrowUp");
  await clickCell(page, 0, 0, { button: "right" });
  const [before, text] = [await observe(page), await sceneText(page)];

  await page.evaluate(breakMethod, ["step", 1]);
  await press(page, "Play");
  await alertWith(page, "The scene is intact");
  assert.deepEqual(await observe(page), before);
  assert.equal(await sceneText(page), text);
  await press(page, "Play");
  await reachTick(page, before.tick + 3);
});

test("a trap that keeps coming back ends in a message, and the text is still there", async (t) => {
  const page = await openPlayground(t, { scene: GLADE });
  await page.evaluate(breakMethod, ["draw", 1e9]);
  await press(page, "Step");
  await alertWith(page, "The scene is intact");
  await openTab(page, "Scene");
  assert.equal(await textIn(textBox(page)), GLADE);
});

test("Copy link gives away no board that the run has not been on", async (t) => {
  const scene = "game zzt\nsize 5 1\nput 0 0 player\nnext-board\nsize 5 1\nput 1 0 energizer\n";
  const page = await openPlayground(t, { scene, ...CLIPBOARD });
  await press(page, "Copy link");
  await page.getByText("Copied a link").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await openPlayground(t, { path: link });
  assert.deepEqual(await observe(other), await observe(page));
  assert.doesNotMatch(await sceneText(other), /energizer/);
  assert.match(await sceneText(page), /energizer/);
});
