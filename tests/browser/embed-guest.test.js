// An embed leaves its host's page as it found it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  element,
  FOUNDING,
  GLADE,
  html,
  MODULE,
  observe,
  openHost,
  passFrames,
  press,
  reachTick,
  serveHost,
  shown,
  step,
} from "./support/embed.js";
import { assertAccessible, newPage, PHONE } from "./support/harness.js";

const PLAYING = `${GLADE}autoplay`;
const ALL = [...Object.values(FOUNDING), `${GLADE}toggles fire-rules\nset fire-spread-chance 99`];
const DARK = `${MODULE}<style>body { background: #222; color: #eee }</style>`;

const styleOf = (locator, name) =>
  locator.evaluate((own, property) => getComputedStyle(own)[property], name);

async function assertStill(page, embed) {
  await passFrames(page, 5);
  const { tick } = await observe(embed);
  await passFrames(page, 20);
  assert.equal((await observe(embed)).tick, tick);
}

test("the first frame is drawn without a click", async (t) => {
  const { page } = await openHost(t, ALL.map((scene) => element(scene)).join(""));
  for (const canvas of await page.locator(".board canvas").all()) {
    const colours = await canvas.evaluate((own) => {
      const { data } = own.getContext("2d").getImageData(0, 0, own.width, own.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colours > 2);
  }
});

test("it fits an infobox without stretching it, down to 200 pixels", async (t) => {
  for (const width of [200, 260, 340]) {
    const cells = ALL.map((scene) => `<tr><td style="padding: 0">${element(scene)}`).join("");
    const { page } = await openHost(
      t,
      `<table style="width: ${width}px; border-spacing: 0">${cells}</table>`,
    );
    assert.equal((await page.locator("table").boundingBox()).width, width);
    const outside = await page
      .locator("tick-scope :is(button, input, a, .board canvas)")
      .evaluateAll((parts) =>
        parts
          .filter((part) => {
            const { right } = part.getRootNode().host.getBoundingClientRect();
            return part.getBoundingClientRect().right > right + 0.5;
          })
          .map((part) => part.outerHTML),
      );
    assert.deepEqual(outside, []);
  }
});

test("a board's pixel is a whole number of the display's, and its box hugs it", async (t) => {
  const body = element(GLADE) + element(GLADE, 'style="width: 333px"');
  for (const deviceScaleFactor of [1, 1.25, 1.5, 2.625]) {
    const { page } = await openHost(t, body, { deviceScaleFactor });
    await passFrames(page, 2);
    for (const canvas of await page.locator(".board canvas").all()) {
      const { zoom, margin } = await canvas.evaluate((own) => {
        const { width } = own.getBoundingClientRect();
        const margin = own.parentElement.getBoundingClientRect().width - width;
        return { zoom: (width * devicePixelRatio) / own.width, margin };
      });
      assert.ok(Math.abs(zoom - Math.round(zoom)) < 0.001 && zoom > 0.9, `zoom ${zoom}`);
      assert.ok(Math.abs(margin) < 1, `margin ${margin} at ${deviceScaleFactor}`);
    }
  }
});

test("captions, messages and counters never change its size", async (t) => {
  const eventful = `${GLADE}put 8 2 fire\ninput 1 right\ninput 2 none
at 2 set gems 12345\nat 2 set coins 12345\nat 2 set ammo 12345\nat 2 set score 12345`;
  const { embed } = await openHost(t, element(eventful, 'style="width: 260px"'));
  const box = await embed.boundingBox();
  const messages = new Set();
  for (let tick = 0; tick < 12; tick++) {
    await step(embed, 1);
    messages.add((await observe(embed)).message);
    assert.deepEqual(await embed.boundingBox(), box);
  }
  assert.ok([...messages].some(Boolean));
});

test("a further board of another shape keeps the first one's box", async (t) => {
  const scene =
    "game zzt\nset exit-east 1\nsize 60 25\nput 59 1 player\ninput 1 right\nnext-board\nsize 9 4";
  const { embed } = await openHost(t, element(scene));
  const [box, canvas] = [await embed.boundingBox(), embed.locator(".board canvas")];
  await step(embed, 3);
  assert.equal(await canvas.evaluate((own) => own.width), 9 * 8);
  assert.deepEqual(await embed.boundingBox(), box);
});

test("nothing moves while the wasm is on its way, nor ever around a given height", async (t) => {
  const body = `${element(GLADE, 'style="display: grid; height: 300px; margin: 0"')}<hr>
    <pre class="tickscope">${GLADE}</pre><hr>`;
  const tops = (page) => page.locator("hr").evaluateAll((all) => all.map((hr) => hr.offsetTop));
  const page = await newPage(t);
  await page.goto(await serveHost(html(body, "")));
  const withoutScript = await tops(page);

  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(await serveHost(html(body)));
  const route = await held;
  assert.deepEqual(await tops(page), withoutScript);
  await route.continue();
  await shown(page);
  assert.equal((await tops(page))[0], withoutScript[0]);
  const [card, toggles] = await Promise.all(
    [".card", ".toggles"].map((part) => page.locator(part).first().boundingBox()),
  );
  assert.equal(card.height, 300);
  assert.ok(toggles.y + toggles.height <= card.y + card.height + 0.5);
});

test("it ticks only while on screen", async (t) => {
  const { page, embed } = await openHost(
    t,
    `<div style="height: 4000px"></div>${element(PLAYING)}`,
  );
  await assertStill(page, embed);
  assert.equal((await observe(embed)).tick, 0);
  await embed.scrollIntoViewIfNeeded();
  await reachTick(embed, 2);
  await page.evaluate(() => scrollTo(0, 0));
  await assertStill(page, embed);
});

test("a tab that comes back does not catch up on its absence", async (t) => {
  const init = () => {
    const request = requestAnimationFrame;
    window.absence = 0;
    window.requestAnimationFrame = (callback) => request((now) => callback(now + absence));
  };
  const { embed } = await openHost(t, element(PLAYING), { init });
  await reachTick(embed, 2);
  const ticks = await embed.evaluate(async (own) => {
    const before = own.observe().tick;
    window.absence = 3_600_000;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return own.observe().tick - before;
  });
  assert.ok(ticks < 40, `${ticks} ticks`);
});

test("in a collapsed section it waits, and opens at its full size", async (t) => {
  const body = `<details><summary>More</summary>${element(PLAYING)}</details>${element(GLADE)}`;
  const { page, embed } = await openHost(t, body);
  await assertStill(page, embed);
  await page.getByText("More").click();
  await reachTick(embed, 2);
  const [inside, outside] = await page.locator(".board canvas").all();
  assert.equal((await inside.boundingBox()).width, (await outside.boundingBox()).width);
});

test("under reduced motion it stays still until asked", async (t) => {
  const { page, embed } = await openHost(t, element(PLAYING), { reducedMotion: "reduce" });
  await assertStill(page, embed);
  await press(embed, "Play");
  await reachTick(embed, 1);
});

test("it follows its host into the dark and back, whatever the reader's system says", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE), { colorScheme: "dark" });
  assert.equal(await styleOf(embed.locator(".card"), "backgroundColor"), "rgb(255, 255, 255)");
  for (const [text, background] of [
    ["oklch(0.9 0 0)", "rgb(25, 28, 33)"],
    ["#333", "rgb(255, 255, 255)"],
  ]) {
    await page.evaluate((color) => document.body.style.setProperty("color", color), text);
    const hasBackground = ([card, colour]) => getComputedStyle(card).backgroundColor === colour;
    await page.waitForFunction(hasBackground, [
      await embed.locator(".card").elementHandle(),
      background,
    ]);
  }
});

