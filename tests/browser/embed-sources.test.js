// The ways to give an embed its scene, and what it says of a wrong one.

import assert from "node:assert/strict";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import {
  AWKWARD,
  assertRuns,
  assertStaysText,
  element,
  escapeHtml,
  expected,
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
import { fragment } from "./support/fragment.js";
import { newPage, tickscope } from "./support/harness.js";

const embedsOf = (page) => page.locator("tick-scope").all();

test("observe() gives what the command prints, in each game", async (t) => {
  for (const scene of Object.values(FOUNDING)) {
    const { embed } = await openHost(t, element(scene));
    await step(embed, 40);
    const printed = tickscope(["run", "-", "--ticks", "40", "--json"], scene);
    assert.deepEqual(await observe(embed), JSON.parse(printed));
  }
});

test("text, a <pre>, an attribute, a file and each kind of block give the same run", async (t) => {
  const text = escapeHtml(AWKWARD);
  const lines = (mark) => text.split("\n").map(mark).join("");
  const forms = [
    element(AWKWARD),
    `<tick-scope>\n  <pre>\n${text}</pre>\n</tick-scope>`,
    `<tick-scope><pre class="language-text">${text}</pre></tick-scope>`,
    `<tick-scope scene="${text.replaceAll('"', "&quot;")}">Without scripts, no example.</tick-scope>`,
    '<tick-scope src="v2zombies.scene"></tick-scope>',
    '<tick-scope src="utf-16.scene"></tick-scope>',
    `<pre class="tickscope">${text.trimEnd()}</pre>`,
    `<pre><button>Copy</button><code class="hljs language-tickscope">${text}</code></pre>`,
    `<pre class="tickscope"><code class="language-tickscope">${text}</code></pre>`,
    `<pre data-language="tickscope"><code>${lines((line) => `<div>${line}</div>`)}</code></pre>`,
    `<pre class="language-tickscope">${lines((line) => `<span>${line}<br></span>`)}</pre>`,
    new MarkdownIt().render(`~~~tickscope\n${AWKWARD}~~~`),
  ];
  const files = {
    "/v2zombies.scene": AWKWARD,
    "/utf-16.scene": Buffer.from(`\ufeff${AWKWARD.replaceAll("\n", "\r\n")}`, "utf16le"),
  };
  const { page } = await openHost(t, forms.join(""), { server: { files } });
  const embeds = await embedsOf(page);
  assert.equal(embeds.length, forms.length);
  for (const embed of embeds) await assertStaysText(embed);
});

test("a link opens at its tick wherever it stands, and is never fetched", async (t) => {
  const bare = fragment(GLADE, 25, expected(GLADE, 25).hash);
  const link = `/elsewhere/#${bare}`;
  const body = `<tick-scope link="${link}"></tick-scope><tick-scope src="${link}"></tick-scope>
    ${element(bare)}<pre class="tickscope">\n${link}\n</pre>`;
  const { page, requests } = await openHost(t, body);
  for (const embed of await embedsOf(page)) {
    await embed.scrollIntoViewIfNeeded();
    await reachTick(embed, 25);
    assert.deepEqual(await observe(embed), expected(GLADE, 25));
  }
  assert.equal(await page.getByText("author saw").count(), 0);
  assert.ok(!requests.some((address) => address.includes("elsewhere")));
});

test("a gallery link plays, with the scene from the embed's own playground", async (t) => {
  const link = "https://example.org/?scene=forest-fire&seed=4&tick=9&fire-burns-trees=off";
  const forms = [element("", `link="${link}"`), element("", `src="${link}"`), element(link)];
  const { page, requests } = await openHost(t, forms.join(""), { reducedMotion: "reduce" });
  for (const embed of await embedsOf(page)) {
    await embed.scrollIntoViewIfNeeded();
    await reachTick(embed, 9);
    assert.deepEqual(await observe(embed), JSON.parse(tickscope(["run", link, "--json"])));
  }
  assert.ok(!requests.some((address) => address.includes("example.org")));
});

test("a file is decoded in the charset that its server names", async (t) => {
  const intercept = (request, response) => {
    if (request.url !== "/old.scene") return;
    response.writeHead(200, { "content-type": "text/plain; charset=windows-1252" });
    return Boolean(response.end(GLADE.replace("A glade", "\x93For\xeat\x94"), "latin1"));
  };
  const { embed } = await openHost(t, element("", 'src="old.scene"'), { server: { intercept } });
  assert.equal(await embed.locator(".title b").textContent(), "“Forêt”");
});

test("a page that names no charset keeps its scene's letters, which no browser translates", async (t) => {
  const scene = "game zzt\ntitle Forêt\nlegend ☻ lion\nlegend é gem\nboard\n☻.é\nend\n";
  const page = await newPage(t);
  // With enough plain text before them, the browser guesses a charset of single bytes.
  const body = `<p>${"Words. ".repeat(500)}</p>${element(scene)}<pre class="tickscope">${scene}</pre>`;
  await page.goto(await serveHost(html(body).replace('<meta charset="utf-8">', "")));
  await shown(page);
  assert.notEqual(await page.evaluate(() => document.characterSet), "UTF-8");
  for (const embed of await embedsOf(page)) {
    assert.equal(await embed.locator(".title b").textContent(), "Forêt");
    assert.deepEqual(await observe(embed), expected(scene, 0));
    assert.equal(await embed.getAttribute("translate"), "no");
  }
});

test("a link whose outcome has changed says so", async (t) => {
  const { embed } = await openHost(t, element(fragment(GLADE, 25, "1")));
  await embed.getByText("Tick 25 is not what this example's author saw").waitFor();
  assert.equal((await embed.evaluate((it) => it.verdict())).changed, 25);
});

test("the verdict on a link that runs as it did names no change", async (t) => {
  const { embed } = await openHost(t, element(fragment(GLADE, 25, expected(GLADE, 25).hash)));
  assert.deepEqual(Object.keys(await embed.evaluate((it) => it.verdict())), ["claims"]);
});

test("a far tick shows progress and can be stopped", async (t) => {
  const { page, embed } = await openHost(t, element(fragment(FOUNDING.Fire, 99_000_000, "1")));
  await embed.getByRole("progressbar").waitFor();
  await press(embed, "Stop");
  const { tick } = await observe(embed);
  await passFrames(page, 5);
  assert.ok(tick > 0);
  assert.equal((await observe(embed)).tick, tick);
  assert.equal(await embed.getByRole("progressbar").isVisible(), false);
});

test("each fault is named in its own box", async (t) => {
  const sound = fragment(GLADE, 0, "1");
  const faults = [
    [element(`\n${GLADE.replace("T tree", "T tre")}`), /Line 5, column 10.*"tree".*legend T tre/s],
    [element("game megazeux\n<b>bold</b>"), /Line 2.*<b>bold<\/b>/s],
    [element(""), /game/],
    [element(sound.slice(0, -9)), /cut short/],
    [element(sound.replace("v1z", "v2z")), /newer Tickscope/],
    ['<tick-scope link="/no-fragment"></tick-scope>', /not a Tickscope link/],
    ['<tick-scope src="missing.scene"></tick-scope>', /missing\.scene: the server answered 404/],
  ];
  const body = faults.map(([markup]) => markup).join("");
  const { page } = await openHost(t, body, { expectedErrors: /404/ });
  for (const [index, embed] of (await embedsOf(page)).entries()) {
    assert.match(await embed.getByRole("alert").textContent(), faults[index][1]);
    assert.equal(await observe(embed), null);
  }
});

test("blocks added later are upgraded in their place, but not inside an editor", async (t) => {
  const { page } = await openHost(t, element(GLADE));
  const block = `<pre class="tickscope own" id="late" style="float: right">${GLADE}</pre>`;
  await page.locator("main").evaluate((main, markup) => {
    main.innerHTML = `<div contenteditable>${markup.replace("late", "edited")}
      <div contenteditable="false">${markup.replace("late", "edited")}</div></div>${markup}`;
  }, block);
  const late = page.locator("tick-scope#late.own");
  await late.locator(".card").waitFor();
  await assertRuns(late, GLADE);
  assert.equal(await late.evaluate((own) => own.style.float), "right");
  assert.equal(await page.locator("pre#edited").count(), 2);
});

test("new text replaces the scene; a move keeps the run; a removal ends it", async (t) => {
  const { page, embed } = await openHost(t, element("wrong"));
  await embed.evaluate((own, scene) => own.replaceChildren(scene), GLADE);
  await embed.locator("canvas").first().waitFor();
  await assertRuns(embed, GLADE);

  await embed.evaluate((own) => document.body.append(own));
  assert.equal((await observe(embed)).tick, 20);

  const handle = await embed.elementHandle();
  await handle.evaluate((own) => own.remove());
  assert.equal(await observe(handle), null);
  await handle.evaluate((own) => document.body.append(own));
  await shown(page);
  await assertRuns(embed, GLADE);
});

test("an element made by a script is ready when it says so", async (t) => {
  const { page } = await openHost(t, element(GLADE));
  const observed = await page.evaluate(async (scene) => {
    const embed = document.body.appendChild(document.createElement("tick-scope"));
    embed.setAttribute("scene", scene);
    await embed.ready;
    return embed.observe();
  }, FOUNDING.Fire);
  assert.deepEqual(observed, expected(FOUNDING.Fire, 0));
});

test("a script in the head waits for the text, and a second copy does no harm", async (t) => {
  const head = `<script src="/tickscope-standalone.js"></script>${MODULE}`;
  const { embed, requests } = await openHost(t, element(GLADE), { head });
  await assertRuns(embed, GLADE);
  assert.ok(!requests.some((address) => address.endsWith(".wasm")));
});
