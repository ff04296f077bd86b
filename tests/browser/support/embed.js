// Pages that hold embeds, and what those should show.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import init, { Simulation } from "../../../pkg/tickscope.js";
import { newPage, root, serve } from "./harness.js";

await init();

const gallery = (name) => readFileSync(join(root, `scenes/${name}.scene`), "utf8");

/** None plays by itself. */
export const FOUNDING = Object.fromEntries(
  Object.entries({
    Fire: "megazeux/forest-fire",
    Bomb: "zzt/bomb-lighting",
    "Fish Bone": "spelunky/fish-bone-throw",
  }).map(([element, name]) => [element, gallery(name).replace(/^(autoplay|loop .*)\n/gm, "")]),
);

export const GLADE = `game megazeux
title A glade
seed 7
set fire-burns-trees on
legend T tree
legend ^ fire
board
TTTT....................
T^TT....................
TTTT...@................
TTTT....................
end
toggles fire-burns-trees
note 0 A spark.
note 3 The trees catch, one after the other, and this caption is long enough to need a second line.
expect 200 count player 1
`;

/** A title that means something to HTML, to wikitext and to Markdown. */
export const AWKWARD_TITLE =
  "</pre><script>window.ran=1</script> a : b ! 5 % [[x]] {{y}} -{z}- ''q'' *e* `c` \"&\" é";

export const AWKWARD = GLADE.replace("A glade", () => AWKWARD_TITLE);

export const MODULE = '<script type="module" src="/embed/tickscope-embed.js"></script>';

export const escapeHtml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export const element = (scene, attributes = "") =>
  `<tick-scope ${attributes}>${escapeHtml(scene)}</tick-scope>`;

export const html = (body, head = MODULE) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${head}
<body><main><h1>Host</h1>${body}</main></body></html>`;

/**
 * Serves pkg/ with this page at the top. `headers` go with the page, `files` are further answers
 * by their paths, and `intercept` is that of `serve`.
 */
export function serveHost(page, { headers, files = {}, intercept, folder = "pkg" } = {}) {
  return serve(folder, (request, response) => {
    if (request.url === "/") response.writeHead(200, { "content-type": "text/html", ...headers });
    const body = request.url === "/" ? page : files[request.url];
    if (body === undefined) return intercept?.(request, response);
    response.end(body);
    return true;
  });
}

/** Opens a page with this body once its embeds show. Other options are those of `newPage`. */
export async function openHost(t, body, { head, server, init, ...options } = {}) {
  const page = await newPage(t, options);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  if (init) await page.addInitScript(init);
  await page.goto(await serveHost(html(body, head), server));
  await shown(page);
  return { page, requests, embed: page.locator("tick-scope").first() };
}

/** Waits until no block is left, and each embed has a picture or an error. */
export function shown(page) {
  return page.waitForFunction(() => {
    const embeds = [...document.querySelectorAll("tick-scope")];
    const isWaiting = document.querySelector("pre.tickscope, code.language-tickscope");
    const isShown = (embed) => embed.shadowRoot?.querySelector(".card");
    return !isWaiting && embeds.length > 0 && embeds.every(isShown);
  });
}

export const observe = (embed) => embed.evaluate((own) => own.observe());

export const seek = (embed, tick) => embed.evaluate((own, target) => own.seek(target), tick);

export const press = (embed, name) => embed.getByRole("button", { name, exact: true }).click();

export async function step(embed, ticks) {
  const button = embed.getByRole("button", { name: "Step", exact: true });
  await button.evaluate((own, count) => {
    for (let tick = 0; tick < count; tick++) own.click();
  }, ticks);
}

export function reachTick(embed, tick) {
  return embed.evaluate(async (own, least) => {
    while (own.observe().tick < least) await new Promise(requestAnimationFrame);
  }, tick);
}

export function passFrames(page, count) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** What the npm module makes of a scene. */
export function expected(scene, ticks) {
  const simulation = new Simulation(scene);
  for (let tick = 0; tick < ticks; tick++) simulation.tick();
  const observed = simulation.observe();
  simulation.free();
  return observed;
}

/** The embed, which is at tick 0, holds this scene and runs it. */
export async function assertRuns(embed, scene) {
  assert.deepEqual(await observe(embed), expected(scene, 0));
  await step(embed, 20);
  assert.deepEqual(await observe(embed), expected(scene, 20));
}

/** The embed holds `AWKWARD`, and all of it has stayed text. */
export async function assertStaysText(embed) {
  assert.equal(await embed.locator(".title b").textContent(), AWKWARD_TITLE);
  assert.equal(await embed.evaluate(() => window.ran), undefined);
  await assertRuns(embed, AWKWARD);
}

export const playgroundLink = (embed) => embed.getByRole("link", { name: "Open in playground" });

/** Follows "Open in playground", which must show what the embed does. */
export async function assertOpensInPlayground(embed) {
  const opening = embed.page().context().waitForEvent("page");
  await playgroundLink(embed).click();
  const [observed, tab] = [await observe(embed), await opening];
  await tab.waitForFunction(
    (tick) => window.playground?.playback.state.tick === tick,
    observed.tick,
  );
  const inPlayground = () => playground.playback.read((session) => session.observe());
  assert.deepEqual(await tab.evaluate(inPlayground), observed);
  await tab.close();
}
