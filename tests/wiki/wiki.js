// A real MediaWiki in a temporary folder, on SQLite and loopback, for as long as a file's tests run.

import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ensureMediaWiki } from "../../scripts/lib/hosts.js";
import { root, tickscope } from "../browser/support/harness.js";

export const VERSION = process.env.MEDIAWIKI ?? "1.39";

/** In Debian's package these lead to the system's folders. */
const OWN_ENTRIES = ["config", "extensions", "images", "LocalSettings.php"];

const ROUTER = join(import.meta.dirname, "router.php");
const SETTINGS = join(import.meta.dirname, "settings.php");

/** `extensions` are those that are loaded: ours, or bundled ones such as Gadgets. */
export async function startWiki(...extensions) {
  const program = join(await ensureMediaWiki(VERSION), "usr/share/mediawiki");
  const folder = mkdtempSync(join(tmpdir(), "tickscope-wiki-"));
  for (const name of readdirSync(program)) {
    if (!OWN_ENTRIES.includes(name)) symlinkSync(join(program, name), join(folder, name));
  }
  mkdirSync(join(folder, "extensions"));
  for (const name of extensions) {
    const home =
      name === "Tickscope" ? join(root, "pkg/mediawiki") : join(program, "extensions-core");
    cpSync(join(home, name), join(folder, "extensions", name), { recursive: true });
  }

  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}`;
  const env = {
    ...process.env,
    MW_INSTALL_PATH: folder,
    MW_CONFIG_FILE: join(folder, "LocalSettings.php"),
  };
  const maintain = (script, args, input) =>
    execFileSync("php", [`maintenance/${script}.php`, ...args], {
      cwd: folder,
      env,
      input,
      stdio: "pipe",
    });

  const database = ["--dbtype", "sqlite", "--dbpath", join(folder, "data"), "--confpath", folder];
  const site = ["--server", url, "--scriptpath", "", "--pass", randomUUID(), "Test wiki", "Admin"];
  maintain("install", [...database, ...site]);
  appendFileSync(
    env.MW_CONFIG_FILE,
    `require '${SETTINGS}';\nwfLoadExtensions( ${JSON.stringify(extensions)} );\n`,
  );

  // There VisualEditor asks its own server for each page, which one process could never answer.
  const asksItself = VERSION === "1.39" && extensions.includes("VisualEditor");
  const server = spawn("php", ["-d", "opcache.enable_cli=1", "-S", host, ROUTER], {
    cwd: folder,
    env: asksItself ? { ...env, PHP_CLI_SERVER_WORKERS: "3" } : env,
    // In a group of its own, so that its workers end with it.
    detached: true,
    stdio: "ignore",
  });
  const stop = () => server.exitCode ?? server.signalCode ?? process.kill(-server.pid, "SIGKILL");
  process.once("exit", stop);
  after(async () => {
    if (stop() === true) await once(server, "exit");
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  await untilAnswering(`${url}/api.php`);

  const address = (title, query) => `${url}/index.php?${new URLSearchParams({ title, ...query })}`;
  return {
    url,
    address,
    async ask(query) {
      const parameters = new URLSearchParams({ ...query, format: "json", formatversion: 2 });
      return (await fetch(`${url}/api.php?${parameters}`)).json();
    },
    textOf: async (title) => (await fetch(address(title, { action: "raw" }))).text(),
    maintain,
    save: (title, text) => void maintain("edit", ["--user", "Admin", title], text),
    /** Of a picture of this scene. */
    upload(name, scene) {
      const pictures = mkdtempSync(join(folder, "upload-"));
      tickscope(["render", "-", "-o", join(pictures, name)], scene, { stdio: "pipe" });
      maintain("importImages", [pictures]);
    },
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function untilAnswering(address) {
  for (let attempt = 0; attempt < 300; attempt++) {
    if (await fetch(address, { method: "HEAD" }).catch(() => false)) return;
    await sleep(100);
  }
  throw new Error(`PHP does not answer at ${address}`);
}
