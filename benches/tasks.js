// How long scenes that are made to freeze a page hold its own thread.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/lib/shell.js";

/** @typedef {import("../www/embed/element.ts").TickScopeElement} Embed */

/** @param {string} name */
const workload = (name) => readFileSync(join(root, "benches/workloads", `${name}.scene`), "utf8");

const VIEWPORT = { width: 1280, height: 800 };

const FLOODS = `game megazeux\nsize 4096 2048\n${"flood 0 0 tree\nflood 0 0 fire\n".repeat(8)}`;
/** @param {number} side */
const burning = (side) =>
  `game megazeux\nsize ${side} ${side}\nset fire-burns-forever on\nfill fire\n`;
/** @param {number} side */
const sand = (side) => workload("sandbox-sand-256").replace("256 256", `${side} ${side}`);
/** @param {number} pairs */
const heap = (pairs) =>
  `game spelunky\nsize 9 6\n${"put 4 4 caveman\nput 4 4 rock\n".repeat(pairs)}`;
const WORDS = "word ".repeat(400_000);
/**
 * @param {number} length
 * @param {(number: number) => string} line
 */
const lines = (length, line) => Array.from({ length }, (_, number) => `${line(number)}\n`).join("");
/** @param {number} count */
const notes = (count) => `game zzt\n${lines(count, (tick) => `note ${tick} Tick ${tick}.`)}`;
/** @param {number} count */
const claims = (count) => `game zzt\n${lines(count, (n) => `expect ${n % 50} count lion 0`)}`;
const LABELS = lines(500, (n) => `label ${n % 60} ${n % 25} Label ${n}`);
const HOARDING = ': "again"\ninc "n" by 1\nset "$s&n&+4000000" to "x"\nwait for 1\ngoto "again"\n';
const ROWS = `${"T.".repeat(1024)}\n`.repeat(2048);
/** @param {string} program */
const robot = (program) =>
  `game megazeux\nscript "own"\n${program}end script\nput 0 0 player\nput 1 1 robot script "own"\n`;
const ENDLESS = 'set "commands" to 2000000000\n: "again"\ngoto "again"\n';

/**
 * Each opens, goes to its tick, steps back five times, and in the playground opens every tab.
 * @type {{ name: string, text: string, tick: number, count?: number }[]}
 */
export const HEAVY_SCENES = [
  { name: "runners", text: "game megazeux\nsize 32000 10\nfill runner direction east\n", tick: 1 },
  { name: "floods", text: FLOODS, tick: 0 },
  { name: "200-embeds", text: workload("megazeux-forest-100"), tick: 0, count: 200 },
  { name: "forest-1000", text: workload("megazeux-forest-1000"), tick: 3700 },
  { name: "variants", text: `${burning(158)}embed variants seed 1 2 3 4 5 6\n`, tick: 20 },
  { name: "sand-256", text: workload("sandbox-sand-256"), tick: 20 },
  { name: "spelunky-2000", text: workload("spelunky-2000"), tick: 20 },
  { name: "heap", text: heap(400), tick: 10 },
  { name: "robot", text: robot(ENDLESS), tick: 3 },
  { name: "notes", text: notes(20_000), tick: 20 },
  { name: "rows", text: `game megazeux\nlegend T tree\nboard\n${ROWS}end\n`, tick: 2 },
  {
    name: "words",
    text: `game zzt\ntitle ${WORDS}\nnote 0 ${WORDS}\nlabel 1 1 ${WORDS}\n`,
    tick: 0,
  },
  { name: "labels", text: `game zzt\n${LABELS}`, tick: 0 },
  { name: "window", text: robot('% "A line"\n'.repeat(60_000)), tick: 1 },
  { name: "strings", text: robot(HOARDING), tick: 8 },
  { name: "notes-900000", text: `game zzt\n${"note 0 x\n".repeat(900_000)}`, tick: 0 },
  { name: "30-MB", text: `game zzt\n${`note 0 ${"word ".repeat(8)}\n`.repeat(625_000)}`, tick: 0 },
  {
    name: "options",
    text: `game zzt\n${lines(256, (n) => `option o${n} 3 from 0 to 9\ntoggles o${n}`)}`,
    tick: 0,
  },
  { name: "claims", text: claims(200_000), tick: 0 },
  {
    name: "inputs",
    text: `game zzt\n${lines(900_000, (n) => `input ${n + 1} ${n % 2 ? "left" : "right"}`)}`,
    tick: 0,
  },
  // The heaviest that an embed keeps on the page's thread, and then the playground.
  { name: "notes-2490", text: notes(2490), tick: 20 },
  { name: "fire-387", text: burning(387), tick: 20 },
  { name: "sand-158", text: sand(158), tick: 20 },
  { name: "heap-290", text: heap(145), tick: 10 },
  { name: "claims-2100", text: claims(2100), tick: 0 },
  { name: "fire-774", text: burning(774), tick: 20 },
  { name: "sand-316", text: sand(316), tick: 20 },
  { name: "heap-1190", text: heap(595), tick: 10 },
];

