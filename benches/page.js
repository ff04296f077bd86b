// npm run bench:page -- [NAME...]
// The playground's frame rate and memory on a huge board and after a long run, and how long heavy
// scenes hold a page's thread. It needs Linux, and takes the options of the build.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensureChromium } from "../scripts/lib/setup.js";
import { main, root } from "../scripts/lib/shell.js";
import { BUILD_OPTIONS, build } from "../scripts/lib/targets.js";
import { HEAVY_SCENES, timeEmbeds, timePlayground } from "./tasks.js";

const CASES = [
  { workload: "megazeux-forest-1000", tick: 3000 },
  { workload: "megazeux-forest-100", tick: 0 },
  { workload: "megazeux-forest-100", tick: 100_000 },
  { workload: "zzt-lions", tick: 100_000 },
  { workload: "spelunky-200", tick: 100_000 },
  { workload: "spelunky-mixed-200", tick: 100 },
  { workload: "sandbox-sand-256", tick: 0 },
  { workload: "sandbox-sand-256", tick: 100 },
];
const PAN_SECONDS = 5;

await main(async () => {
  const { values, positionals } = parseArgs({ options: BUILD_OPTIONS, allowPositionals: true });
  await build(["site"], values);
  // Their packages may only now be installed.
  const { serve } = await import("../scripts/lib/serve.js");
  const { chromium } = await import("playwright-core");
  const server = await serve(join(root, "pkg/site"));
  const launch = async () => chromium.launch({ executablePath: await ensureChromium() });
  const isWanted = (/** @type {string} */ name) =>
    positionals.length === 0 || positionals.some((part) => name.includes(part));

  const rates = "Frames a second | Ticks a second | Longest frame, ms";
  console.log(`| Workload | At tick | ${rates} | Wasm, MB | Tab, MB |`);
  console.log("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
  for (const { workload, tick } of CASES) {
    if (!isWanted(workload)) continue;
    const browser = await launch();
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(keepMemory);
    await page.goto(server.url);
    await page.waitForFunction(() => "playground" in window);
    const text = readFileSync(join(root, "benches/workloads", `${workload}.scene`), "utf8");
    const { gaps, ticks, wasmBytes } = await page.evaluate(playAndPan, {
      text,
      tick,
      seconds: PAN_SECONDS,
    });
    const sizes = [wasmBytes, await tabBytes(browser)].map((bytes) => bytes / 1e6);
    const figures = [
      tick,
      gaps.length / PAN_SECONDS,
      ticks / PAN_SECONDS,
      Math.max(...gaps),
      ...sizes,
    ];
    printRow(workload, figures);
    await browser.close();
  }

  for (const [kind, time] of Object.entries({ embed: timeEmbeds, playground: timePlayground })) {
    console.log(`\n| In the ${kind} | Longest task, ms | A further step back, ms | Tab, MB |`);
    console.log("| --- | ---: | ---: | ---: |");
    for (const scene of HEAVY_SCENES.filter(({ name }) => isWanted(`${kind}-${name}`))) {
      if (scene.count && kind !== "embed") continue;
      const browser = await launch();
      const { longest, stepBack } = await time(browser, server.url, scene);
      printRow(scene.name, [longest, stepBack, (await tabBytes(browser)) / 1e6]);
      await browser.close();
    }
  }
  server.close();
});

/**
 * @param {string} name
 * @param {(number | undefined)[]} figures
 */
function printRow(name, figures) {
  const cells = figures.map((it) => (it === undefined ? "" : Math.round(it).toLocaleString("en")));
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}

/** Runs in the page, before its scripts. */
function keepMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const loaded = await instantiate(source, imports);
    Reflect.set(window, "memory", loaded.instance.exports.memory);
    return loaded;
  };
}

/**
 * Runs in the page: seeks, then plays while a wheel pans the board in every frame.
 * @param {{ text: string, tick: number, seconds: number }} job
 */
async function playAndPan({ text, tick, seconds }) {
  /** @type {import("../www/playground/playground.ts").Playground} */
  const playground = Reflect.get(window, "playground");
  const { playback, player } = playground;
  await playground.open(text, { tick, play: false });
  playback.play();
  const gaps = [];
  const start = await new Promise(requestAnimationFrame);
  for (let last = start; last < start + seconds * 1000; ) {
    const wheel = { deltaX: 24, deltaY: 42, bubbles: true, cancelable: true };
    player.board.element.dispatchEvent(new WheelEvent("wheel", wheel));
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  const ticks = playback.state.tick - tick;
  return { gaps, ticks, wasmBytes: Number(Reflect.get(window, "memory").buffer.byteLength) };
}

/**
 * What the tab's process holds that is neither Chromium's code nor shared with other processes.
 * @param {import("playwright-core").Browser} browser
 */
async function tabBytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const [busiest] = renderers.toSorted((a, b) => b.cpuTime - a.cpuTime);
  const status = readFileSync(`/proc/${busiest?.id}/status`, "utf8");
  return Number(/^RssAnon:\s+(\d+) kB/m.exec(status)?.[1]) * 1024;
}
