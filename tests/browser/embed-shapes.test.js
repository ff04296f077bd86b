// What an author can ask of an embed, and what a page's script can.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  element,
  expected,
  GLADE,
  MODULE,
  observe,
  openHost,
  playgroundLink,
  press,
  reachTick,
  seek,
} from "./support/embed.js";
import { assertAccessible, PHONE } from "./support/harness.js";

const pictures = (embed) =>
  embed.locator(".board canvas").evaluateAll((all) => all.map((own) => own.toDataURL()));

/** Plays, and resolves to the tick at which it pauses by itself. */
const playToStop = (own) =>
  new Promise((resolve) => {
    own.addEventListener("pause", ({ detail }) => resolve(detail.tick), { once: true });
    own.play();
  });

test("a bare embed is only its board, which plays, loops, and pauses at a click", async (t) => {
  const scene = GLADE.replace(/expect.*/, "embed speed 8");
  const { page, embed } = await openHost(t, `<table><tr><td>${element(scene, "bare")}</table>`);
  await reachTick(embed, 20);
  await embed.evaluate(async (own) => {
    for (let last = 0; own.observe().tick >= last; await new Promise(requestAnimationFrame)) {
      last = own.observe().tick;
    }
  });
  await embed.locator(".board").click();
  await embed.getByRole("button", { name: "Play" }).waitFor();
  assert.equal(await embed.getByRole("button").count(), 1);
  assert.deepEqual(await embed.boundingBox(), await embed.locator(".board canvas").boundingBox());
  await assertAccessible(page);
});

test("it plays at its speed, pauses at its stop, and then starts again", async (t) => {
  // Each frame is 6 ms after the last, however busy the machine is.
  const init = () => {
    const request = requestAnimationFrame;
    let now = 0;
    window.requestAnimationFrame = (callback) => {
      now += 6;
      return request(() => callback(now));
    };
  };
  const body = element(GLADE, 'speed="4" stop="40"') + element(GLADE, 'stop="9000"');
  const { page, embed } = await openHost(t, body, { init, viewport: { width: 800, height: 1200 } });
  const [fast, slow] = await page.evaluate(async () => {
    const both = [...document.querySelectorAll("tick-scope")];
    for (const own of both) own.play();
    await new Promise((resolve) => both[0].addEventListener("pause", resolve));
    both[1].pause();
    return both.map((own) => own.observe().tick);
  });
  assert.equal(fast, 40);
  assert.ok(slow > 0 && slow < 20, `${slow} ticks`);
  assert.equal(await embed.evaluate(playToStop), 40);
  assert.deepEqual(await observe(embed), expected(GLADE, 40));
});

test("variants run on one clock, each as it would alone, and share a reader's keys", async (t) => {
  const alone = [GLADE, GLADE.replace("trees on", "trees off")];
  const varied = element(GLADE, 'variants="fire-burns-trees on off"');
  const { page, embed } = await openHost(t, varied + alone.map((it) => element(it)).join(""));
  const others = (await page.locator("tick-scope").all()).slice(1);
  const assertAsAlone = async (tick) => {
    for (const each of [embed, ...others]) await seek(each, tick);
    const wanted = (await Promise.all(others.map(pictures))).flat();
    assert.notEqual(wanted[0], wanted[1]);
    const areShown = ([own, all]) =>
      [...own.shadowRoot.querySelectorAll(".board canvas")].every(
        (canvas, index) => canvas.toDataURL() === all[index],
      );
    await page.waitForFunction(areShown, [await embed.elementHandle(), wanted]);
  };
  assert.deepEqual(await embed.locator(".variant-label").allTextContents(), [
    "Fire burns trees: on",
    "Fire burns trees: off",
  ]);
  assert.equal(await embed.getByRole("slider").count(), 1);
  assert.equal(await embed.getByRole("switch").count(), 0);
  await assertAsAlone(90);
  await assertAccessible(page);

  for (const each of [embed, ...others]) {
    await seek(each, 0);
    await each.getByRole("application").press("ArrowRight");
    await reachTick(each, 2);
    await press(each, "Pause");
  }
  await assertAsAlone(80);
});

