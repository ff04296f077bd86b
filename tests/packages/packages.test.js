// Installs Tickscope as its users do, in empty folders outside the checkout.
// A git URL gives what is committed, and builds it from nothing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { expected, GLADE } from "../browser/support/embed.js";
import { newPage, root, serve } from "../browser/support/harness.js";

const GIT_URL = pathToFileURL(root).href;
const TICKS = 50;

/** As in a user's shell: without what `npm run` hands down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_(local_)?prefix|INIT_CWD)/.test(name),
  ),
);

function run(cwd, command, args, input) {
  return execFileSync(command, args, {
    cwd,
    env,
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}

function emptyFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "tickscope-package-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function assertNoRecordings(paths) {
  assert.deepEqual(
    paths.filter((path) => /(^|\/)tests\/|\.(jsonl?|gz)$/.test(path) && /recordings/.test(path)),
    [],
  );
}

async function assertWorksAsDependency(t, specifier) {
  const project = emptyFolder(t);
  const tool = (name, args) => run(project, join(root, "node_modules/.bin", name), args);
  cpSync(join(import.meta.dirname, "project"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(
    join(project, "input.js"),
    `export default ${JSON.stringify({ scene: GLADE, ticks: TICKS })};`,
  );
  run(project, "npm", ["install", "--no-audit", "--no-fund", specifier]);

  const installed = readdirSync(join(project, "node_modules/tickscope"), { recursive: true });
  assertNoRecordings(installed);
  for (const path of [
    "embed/tickscope-embed.js",
    "site/index.html",
    "mediawiki/Tickscope/extension.json",
  ]) {
    assert.ok(installed.includes(`pkg/${path}`), path);
  }

  const outcome = expected(GLADE, TICKS);
  assert.deepEqual(JSON.parse(run(project, process.execPath, ["main.js"])), outcome);
  tool("tsc", ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.mts"]);

  const assertShows = async (address) => {
    const page = await newPage(t);
    const printed = page.waitForEvent("console", (message) => message.text().startsWith("{"));
    await page.goto(address);
    assert.deepEqual(JSON.parse((await printed).text()), outcome);
    await page.close();
  };
  tool("vite", ["build"]);
  await assertShows(await serve(join(project, "dist")));

  const { createServer } = await import("vite");
  const server = await createServer({
    root: project,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await assertShows((await server.listen()).resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}

test("the packed tarball gives a typed module that runs in Node and under Vite", async (t) => {
  const folder = emptyFolder(t);
  // The suite has just built pkg/.
  run(root, "npm", ["pack", "--ignore-scripts", "--pack-destination", folder]);
  await assertWorksAsDependency(t, join(folder, readdirSync(folder)[0]));
});

test("a git URL gives the same", async (t) => {
  await assertWorksAsDependency(t, `git+${GIT_URL}`);
});

test("the crate carries no recordings", () => {
  const paths = run(root, "cargo", ["package", "--list", "--allow-dirty"]).split("\n");
  assert.ok(paths.includes("src/lib.rs"));
  assertNoRecordings(paths);
});

test("cargo install --git gives the command", (t) => {
  const folder = emptyFolder(t);
  run(folder, "cargo", ["install", "--git", GIT_URL, "--root", folder, "tickscope"]);
  assert.deepEqual(readdirSync(join(folder, "bin")), ["tickscope"]);
  const args = ["run", "-", "--ticks", String(TICKS), "--json"];
  const printed = run(folder, join(folder, "bin/tickscope"), args, GLADE);
  assert.deepEqual(JSON.parse(printed), expected(GLADE, TICKS));
});