test("the host's variables theme it, and its other styles stay out", async (t) => {
  const head = `${MODULE}<style>
    body { --tickscope-accent: rgb(0, 0, 200); text-transform: uppercase; line-height: 4 }
    button, p { display: none }
  </style>`;
  const { embed } = await openHost(t, element(GLADE), { head });
  assert.equal(await styleOf(embed.locator(".play"), "backgroundColor"), "rgb(0, 0, 200)");
  assert.equal(await embed.locator(".title b").innerText(), "A glade");
});

test("the picture has a text alternative, and captions speak only to a reader inside", async (t) => {
  const { embed } = await openHost(t, element(GLADE));
  const canvas = embed.getByRole("img", { name: "A glade in MegaZeux" });
  const description = () => canvas.evaluate((own) => own.ariaDescribedByElements[0].textContent);
  assert.match(await description(), /^At tick 0 .*15 Tree.*1 Fire/);
  assert.equal(await embed.locator("[aria-live=polite]").count(), 0);
  await press(embed, "Step");
  assert.match(await description(), /^At tick 1 /);
  assert.equal(await embed.locator(".caption [aria-live=polite]").count(), 1);
});

test("print has the picture, the caption and the settings on white, and no buttons", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE), { head: DARK });
  await page.emulateMedia({ media: "print" });
  assert.equal(await embed.getByRole("button").count(), 0);
  for (const part of [".board canvas", ".caption", ".tick", ".toggles"]) {
    assert.ok(await embed.locator(part).isVisible(), part);
  }
  assert.equal(await styleOf(embed.locator(".card"), "backgroundColor"), "rgb(255, 255, 255)");
});

