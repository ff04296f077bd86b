// What a reader can do with an embed.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertOpensInPlayground,
  element,
  expected,
  GLADE,
  observe,
  openHost,
  passFrames,
  playgroundLink,
  press,
  reachTick,
  step,
} from "./support/embed.js";
import { PHONE, tickscope } from "./support/harness.js";

const WITHOUT_BURNING = GLADE.replace("trees on", "trees off");
const TALL = '<div style="height: 4000px"></div>';

const column = async (embed) => (await observe(embed)).player.x;

test("it steps, steps back, scrubs, resets and plays", async (t) => {
  const { embed } = await openHost(t, element(GLADE));
  await step(embed, 5);
  await press(embed, "Step back");
  assert.deepEqual(await observe(embed), expected(GLADE, 4));
  await embed.getByRole("slider").fill("150");
  await reachTick(embed, 150);
  assert.deepEqual(await observe(embed), expected(GLADE, 150));
  await press(embed, "Reset");
  assert.deepEqual(await observe(embed), expected(GLADE, 0));

  await press(embed, "Play");
  await reachTick(embed, 3);
  await press(embed, "Pause");
  const paused = await observe(embed);
  assert.deepEqual(paused, expected(GLADE, paused.tick));
});

test("the caption follows the tick", async (t) => {
  const { embed } = await openHost(t, element(GLADE));
  const caption = embed.locator(".caption [aria-live]");
  assert.equal(await caption.textContent(), "A spark.");
  await step(embed, 3);
  assert.match(await caption.textContent(), /^The trees catch/);
});

test("Reroll starts again with another seed", async (t) => {
  const { embed } = await openHost(t, element(GLADE));
  await step(embed, 5);
  await press(embed, "Reroll");
  assert.equal((await observe(embed)).tick, 0);
  await step(embed, 100);
  assert.notEqual((await observe(embed)).hash, expected(GLADE, 100).hash);
});

test("a toggle replays the run to the same tick, and outlasts Step back and Reset", async (t) => {
  const { embed } = await openHost(t, element(GLADE));
  const toggle = embed.getByRole("switch", { name: "Fire burns trees" });
  await step(embed, 50);
  await toggle.uncheck();
  await reachTick(embed, 50);
  await press(embed, "Step back");
  assert.deepEqual(await observe(embed), expected(WITHOUT_BURNING, 49));

  await press(embed, "Reset");
  assert.equal(await toggle.isChecked(), false);
  await step(embed, 100);
  assert.deepEqual(await observe(embed), expected(WITHOUT_BURNING, 100));
});

test("a scene autoplays and loops, and a loop keeps the reader's toggle", async (t) => {
  const { embed } = await openHost(t, element(`${GLADE}autoplay\nloop 12`));
  await reachTick(embed, 4);
  await press(embed, "Pause");
  await embed.getByRole("switch").uncheck();
  await press(embed, "Play");
  await embed.evaluate(async (own) => {
    for (let last = 0; own.observe().tick >= last; await new Promise(requestAnimationFrame)) {
      last = own.observe().tick;
    }
  });
  await press(embed, "Pause");
  await embed.getByRole("slider").fill("0");
  assert.equal(await embed.getByRole("switch").isChecked(), false);
});

test("a changed rule is plainly marked, and a number out of range is refused", async (t) => {
  const scene = `${GLADE}toggles fire-spread-chance`;
  const { embed } = await openHost(t, element(scene));
  const [mark, field] = [embed.getByText("Not the game's rules"), embed.getByRole("spinbutton")];
  assert.equal(await mark.isVisible(), false);
  await field.fill("9999");
  await field.press("Enter");
  assert.match(await field.evaluate((own) => own.validationMessage), /9999|256/);
  assert.equal(await mark.isVisible(), false);
  await field.fill("200");
  await field.press("Enter");
  assert.equal(await mark.isVisible(), true);
});

test("a reader clicks in and takes over; a quick tap counts; Reset forgets it", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE));
  const start = await column(embed);
  await embed.getByRole("application").click();
  await page.keyboard.press("ArrowRight");
  await reachTick(embed, 6);
  await press(embed, "Pause");
  assert.equal(await column(embed), start + 1);

  await press(embed, "Reset");
  await step(embed, 30);
  assert.deepEqual(await observe(embed), expected(GLADE, 30));
});

