// Paths, messages and child processes for the other scripts.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { delimiter, join, resolve } from "node:path";

/** The top of the checkout. */
export const root = resolve(import.meta.dirname, "../..");

/** A failure whose message says all that the user needs: no stack trace follows it. */
export class Failure extends Error {}

/** What ends the name of a program's file. */
export const EXE = process.platform === "win32" ? ".exe" : "";

/**
 * Says what is happening, on standard error, since `npm pack --json` owns standard output.
 * @param {string} message
 */
export function say(message) {
  console.error(`tickscope: ${message}`);
}

/**
 * Runs a command at the top of the checkout, and fails if it does.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: root, stdio: ["inherit", 2, 2], ...options });
  if (result.error) throw new Failure(`could not run ${command}: ${result.error.message}`);
  if (result.status !== 0) throw new Failure(`failed: ${command} ${args.join(" ")}`);
}

/**
 * Like `run`, while the script goes on.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions & { yields?: boolean }} [options] With
 *   `yields`, it takes only the processors that longer work leaves idle
 */
export async function runBeside(command, args, { yields, ...options } = {}) {
  const child = spawn(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (yields && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const [status] = await once(child, "exit").catch((error) => {
    throw new Failure(`could not run ${command}: ${error.message}`);
  });
  if (status !== 0) throw new Failure(`failed: ${command} ${args.join(" ")}`);
}

/**
 * Runs the command of an installed npm package.
 * @param {string} name
 * @param {string[]} args
 */
export function runPackage(name, args) {
  run(join(root, "node_modules/.bin", name), args);
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + EXE)))
    .find(existsSync);
}

/**
 * Runs a script's body, and turns a failure or a wrong option into one line and an exit status.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (!(error instanceof Failure || code?.startsWith("ERR_PARSE_ARGS"))) throw error;
    say(message);
    process.exitCode = 1;
  }
}