test("axe-core finds nothing: light, dark, on a phone, taken over, or wrong", async (t) => {
  const body = [GLADE, ...ALL, "game zork"].map((scene) => element(scene)).join("");
  for (const options of [{}, { head: DARK }, PHONE]) {
    const { page, embed } = await openHost(t, body, options);
    await assertAccessible(page);
    await press(embed, "Take over");
    await assertAccessible(page);
  }
});

test("at a pixel ratio of 1.25 its rows are even, wherever it stands", async (t) => {
  const scene = "game megazeux\nsize 45 3\nfill tree\nput 3 1 fire";
  const body = [0, 1, 2, 3].map((px) => element(scene, `style="margin: ${px}px"`)).join("");
  const { page } = await openHost(t, body, { displayRatio: 1.25 });
  await passFrames(page, 2);
  const unevenRows = await page.locator(".board canvas").evaluateAll(
    async (canvases, png) => {
      const shot = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const rowsOf = (image, x, y, width, height, ...size) => {
        const context = new OffscreenCanvas(...size).getContext("2d");
        context.imageSmoothingEnabled = false;
        context.drawImage(image, x, y, width, height, 0, 0, ...size);
        const row = (_, top) => context.getImageData(0, top, size[0], 1).data.join();
        return Array.from({ length: size[1] }, row);
      };
      return canvases.map((canvas) => {
        const { x, y, width, height } = canvas.getBoundingClientRect();
        const size = [width, height].map((it) => Math.round(it * devicePixelRatio));
        const wanted = rowsOf(canvas, 0, 0, canvas.width, canvas.height, ...size);
        const near = (it) => [-1, 0, 1].map((by) => Math.round(it * devicePixelRatio) + by);
        // The card's border lies over the outermost pixels.
        const inner = (row) => row.split(",").slice(12, -12).join();
        const wrongAt = (left, top) =>
          rowsOf(shot, left, top, ...size, ...size).filter(
            (row, index) => inner(row) !== inner(wanted[index]),
          ).length;
        return Math.min(...near(x).flatMap((left) => near(y).map((top) => wrongAt(left, top))));
      });
    },
    [...(await page.screenshot())],
  );
  assert.deepEqual(unevenRows, [0, 0, 0, 0]);
});
