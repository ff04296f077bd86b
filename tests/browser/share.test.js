// The Share dialog, in a site that is served from a sub-path.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { FOUNDING, html as hostPage, openHost, serveHost } from "./support/embed.js";
import { assertAccessible, newPage, PHONE, tickscope } from "./support/harness.js";
import {
  observe,
  openPlayground,
  publishedHere,
  sceneText,
  seek,
  siteAddress,
} from "./support/playground.js";

const SCENE = `game megazeux
title Hot feet
seed 5
legend T tree
legend ^ fire
board
TTTTTTTT
TT^TT...
.@^.....
end
input 3 right
input 4 none
note 0 Fire hurts.
loop 40
`;

const AWKWARD =
  "</tickscope></pre><script>x</script> ```` a|b ]] [x](y) ~~~ &amp; \"q\" {{t}} ''i''";
const AWKWARD_SCENE = `game megazeux\ntitle ${AWKWARD}\nsize 3 3\nnote 0 ${AWKWARD}\n`;

async function openShare(t, { tick, ...options } = {}) {
  const page = await openPlayground(t, { scene: SCENE, init: publishedHere, ...options });
  if (tick) await seek(page, tick);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog", { name: "Share" }).waitFor();
  await choose(page, "Link");
  return page;
}

function choose(page, name) {
  return page.getByRole("dialog").getByRole("radio", { name, exact: true }).check();
}

function field(page, label) {
  return page.getByRole("dialog").getByLabel(label, { exact: typeof label === "string" });
}

async function enter(page, label, value) {
  await field(page, label).fill(value);
  await field(page, label).blur();
}