/** @typedef {(typeof HEAVY_SCENES)[number]} HeavyScene */

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site its address
 * @param {HeavyScene} scene
 */
export async function timeEmbeds(browser, site, scene) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const body =
    '<!doctype html><meta charset="utf-8"><script type="module" src="embed/tickscope-embed.js"></script>';
  await page.route(`${site}host`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}host`);
  return trace(browser, page, scene);
}

/**
 * In the workbench.
 * @param {import("playwright-core").Browser} browser
 * @param {string} site its address
 * @param {HeavyScene} scene
 */
export async function timePlayground(browser, site, scene) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(site);
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  return trace(browser, page, scene);
}

/**
 * The longest task's time on the processor, which other programs do not add to, and the time that
 * the slowest step back after the first takes to show. Both are in milliseconds.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").Page} page
 * @param {HeavyScene} scene
 */
async function trace(browser, page, scene) {
  // Handing a long text to the page is a task of the benchmark's own.
  const handed = await page.evaluateHandle((own) => own, scene);
  await browser.startTracing(page, { categories: ["toplevel"] });
  const stepBack = await page.evaluate(openAndStepBack, handed);
  /** @type {{ name: string, pid: number, tid: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const longest = events
    .filter((event) => threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid))
    .reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0);
  return { longest: longest / 1000, stepBack };
}

/**
 * Runs in the page.
 * @param {HeavyScene} scene
 */
async function openAndStepBack({ text, tick, count = 1 }) {
  /** @type {import("../www/playground/playground.ts").Playground | undefined} */
  const playground = Reflect.get(window, "playground");
  const length = playground ? 0 : count;
  const embeds = Array.from({ length }, () => document.createElement("tick-scope"));
  for (const embed of embeds) embed.setAttribute("scene", text);
  document.body.append(...embeds);
  await playground?.open(text, { play: false });
  const first = playground?.playback ?? /** @type {Embed} */ (embeds[0]);
  // Each is a task of its own, as a click would be.
  const rest = () => new Promise((end) => requestIdleCallback(end));
  await rest();
  await first.seek(tick);
  const times = [];
  for (let back = tick - 1; back >= Math.max(0, tick - 5); back--) {
    await rest();
    const start = performance.now();
    await first.seek(back);
    times.push(performance.now() - start);
  }
  for (const activity of document.querySelectorAll(".panel .activities button")) {
    /** @type {HTMLElement} */ (activity).click();
    for (const tab of document.querySelectorAll(".panel .tabs button")) {
      await rest();
      /** @type {HTMLElement} */ (tab).click();
      await new Promise((end) => setTimeout(end, 300));
      await playground?.playback.ask(() => {});
    }
  }
  // The others start, and each tests its claims, while the page has nothing else to do.
  for (let rests = 0; rests < 5; rests++) await rest();
  return times.length > 1 ? Math.max(...times.slice(1)) : undefined;
}