test("an embed that fails a claim is marked, and no other is", async (t) => {
  const wrong = `${GLADE}expect 5 count player 2`;
  const { page, embed } = await openHost(t, element(GLADE) + element(wrong, "bare"));
  const failing = page.locator("tick-scope").last();
  await failing.getByText(/fails its own claim: at tick 5 it expects .*2.*, but finds/).waitFor();
  const verdicts = await page.evaluate(
    (scenes) =>
      Promise.all(
        scenes.map((scene) => {
          const unattached = document.createElement("tick-scope");
          unattached.setAttribute("scene", scene);
          return unattached.verdict();
        }),
      ),
    [GLADE, wrong, "game zork"],
  );
  const met = verdicts.map(({ claims }) => claims.map((claim) => claim.met).sort());
  assert.deepEqual(met, [[true], [false, true], []]);
  assert.match(verdicts[2].error, /zork/);
  assert.equal(await embed.locator(".failed-claim").count(), 0);
});

test("a script plays, pauses, seeks and sets, and hears of each", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE));
  const heard = await page.evaluate(async (scene) => {
    const own = document.querySelector("h1").appendChild(document.createElement("tick-scope"));
    const all = [];
    for (const type of ["play", "pause", "tick", "error"]) {
      own.addEventListener(type, ({ detail }) => all.push(`${type} ${detail.tick ?? detail.line}`));
    }
    own.textContent = `${scene}embed stop 32`;
    await own.seek(30);
    await own.play();
    await new Promise((resolve) => own.addEventListener("pause", resolve));
    await own.seek(-1).catch(({ name }) => all.push(name));
    await own.set("no-such-thing", 1).catch(({ name }) => all.push(name));
    own.setAttribute("scene", "game megazeux\nlegend T tre");
    await own.play().catch(({ message }) => all.push(message));
    own.remove();
    return all;
  }, GLADE);
  assert.deepEqual(heard, [
    ...["tick 30", "play 30", "tick 31", "tick 32", "pause 32"],
    ...["RangeError", "Error", "error 2", "this example has no run"],
  ]);

  await seek(embed, 50);
  await embed.evaluate((own) => own.set("fire-burns-trees", false));
  assert.deepEqual(await observe(embed), expected(GLADE.replace("trees on", "trees off"), 50));
  assert.equal(await embed.getByRole("switch").isChecked(), false);
  await embed.evaluate((own) => own.play());
  await reachTick(embed, 52);
  await embed.evaluate((own) => own.pause());
  await embed.getByRole("button", { name: "Play" }).waitFor();
});

test("a host translates its words, and those that it leaves stay English", async (t) => {
  const words = { play: "<b>Los</b>", "board-in-game": "$2: $1" };
  const head = `<meta name="tickscope-words" content='${JSON.stringify(words)}'>${MODULE}`;
  const { embed } = await openHost(t, element(GLADE), { head });
  await embed.getByRole("img", { name: "MegaZeux: A glade" }).waitFor();
  await press(embed, "<b>Los</b>");
  await press(embed, "Pause");
});

test("from the playground there is a way back, in the markup that the page used", async (t) => {
  const block = `<pre class="tickscope wide" id="glade" data-markup="extension" data-stop="9"
    data-image="Glade.gif">${GLADE}</pre>`;
  const { page, embed } = await openHost(t, block);
  const opening = page.context().waitForEvent("page");
  await playgroundLink(embed).click();
  const tab = await opening;
  await tab.waitForFunction(() => window.playground?.playback.info.title === "A glade");
  await tab.evaluate(() => playground.set("fire-burns-trees", "off", { isFromStart: true }));
  await tab.getByRole("button", { name: "Copy for your page" }).click();
  const markup = await tab.getByRole("textbox", { name: "Wikitext" }).inputValue();
  assert.match(markup, /^<tickscope class="wide" id="glade" [^>]*image="Glade.gif">\ngame/);
  assert.match(markup, /\nembed stop 9\n/);
  assert.doesNotMatch(markup, /trees on/);
});

test("on a phone it fills its column, and a broken one is a small note", async (t) => {
  const small = "game zzt\nsize 25 5\nput 1 1 lion";
  const body = element(small) + element("game zork", 'style="height: 500px"');
  const { page, embed } = await openHost(t, body, PHONE);
  const column = await page.locator("main").boundingBox();
  const board = await embed.locator(".board canvas").boundingBox();
  assert.ok(Math.abs(board.width - column.width) < 1, `${board.width} of ${column.width}`);
  assert.ok((await page.locator("tick-scope").last().boundingBox()).height < 170);
});
