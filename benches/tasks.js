// How long scenes that are made to freeze a page hold its own thread.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/lib/shell.js";

/** @typedef {import("../www/embed/element.ts").TickScopeElement} Embed */

/** @param {string} name */
const workload = (name) => readFileSync(join(root, "benches/workloads", `${name}.scene`), "utf8");

const FLOODS = `game megazeux\nsize 4096 2048\n${"flood 0 0 tree\nflood 0 0 fire\n".repeat(8)}`;
/** The most cells that an embed of variants keeps on the page's thread, all burning. */
const BURNING = "game megazeux\nsize 158 158\nset fire-burns-forever on\nfill fire\n";
const ENDLESS_ROBOT = `game megazeux
script "spin"
set "commands" to 2000000000
: "again"
goto "again"
end script
put 1 1 robot script "spin"
`;
const NOTES = Array.from({ length: 20_000 }, (_, tick) => `note ${tick} Tick ${tick}.\n`).join("");

/**
 * Each opens, goes to its tick, and then steps back five times.
 * @type {{ name: string, text: string, tick: number, count?: number }[]}
 */
export const HEAVY_SCENES = [
  { name: "runners", text: "game megazeux\nsize 32000 10\nfill runner direction east\n", tick: 1 },
  { name: "floods", text: FLOODS, tick: 0 },
  { name: "200-embeds", text: workload("megazeux-forest-100"), tick: 0, count: 200 },
  { name: "forest-1000", text: workload("megazeux-forest-1000"), tick: 3700 },
  { name: "variants", text: `${BURNING}embed variants seed 1 2 3 4 5 6\n`, tick: 20 },
  { name: "sand-256", text: workload("sandbox-sand-256"), tick: 20 },
  { name: "spelunky-2000", text: workload("spelunky-2000"), tick: 20 },
  {
    name: "heap",
    text: `game spelunky\nsize 9 6\n${"put 4 4 caveman\nput 4 4 rock\n".repeat(400)}`,
    tick: 10,
  },
  { name: "robot", text: ENDLESS_ROBOT, tick: 3 },
  { name: "notes", text: `game zzt\n${NOTES}`, tick: 20 },
];

/**
 * The longest task's time on the processor, which other programs do not add to, and the time that
 * the slowest step back after the first takes to show. Both are in milliseconds.
 * @param {import("playwright-core").Browser} browser
 * @param {string} site its address
 * @param {(typeof HEAVY_SCENES)[number]} scene
 */
export async function timeEmbeds(browser, site, scene) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const body =
    '<!doctype html><meta charset="utf-8"><script type="module" src="embed/tickscope-embed.js"></script>';
  await page.route(`${site}host`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}host`);
  await browser.startTracing(page, { categories: ["toplevel"] });
  const stepBack = await page.evaluate(openAndStepBack, scene);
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
 * @param {(typeof HEAVY_SCENES)[number]} scene
 */
async function openAndStepBack({ text, tick, count = 1 }) {
  const embeds = Array.from({ length: count }, () => document.createElement("tick-scope"));
  for (const embed of embeds) embed.setAttribute("scene", text);
  document.body.append(...embeds);
  const [first] = /** @type {[Embed]} */ (embeds);
  await first.seek(tick);
  const times = [];
  for (let back = tick - 1; back >= Math.max(0, tick - 5); back--) {
    const start = performance.now();
    await first.seek(back);
    times.push(performance.now() - start);
  }
  // The others start, and each tests its claims, while the page has nothing else to do.
  for (let rests = 0; rests < 5; rests++) await new Promise((end) => requestIdleCallback(end));
  return times.length > 1 ? Math.max(...times.slice(1)) : undefined;
}
