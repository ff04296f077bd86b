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
import { root } from "../browser/support/harness.js";

export const VERSION = process.env.MEDIAWIKI ?? "1.39";

/** In Debian's package these lead to the system's folders. */
const OWN_ENTRIES = ["config", "extensions", "images", "LocalSettings.php"];

const SETTINGS = `
$wgCSPHeader = true;
$wgDefaultUserOptions['uselivepreview'] = 1;
$wgShowExceptionDetails = true;
$wgJobRunRate = 0;
$wgRateLimits = [];
`;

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
    `${SETTINGS}wfLoadExtensions( ${JSON.stringify(extensions)} );\n`,
  );

  const server = spawn("php", ["-d", "opcache.enable_cli=1", "-S", host], {
    cwd: folder,
    env,
    stdio: "ignore",
  });
  after(async () => {
    if (server.kill()) await once(server, "exit");
    rmSync(folder, { recursive: true });
  });
  await untilAnswering(`${url}/api.php`);

  return {
    address: (title, action = "view") =>
      `${url}/index.php?${new URLSearchParams({ title, action })}`,
    maintain,
    save: (title, text) => void maintain("edit", ["--user", "Admin", title], text),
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
