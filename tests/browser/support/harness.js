// What every browser test needs: a server on loopback, Chromium, and pages that may not throw.
// Run one file with `node --test tests/browser/NAME.test.js` after `npm run build`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serve as serveFolder } from "../../../scripts/lib/serve.js";
import { ensureChromium } from "../../../scripts/lib/setup.js";
import { root } from "../../../scripts/lib/shell.js";

export { root };

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** Generous, since it only ends a test that has already failed. */
const TIMEOUT_MS = 120_000;

const servers = [];
/** By the ratio of the display that each believes it has. */
const browsers = new Map();

after(async () => {
  for (const server of servers) server.close();
  for (const browser of browsers.values()) await (await browser).close();
});

/**
 * Serves a folder of the checkout (or an absolute one) until the file's tests end, and returns its
 * address. `intercept(request, response)` returns true for a request that it has answered.
 */
export async function serve(folder, intercept) {
  const server = await serveFolder(folder.startsWith("/") ? folder : join(root, folder), {
    intercept,
  });
  servers.push(server);
  return server.url;
}

async function launch(ratio) {
  const display = ratio ? [`--force-device-scale-factor=${ratio}`, "--window-size=1280,1000"] : [];
  const args = ["--disable-gpu", "--disable-quic", ...display];
  return chromium.launch({ executablePath: await ensureChromium(), args });
}

/**
 * A page in a new browser context, closed when the test `t` ends. An uncaught error or a logged
 * one fails the test, unless it matches `expectedErrors`. `displayRatio` is a display's own
 * pixel ratio, which is laid out otherwise than an emulated one. Other options are Playwright's.
 */
export async function newPage(t, { expectedErrors, displayRatio, ...options } = {}) {
  if (!browsers.has(displayRatio)) browsers.set(displayRatio, launch(displayRatio));
  const context = await (await browsers.get(displayRatio)).newContext({
    viewport: displayRatio ? null : { width: 1280, height: 800 },
    // The site's would fetch all of it for each test, and hide requests from `route`.
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(TIMEOUT_MS);

  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().stack || event.error().message));
  context.on("console", (message) => {
    const isFavicon = message.location().url.endsWith("/favicon.ico");
    if (message.type() === "error" && !isFavicon) errors.push(message.text());
  });
  t.after(async () => {
    await context.close();
    const unexpected = errors.filter((error) => !expectedErrors?.test(error));
    assert.deepEqual(unexpected, [], "errors on the page");
  });
  return context.newPage();
}

/** Fails on any violation that axe-core finds in the page as it is now. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}

/** What the native command prints; `cargo build` makes it. */
export function tickscope(args, input, options) {
  const command = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug/tickscope");
  return execFileSync(command, args, {
    cwd: root,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    ...options,
  });
}