test("a key is let go when the focus leaves", async (t) => {
  const { page, embed } = await openHost(t, `${element(GLADE)}<input aria-label="Search">`);
  await press(embed, "Take over");
  const start = await column(embed);
  await embed.getByRole("application").evaluate((board) => {
    const key = { key: "ArrowRight", code: "ArrowRight", bubbles: true };
    board.dispatchEvent(new KeyboardEvent("keydown", key));
    document.querySelector("input").focus();
  });
  await reachTick(embed, 20);
  assert.equal(await column(embed), start + 1);
  assert.equal(await page.getByLabel("Search").evaluate((own) => own.matches(":focus")), true);
});

test("keys belong to the page until the embed has the focus; Tab and shortcuts always", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE) + TALL);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", (event) => {
      if (!event.defaultPrevented) heard.push(event.key);
    });
  });
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => scrollY > 0);
  assert.equal((await observe(embed)).tick, 0);

  await embed.getByRole("slider").press("ArrowRight");
  await embed.getByRole("application").focus();
  for (const key of ["ArrowDown", "Space", "Control+ArrowLeft", "Tab"]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual(await page.evaluate(() => heard), ["ArrowDown", "Control", "ArrowLeft", "Tab"]);
});

test("on a phone, touch buttons appear once the reader taps in", async (t) => {
  const { embed } = await openHost(t, element(GLADE), PHONE);
  const [east, start] = [embed.getByRole("button", { name: "Walk east" }), await column(embed)];
  assert.equal(await east.isVisible(), false);
  await embed.getByRole("application").tap();
  await east.tap();
  await reachTick(embed, 4);
  assert.ok((await column(embed)) > start);
});

test("Open in playground carries seed, toggles, keys and tick", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE));
  await press(embed, "Reroll");
  await press(embed, "Take over");
  await page.keyboard.press("ArrowRight");
  await reachTick(embed, 10);
  await embed.getByRole("switch").uncheck();
  await press(embed, "Pause");
  await step(embed, 7);
  await assertOpensInPlayground(embed);
});

test("the link of a playing embed is made when it is reached for", async (t) => {
  const { page, embed } = await openHost(t, element(`${GLADE}autoplay`));
  await reachTick(embed, 5);
  const [link, observed] = await playgroundLink(embed).evaluate((own) => {
    own.focus();
    return [own.href, own.getRootNode().host.observe()];
  });
  await embed.evaluate(async (own, address) => {
    own.setAttribute("link", address);
    own.style.display = "none";
    await own.ready;
  }, link);
  await passFrames(page, 2);
  assert.deepEqual(await observe(embed), observed);
});

test("the playground's address is the element's, the page's, or beside the script", async (t) => {
  const settings = ["", 'playground="/own/?a=1"', 'playground="none"', 'playground="javascript:0"'];
  const body = settings.map((setting) => element(GLADE, setting)).join("");
  const addresses = async (head) => {
    const { page } = await openHost(t, body, { head });
    const links = await page.getByRole("link").all();
    return Promise.all(links.map((link) => link.evaluate((own) => own.pathname + own.search)));
  };
  const siteScript = '<script type="module" src="/site/embed/tickscope-embed.js"></script>';
  const meta = '<meta name="tickscope-base" content="/page/">';
  assert.deepEqual(await addresses(siteScript), ["/site/", "/own/?a=1"]);
  assert.deepEqual(await addresses(meta + siteScript), ["/page/", "/own/?a=1"]);
});

test("a notice that arises in the run comes and goes with its tick", async (t) => {
  const { embed } = await openHost(t, element("game zzt\nsize 18 3\nat 1 put 3 1 unknown"));
  const notice = embed.getByText("ZZT 3.2 lacks");
  assert.equal(await notice.count(), 0);
  await step(embed, 1);
  await notice.waitFor();
  await press(embed, "Step back");
  await notice.waitFor({ state: "detached" });
});

const BLAST = `game zzt
size 21 9
fill breakable
put 0 0 player
put 10 4 bomb p1 2 cycle 1
toggles bomb-reach
`;