async function download(page, name = /^Download.*(gif|png|scene)$/) {
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  const file = await started;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** The command's file, and the line that it prints. */
async function render(t, link, name, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "tickscope-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, name);
  const line = tickscope(["render", link, "-o", path, "--base", await siteAddress(), ...flags]);
  return { line: line.trimEnd(), bytes: readFileSync(path) };
}

/** What an HTML parser makes of markup: the names of its elements, and the innermost's text. */
function parse(page, markup) {
  return page.evaluate((html) => {
    const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
    const elements = [...body.querySelectorAll("*")];
    const { textContent, title } = elements.at(-1);
    return { names: elements.map(({ localName }) => localName), text: textContent.trim(), title };
  }, markup);
}

test("the link opens this tick, shows its length, and is copied", async (t) => {
  const page = await openShare(t, { tick: 12, permissions: ["clipboard-read", "clipboard-write"] });
  const link = await field(page, "Link to tick 12").inputValue();
  assert.ok(link.startsWith(`${await siteAddress()}#v1z`));
  await page.getByText(`${link.length} characters.`).waitFor();
  assert.equal(await page.getByText("Discord").count(), 0);

  await page.getByRole("dialog").getByRole("button", { name: "Copy" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);

  const opened = await openPlayground(t, { path: link });
  assert.deepEqual(await observe(opened), await observe(page));
});

test("a link that is too long for a chat comes with the scene's file", async (t) => {
  const notes = Array.from({ length: 400 }, (_, tick) => `note ${tick} ${(tick * 7919) ** 2}\n`);
  const page = await openShare(t, { scene: SCENE + notes.join("") });
  await page.getByText("A Discord message holds only 2,000 characters").waitFor();
  const { name, bytes } = await download(page);
  assert.deepEqual([name, bytes.toString()], ["hot-feet.scene", await sceneText(page)]);
});

test("a link that Chrome would not open gives way to a file", async (t) => {
  const page = await openPlayground(t, { scene: SCENE });
  await page.evaluate(() => {
    playground.linkBase = `https://example.org/${"a".repeat(2 * 1024 * 1024)}/`;
  });
  await page.getByRole("button", { name: "Share" }).click();
  await choose(page, "Link");
  await page.getByText(/over 2 MiB.*Send a file/).waitFor();
  assert.equal(await field(page, /^Link to tick/).count(), 0);
  assert.equal((await download(page)).name, "hot-feet.scene");
});

test("the preview is the embed, and each choice of its shape is a line of the markup", async (t) => {
  const page = await openShare(t);
  await choose(page, "Markdown");
  const preview = page.getByRole("region", { name: "Preview" });
  const markupHas = (lines) =>
    page.waitForFunction(
      (wanted) => document.querySelector(".share textarea")?.value.includes(wanted),
      lines,
    );
  await preview.getByText("Fire hurts.").first().waitFor();
  await field(page, "Side by side").selectOption("Seeds");
  await preview.getByText("Seed: 1").waitFor();
  await markupHas("embed variants seed 5 1\n");
  await enter(page, "Values", "7");
  await page.getByRole("alert").getByText("Variants take 2 to 6 values").waitFor();
  await field(page, "Side by side").selectOption("Nothing");

  await field(page, "Speed").selectOption("4");
  await enter(page, "Stop at tick", "12");
  await page.getByRole("switch", { name: /^Only the board/ }).check();
  await markupHas("embed bare\n");
  await preview.locator(".bare .tick b", { hasText: "12" }).waitFor({ state: "attached" });
  assert.deepEqual((await sceneText(page)).match(/^(embed|notes-until).*/gm).sort(), [
    "embed bare",
    "embed speed 4",
    "embed stop 12",
  ]);
});

test("the GIF and its wikitext are the command's, byte for byte", async (t) => {
  const page = await openShare(t, { tick: 30 });
  const link = await field(page, "Link to tick 30").inputValue();
  await choose(page, "Wiki");
  const { name, bytes } = await download(page);
  const expected = await render(t, link, "hot-feet.gif");
  assert.equal(name, "hot-feet.gif");
  assert.ok(bytes.equals(expected.bytes));
  assert.equal(await field(page, "Wikitext").inputValue(), expected.line);
  const preview = page.getByRole("img", { name: "MegaZeux animation: Hot feet. Fire hurts." });
  assert.equal(
    await preview.evaluate((image) => image.decode().then(() => image.naturalWidth)),
    bytes.readUInt16LE(6),
  );
});

for (const scene of ["bomb-lighting", "fish-bone-throw"]) {
  test(`the GIF of ${scene} is the command's too`, async (t) => {
    const page = await openShare(t, {
      scene: undefined,
      path: `?scene=${scene}`,
      reducedMotion: "reduce",
    });
    await choose(page, "GIF");
    const { name, bytes } = await download(page);
    assert.ok(bytes.equals((await render(t, `?scene=${scene}`, name)).bytes));
  });
}

test("a PNG of the cells that a drag chose is the command's too", async (t) => {
  const page = await openShare(t, { tick: 2 });
  const link = await field(page, "Link to tick 2").inputValue();
  await choose(page, "PNG");
  const box = await page.getByRole("dialog").getByRole("img").boundingBox();
  await page.mouse.move(box.x + 1.5 * 16, box.y + 0.5 * 28);
  await page.mouse.down();
  await page.mouse.move(box.x + 4.5 * 16, box.y + 1.5 * 28);
  await page.mouse.up();
  await field(page, "Scale").selectOption("3");
  await page.getByRole("switch", { name: "Captions" }).check();
  const { name, bytes } = await download(page);
  assert.equal(name, "hot-feet-2.png");
  const flags = ["--crop", "1,0,4,2", "--scale", "3", "--captions"];
  assert.ok(bytes.equals((await render(t, link, name, ...flags)).bytes));
});

test("a long export shows its progress, and can be cancelled", async (t) => {
  const scene = "game megazeux\nsize 200 200\nset fire-burns-forever on\nfill fire\nshow 0 0 4 4\n";
  const page = await openShare(t, { scene });
  await choose(page, "PNG");
  await enter(page, "Tick", "90000000");
  await page.waitForFunction(() => document.querySelector(".share progress")?.value > 0);
  // An earlier worker that was stopped as it started may never be reported as closed.
  const ended = page.workers().at(-1).waitForEvent("close");
  await page.getByRole("button", { name: "Cancel" }).click();
  await ended;
  await page.getByRole("button", { name: "Make the PNG" }).waitFor();

  await enter(page, "Tick", "3");
  assert.equal((await download(page)).name, "megazeux-scene-3.png");
});

test("a clip past a limit is refused with advice", async (t) => {
  const page = await openShare(t);
  await choose(page, "GIF");
  await enter(page, "Last tick", "500000");
  await page
    .getByRole("alert")
    .getByText(/limit of 10 minutes.*end earlier/)
    .waitFor();
  assert.equal(await page.getByRole("button", { name: /^Download/ }).count(), 0);
});

test("a user's text stays text in every kind of markup", async (t) => {
  const page = await openShare(t, { scene: AWKWARD_SCENE });
  const text = (await sceneText(page)).trim();
  const read = async (label) => parse(page, await field(page, label).inputValue());
  const markdown = new MarkdownIt({ html: true });

  await choose(page, "Wiki");
  const line = await field(page, "Wikitext").inputValue();
  const [, alt] = line.match(/^\[\[File:[a-z-]+\.gif\|link=[^|\]]+\|alt=([^|[\]{}<>]+)\]\]$/);
  assert.doesNotMatch(alt, /~~~|''/);
  assert.ok((await parse(page, `<p>${alt}`)).text.endsWith(`${AWKWARD}.`));
  const wikiLink = await field(page, /^A link/).inputValue();
  const [, address, label] = wikiLink.match(/^\[(http\S+#v1z\w+) ([^|[\]{}<>]+)\]$/);
  assert.doesNotMatch(label, /~~~|''/);
  assert.equal((await parse(page, `<p>${label}`)).text, AWKWARD);
  await choose(page, "With the gadget");
  assert.deepEqual(await read("Wikitext"), { names: ["pre"], text, title: "" });
  await choose(page, "With the extension");
  assert.deepEqual(await read("Wikitext"), { names: ["tickscope"], text, title: "" });

  await choose(page, "HTML");
  const html = page.getByRole("textbox", { name: "HTML" });
  const names = ["script", "tick-scope", "pre"];
  assert.deepEqual(await parse(page, await html.inputValue()), { names, text, title: "" });
  assert.deepEqual(await read(/^An iframe/), { names: ["iframe"], text: "", title: AWKWARD });
  assert.deepEqual(await read(/^A link/), { names: ["a"], text: AWKWARD, title: "" });
  assert.ok((await field(page, /^A link/).inputValue()).includes(`href="${address}"`));

  await choose(page, "Markdown");
  const source = await page.getByRole("textbox", { name: "Markdown" }).inputValue();
  const blocks = markdown.parse(source, {}).map(({ info, content }) => [info, content.trim()]);
  assert.deepEqual(blocks, [["tickscope", text]]);
  const link = await parse(page, markdown.render(await field(page, /^A link/).inputValue()));
  assert.deepEqual(link, { names: ["p", "a"], text: AWKWARD, title: "" });

  await choose(page, "GIF");
  const picture = await page.getByRole("textbox", { name: "Markdown" }).inputValue();
  assert.deepEqual((await parse(page, markdown.render(picture))).names, ["p", "a", "img"]);
});

test("the HTML and the iframe run when they are pasted into a page of another origin", async (t) => {
  const page = await openShare(t, { tick: 12 });
  const { hash } = await observe(page);
  await choose(page, "HTML");
  await page.getByRole("switch", { name: /starts at tick 12/ }).check();
  const html = await page.getByRole("textbox", { name: "HTML" }).inputValue();
  const frame = await field(page, /^An iframe/).inputValue();

  await page.goto(await serveHost(html + frame));
  assert.equal(page.frames().length, 2);
  for (const holder of page.frames()) {
    const isThere = (it) => document.querySelector("tick-scope")?.observe?.()?.hash === it;
    await holder.waitForFunction(isThere, hash);
  }
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`pasted HTML keeps its height as it loads, and all of it fits on a ${device}`, async (t) => {
    const changedRule = `${SCENE}set fire-spread-chance 40\n`;
    for (const scene of [...Object.values(FOUNDING), changedRule]) {
      const sharer = await openShare(t, { scene });
      await choose(sharer, "HTML");
      const markup = async () =>
        (await sharer.getByRole("textbox", { name: "HTML" }).inputValue()).replace(/^.*\n/, "");
      const reserved = await markup();
      await sharer.getByRole("switch", { name: /^Reserve/ }).uncheck();
      const body = `${reserved}<hr>${await markup()}`;

      const waiting = await newPage(t, options);
      await waiting.goto(await serveHost(hostPage(body, "")));
      const { page, embed } = await openHost(t, body, options);
      const rule = (it) => it.locator("hr").evaluate((own) => own.offsetTop);
      assert.equal(await rule(page), await rule(waiting));

      const [board, free] = await page
        .locator(".board canvas")
        .evaluateAll((all) => all.map((own) => own.getBoundingClientRect().height));
      if (device === "desktop") assert.equal(board, free);
      await embed.locator(".board").click();
      const hidden = (own) => own.scrollHeight - own.clientHeight;
      assert.equal(await embed.locator(".player").evaluate(hidden), 0);
      assert.equal(await rule(page), await rule(waiting));
    }
  });
}

test("the address that links point to can be set, and is kept", async (t) => {
  const page = await openShare(t, { init: undefined });
  const link = () => field(page, "Link to tick 0").inputValue();
  await page.getByText("People elsewhere cannot open that.").waitFor();
  for (const [typed, address] of [
    ["https://example.org/tickscope-0.1", "https://example.org/tickscope-0.1/"],
    ["localhost:8080", "http://localhost:8080/"],
    ["example.org/play/index.html", "https://example.org/play/index.html"],
  ]) {
    await enter(page, "Links point to", typed);
    assert.equal((await link()).split("#")[0], address);
  }
  await enter(page, "Links point to", " wiki.example/tools/tickscope?scene=x#old ");
  assert.match(await link(), /^https:\/\/wiki\.example\/tools\/tickscope\/#v1z\w+$/);
  await field(page, "Links point to").selectText();
  await page.keyboard.type("ftp://wiki.example/");
  await page.getByText("That is not a web address.").waitFor();

  await page.reload();
  await page.getByRole("button", { name: "Share" }).click();
  await choose(page, "Link");
  assert.match(await link(), /^https:\/\/wiki\.example\/tools\/tickscope\/#/);
  await choose(page, "Markdown");
  assert.match(
    await field(page, /^The script/).inputValue(),
    /tools\/tickscope\/embed\/tickscope-/,
  );
  await enter(page, "Links point to", "");
  assert.equal(await page.evaluate(() => playground.linkBase), await siteAddress());
});

test("1,000 random links survive a Markdown autolinker and a template argument", async (t) => {
  const page = await openPlayground(t);
  const links = await page.evaluate(() => {
    let state = 1;
    const random = (below) => {
      state = (state * 48271) % 2147483647;
      return state % below;
    };
    const letters = (length, from) =>
      Array.from({ length }, () => from[random(from.length)]).join("");
    playground.linkBase = "https://wiki.example.org/tickscope/";
    const links = Array.from({ length: 1000 }, () => {
      const width = 1 + random(30);
      const rows = Array.from({ length: 1 + random(12) }, () => letters(width, "TT.^"));
      const title = `A${letters(random(40), "ab|=~_*)].}{<é")}`;
      const head = `game megazeux\ntitle ${title}\nseed ${random(1e9)}\nlegend T tree\nlegend ^ fire`;
      playground.playback.open(`${head}\nboard\n${rows.join("\n")}\nend\n`);
      playground.playback.edit((session) => session.seek(random(30), 30));
      return playground.link();
    });
    return Promise.all(links);
  });
  assert.equal(new Set(links).size, 1000);

  const markdown = new MarkdownIt({ linkify: true });
  const sentences = ["See LINK.", "(LINK)", "LINK, and *more*", "Is it LINK?", "> LINK"];
  for (const [index, link] of links.entries()) {
    const html = markdown.render(sentences[index % sentences.length].replace("LINK", link));
    assert.equal(html.match(/href="([^"]*)"/)?.[1], link);
    // All that can name, end or rewrite an argument, or end the link in it.
    assert.doesNotMatch(link, /[=|{}[\]<>~'&\s]|__/);
  }
});

for (const [name, options] of Object.entries({
  desktop: {},
  phone: { ...PHONE, colorScheme: "dark" },
  "window at 400% zoom": { viewport: { width: 320, height: 200 } },
})) {
  test(`every page of the dialog is accessible, and fits a ${name}`, async (t) => {
    const page = await openShare(t, options);
    for (const tab of ["Link", "Wiki", "With the gadget", "Markdown", "HTML", "GIF", "PNG"]) {
      await choose(page, tab);
      await page.locator(".share progress").waitFor({ state: "detached" });
      await assertAccessible(page);
      const body = page.locator(".share .dialog-body");
      assert.equal(await body.evaluate((box) => box.scrollWidth - box.clientWidth), 0, tab);
      await page.getByRole("button", { name: "Copy", exact: true }).last().click({ trial: true });
    }
  });
}

test("from a private address it asks for the published one before it writes markup", async (t) => {
  const page = await openShare(t, { init: undefined });
  for (const tab of ["Markdown", "GIF", "Wiki", "HTML"]) {
    await choose(page, tab);
    await page.getByText("Where is Tickscope published?").waitFor();
    const written = page.getByRole("dialog").locator("textarea");
    assert.doesNotMatch(
      await written.evaluateAll((all) => all.map((it) => it.value).join()),
      /127/,
    );
  }
  await assertAccessible(page);
  await field(page, "Published address").fill("example.org/play");
  await page.keyboard.press("Enter");
  const html = await page.getByRole("textbox", { name: "HTML" }).inputValue();
  assert.match(html, /src="https:\/\/example\.org\/play\/embed\//);
});

test("one HTML file plays from a disk, with no network", async (t) => {
  const page = await openShare(t, { scene: `${AWKWARD_SCENE}note 1 ☻ é\n`, init: undefined });
  const { name, bytes } = await download(page, /\.html$/);
  const folder = mkdtempSync(join(tmpdir(), "tickscope-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), bytes);
  const reader = await newPage(t, { offline: true });
  await reader.goto(`file://${join(folder, name)}`);
  await reader.getByRole("button", { name: "Step", exact: true }).click();
  await reader.locator(".caption").getByText("☻ é").waitFor();
  assert.equal(await reader.getByRole("link").count(), 0);
});

test("only the boards that the run has been on are shared, unless all are asked for", async (t) => {
  const scene = "game zzt\nsize 5 1\nput 0 0 player\nnext-board\nsize 5 1\nput 1 0 energizer\n";
  const page = await openShare(t, { scene });
  const shared = async () => {
    const link = await field(page, "Link to tick 0").inputValue();
    const opened = await openPlayground(t, { path: link });
    return [await sceneText(opened), (await download(page)).bytes.toString()];
  };
  for (const text of await shared()) assert.doesNotMatch(text, /energizer/);
  await page.getByRole("switch", { name: /^Whole world/ }).check();
  for (const text of await shared()) assert.match(text, /energizer/);
});

test("a click on Download from a field gives the new clip; another scene ends Share", async (t) => {
  const page = await openPlayground(t, { scene: SCENE, init: publishedHere });
  await page.getByRole("button", { name: "Share" }).dblclick();
  await choose(page, "PNG");
  await page.getByRole("button", { name: /^Download/ }).waitFor();
  await field(page, "Tick").fill("7");
  assert.equal((await download(page)).name, "hot-feet-7.png");
  await page.evaluate(() => playground.open("game zzt"));
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("a worker that fails to load once works on the next try", async (t) => {
  const page = await openShare(t, { serviceWorkers: "block", expectedErrors: /ERR_FAILED/ });
  await page.context().route(/clip-worker/, (route) => route.abort(), { times: 1 });
  await choose(page, "PNG");
  await page.getByRole("button", { name: "Try again" }).click();
  assert.equal((await download(page)).name, "hot-feet-0.png");
});
