// Installs Tickscope as its users do, in empty folders outside the checkout.
// A git URL gives what is committed. Its builds are unoptimised, since `npm test` runs the others.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { expected, GLADE } from "../browser/support/embed.js";
import { newPage, root, serve } from "../browser/support/harness.js";

const GIT_URL = pathToFileURL(root).href;
const TICKS = 50;

/** As in a user's shell: without what `npm run` hands down. */
const env = Object.fromEntries(
  Object.entries({ ...process.env, TICKSCOPE_QUICK: "1" }).filter(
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

function assertIsTheCommand(folder, command, args) {
  const printed = run(folder, command, [...args, "run", "-", `--ticks=${TICKS}`, "--json"], GLADE);
  assert.deepEqual(JSON.parse(printed), expected(GLADE, TICKS));
}

/** A new project that has installed the package, and has run its module and its command. */
function projectWith(t, specifier) {
  const project = emptyFolder(t);
  cpSync(join(import.meta.dirname, "project"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(
    join(project, "input.js"),
    `export default ${JSON.stringify({ scene: GLADE, ticks: TICKS })};`,
  );
  run(project, "npm", ["install", "--no-audit", "--no-fund", specifier]);

  assertNoRecordings(readdirSync(join(project, "node_modules/tickscope"), { recursive: true }));
  const { resolve } = createRequire(join(project, "main.js"));
  for (const path of [
    "examples/canvas.html",
    "pkg/wasm/tickscope_bg.wasm",
    "pkg/embed/tickscope-embed.js",
    "pkg/site/index.html",
    "pkg/site/scenes/forest-fire.scene",
    "pkg/mediawiki/Tickscope/extension.json",
  ]) {
    resolve(`tickscope/${path}`);
  }
  assert.deepEqual(JSON.parse(run(project, process.execPath, ["main.js"])), expected(GLADE, TICKS));
  assertIsTheCommand(project, "npx", ["--no", "--", "tickscope"]);
  return project;
}

test("the tarball gives the command, and a typed module for Node and Vite", async (t) => {
  const folder = emptyFolder(t);
  // The suite has just built pkg/.
  run(root, "npm", ["pack", "--ignore-scripts", "--pack-destination", folder]);
  const project = projectWith(t, join(folder, readdirSync(folder)[0]));
  const tool = (name, args) => run(project, join(root, "node_modules/.bin", name), args);
  tool("tsc", ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.mts"]);

  const assertShows = async (address, ticks = TICKS) => {
    const page = await newPage(t);
    const printed = page.waitForEvent("console", (message) => message.text().startsWith("{"));
    await page.goto(address);
    assert.deepEqual(JSON.parse((await printed).text()), expected(GLADE, ticks));
    await page.close();
  };
  tool("vite", ["build"]);
  const built = await serve(join(project, "dist"));
  await assertShows(built);
  await assertShows(`${built}embed.html`, 0);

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
});

test("a git URL gives the module and the command", (t) => {
  projectWith(t, `git+${GIT_URL}`);
});

test("the crate carries every file that its code includes, and no recordings", () => {
  const paths = run(root, "cargo", ["package", "--list", "--allow-dirty"]).split("\n");
  assert.ok(paths.includes("src/lib.rs") && paths.includes("scenes/megazeux/forest-fire.scene"));
  for (const path of paths.filter((path) => path.endsWith(".rs"))) {
    const code = readFileSync(join(root, path), "utf8");
    for (const [, name] of code.matchAll(/include_(?:str|bytes)!\("([^"]+)"\)/g)) {
      assert.ok(paths.includes(join(dirname(path), name)), `${path} includes ${name}`);
    }
  }
  assertNoRecordings(paths);
});

test("cargo install --git gives the command", (t) => {
  const folder = emptyFolder(t);
  // The checkout's folder spares compiling the other crates again.
  const cheaply = ["--debug", "--target-dir", join(root, "target")];
  const source = ["--locked", "--git", GIT_URL, "tickscope"];
  run(folder, "cargo", ["install", ...source, "--root", folder, ...cheaply]);
  assert.deepEqual(readdirSync(join(folder, "bin")), ["tickscope"]);
  assertIsTheCommand(folder, join(folder, "bin/tickscope"), []);
});
