// npm run bench:page -- [NAME...]
// The playground's frame rate and memory on a huge board and after a long run. It needs Linux.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "../scripts/lib/setup.js";
import { main, root } from "../scripts/lib/shell.js";
import { build } from "../scripts/lib/targets.js";

const CASES = [
  { workload: "megazeux-forest-1000", tick: 3000 },
  { workload: "megazeux-forest-100", tick: 0 },
  { workload: "megazeux-forest-100", tick: 100_000 },
  { workload: "zzt-lions", tick: 100_000 },
  { workload: "spelunky-200", tick: 100_000 },
  { workload: "sandbox-sand-256", tick: 0 },
  { workload: "sandbox-sand-256", tick: 100 },
];
const PAN_SECONDS = 5;

await main(async () => {
  await build(["site"], {});
  // Their packages may only now be installed.
  const { serve } = await import("../scripts/lib/serve.js");
  const { chromium } = await import("playwright-core");
  const server = await serve(join(root, "pkg/site"));
  const wanted = process.argv.slice(2);
  const rates = "Frames a second | Ticks a second | Longest frame, ms";
  console.log(`| Workload | At tick | ${rates} | Wasm, MB | Tab, MB |`);
  console.log("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
  for (const { workload, tick } of CASES) {
    if (wanted.length > 0 && !wanted.some((part) => workload.includes(part))) continue;
    const browser = await chromium.launch({ executablePath: await ensureChromium() });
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
    console.log(
      `| ${workload} | ${figures.map((n) => Math.round(n).toLocaleString("en")).join(" | ")} |`,
    );
    await browser.close();
  }
  server.close();
});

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
  const { playback, player } = Reflect.get(window, "playground");
  await playback.open(text, tick);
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
