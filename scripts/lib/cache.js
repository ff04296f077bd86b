// Tools that are slow to fetch or build live outside the checkout, shared by all checkouts.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { say } from "./shell.js";

const COMPLETE = ".complete";

const cacheFolder = resolve(
  process.env.TICKSCOPE_CACHE ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tickscope"),
);

/** @param {string} name */
export function isCached(name) {
  return existsSync(join(cacheFolder, name, COMPLETE));
}

/**
 * The cache's folder of this name. `create` makes it if no earlier run has finished doing so.
 * @param {string} name
 * @param {(folder: string) => void | Promise<void>} create
 */
export async function cached(name, create) {
  const folder = join(cacheFolder, name);
  const complete = join(folder, COMPLETE);
  if (existsSync(complete)) return folder;
  await exclusively(name, async () => {
    if (existsSync(complete)) return;
    rmSync(folder, { recursive: true, force: true });
    await create(folder);
    writeFileSync(complete, "");
  });
  return folder;
}

/**
 * Runs `work` while no other process runs work of the same name.
 * @param {string} name
 * @param {() => void | Promise<void>} work
 */
export async function exclusively(name, work) {
  mkdirSync(cacheFolder, { recursive: true });
  const lock = join(cacheFolder, `${name}.lock`);
  for (let attempt = 0; !tryToLock(lock); attempt++) {
    if (attempt === 1) say(`waiting for another process to set up ${name} (${lock})`);
    await sleep(1000);
  }
  try {
    await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** @param {string} lock */
function tryToLock(lock) {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    if (holderHasDied(lock)) rmSync(lock, { force: true });
    return false;
  }
}

/** @param {string} lock */
function holderHasDied(lock) {
  try {
    process.kill(Number(readFileSync(lock, "utf8")), 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH";
  }
}