test("a slider replays a blast under its number", async (t) => {
  const { embed } = await openHost(t, element(BLAST));
  await step(embed, 5);
  await embed.getByRole("slider", { name: /reach/ }).fill("10");
  await reachTick(embed, 5);
  assert.deepEqual(await observe(embed), expected(`${BLAST}set bomb-reach 10`, 5));
  assert.notEqual((await observe(embed)).hash, expected(BLAST, 5).hash);
});

test("the wiki's rules are marked, and the game's are one click away", async (t) => {
  const { embed } = await openHost(t, element(`${GLADE}set fire-rules documented`));
  await embed.getByText("the wiki's Fire rules").waitFor();
  await step(embed, 30);
  await press(embed, "Use the game's");
  await reachTick(embed, 30);
  assert.deepEqual(await observe(embed), expected(GLADE, 30));
  await press(embed, "Use the wiki's");
  await embed.getByText("Not the game's rules").waitFor();
});

test("captions stop when the reader leaves the author's run, also in its link", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE));
  const caption = embed.locator(".caption [aria-live]");
  await embed.getByRole("switch").uncheck();
  assert.equal(await caption.textContent(), "");
  await embed.getByRole("switch").check();
  assert.equal(await caption.textContent(), "A spark.");

  await step(embed, 5);
  await press(embed, "Take over");
  await page.keyboard.press("ArrowRight");
  await press(embed, "Pause");
  await embed.getByText("Captions are off").waitFor();
  assert.equal(await caption.textContent(), "");
  await playgroundLink(embed).focus();
  const link = await playgroundLink(embed).getAttribute("href");
  const shared = await openHost(t, `<tick-scope link="${link}"></tick-scope>`);
  await shared.embed.getByText("Captions are off").waitFor();

  await press(embed, "Reset");
  assert.equal(await caption.textContent(), "A spark.");
});

const SCROLL = `game zzt
size 9 3
put 0 0 player
put 1 0 scroll script note
script note
Beware of the lions.
They bite.
end
input 2 right
input 3 none
choice 2 0
`;

test("a replay shows a window that was closed in play, and goes on by itself", async (t) => {
  const { embed } = await openHost(t, element(SCROLL));
  await press(embed, "Play");
  await embed.getByText("Beware of the lions.").waitFor();
  await reachTick(embed, 4);
  assert.equal(await embed.getByText("Beware of the lions.").isVisible(), false);

  await embed.getByRole("slider").fill("2");
  await press(embed, "Close");
  assert.deepEqual(await observe(embed), expected(SCROLL, 2));
});

test("after Play the arrow keys still scroll the page, and a host hears no key of a game", async (t) => {
  const { page, embed } = await openHost(t, element(GLADE) + TALL);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ key }) => heard.push(key));
  });
  await press(embed, "Take over");
  await page.keyboard.press("n");
  assert.deepEqual(await page.evaluate(() => heard), []);
  await press(embed, "Play");
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => scrollY > 0);
});

const SANDBOX = `game sandbox
size 6 3
counter taps
element lamp
  on click, add 1 to taps
end
element walker
  when pressed right, move east
end
put 0 0 walker
put 3 1 lamp
`;

test("a sandbox takes clicks and keys, and shows its counters, with no player", async (t) => {
  const { page, embed } = await openHost(t, element(SANDBOX));
  const { width, height } = await embed.locator(".board").boundingBox();
  await embed.locator(".board").click({ position: { x: (width * 3.5) / 6, y: height / 2 } });
  await embed.locator(".counters dd").getByText("1").waitFor();
  await page.keyboard.press("ArrowRight");
  await reachTick(embed, (await observe(embed)).tick + 2);
  await playgroundLink(embed).focus();
  const link = await playgroundLink(embed).getAttribute("href");
  const { player, cells } = JSON.parse(tickscope(["run", link, "--json", "--cells"]));
  assert.equal(player.taps, 1);
  assert.deepEqual([cells[0][0][0], cells[0][1][0] > 0], [0, true]);
  assert.equal(await embed.getByText("Not the game's rules").isVisible(), false);
});
