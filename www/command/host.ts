// The files and streams of `npx tickscope`. src/bin/tickscope/host/node.rs calls these, and words
// what they throw by its code.

import { randomUUID } from "node:crypto";
import nodeFiles from "node:fs";
import nodePaths from "node:path";
import { isatty } from "node:tty";
import { fromBytes, toBytes, withSlashes } from "./paths.js";

/** The tests put Windows here. */
export const system = { files: nodeFiles, paths: nodePaths };

const STANDARD_INPUT = 0;
const STANDARD_OUTPUT = 1;
const ANYONES_WRITING = 0o222;
const PERMISSIONS = 0o7777;
const PAUSE_MS = 2;

export function commandLine() {
  return ["tickscope", ...process.argv.slice(2).map((word) => withSlashes(word, system.paths))];
}

export function setStatus(status: number) {
  process.exitCode = status;
}

export function print(descriptor: number, text: string) {
  // A name that is not UTF-8 is shown with replacement characters.
  const bytes = Buffer.from(toBytes(text).toString());
  if (isatty(descriptor)) {
    // A Windows console would take plain bytes to be of its own code page.
    (descriptor === STANDARD_OUTPUT ? process.stdout : process.stderr).write(bytes);
    return;
  }
  for (let written = 0; written < bytes.length; ) {
    written += patiently(() => system.files.writeSync(descriptor, bytes, written));
  }
}

export function facts(path: string) {
  return system.files.statSync(toBytes(path));
}

export function isTaken(path: string) {
  return attempt(() => system.files.lstatSync(toBytes(path))) !== undefined;
}

export function namesIn(folder: string) {
  const names = system.files.readdirSync(toBytes(folder), "buffer");
  return names.sort(Buffer.compare).map(fromBytes);
}

export function absolute(path: string) {
  // `process.cwd()` would spoil a name that is not UTF-8.
  const here = attempt(() => realPath(".")) ?? ".";
  return withSlashes(system.paths.resolve(here, path), system.paths);
}

export function realPath(path: string) {
  const real = system.files.realpathSync.native(toBytes(path), "buffer");
  return withSlashes(fromBytes(real), system.paths);
}

export function isSameFile(path: string, other: string | undefined) {
  const exact = { bigint: true } as const;
  const factsOf = (name: string) => system.files.statSync(toBytes(name), exact);
  const one = attempt(() => factsOf(path));
  const two = attempt(() =>
    other === undefined ? system.files.fstatSync(STANDARD_INPUT, exact) : factsOf(other),
  );
  return one?.isFile() === true && one.dev === two?.dev && one.ino === two.ino;
}

export function open(path: string) {
  return system.files.openSync(toBytes(path), "r");
}

export function read(descriptor: number, buffer: Uint8Array) {
  try {
    return patiently(() => system.files.readSync(descriptor, buffer));
  } catch (error) {
    // So ends a pipe on Windows.
    if (codeOf(error) === "EOF") return 0;
    throw error;
  }
}

export function close(descriptor: number) {
  attempt(() => system.files.closeSync(descriptor));
}

export function writeWhole(named: string, bytes: Uint8Array, replaces: boolean) {
  const { files, paths } = system;
  // A symbolic link stays, and its file is replaced.
  const path = attempt(() => realPath(named)) ?? named;
  const old = attempt(() => facts(path));
  if (old && !old.isFile()) return files.writeFileSync(toBytes(path), bytes);
  if (old && !(old.mode & ANYONES_WRITING)) throw { code: "EACCES" };

  const draft = toBytes(`${paths.dirname(path)}/.tmp${randomUUID()}`);
  try {
    files.writeFileSync(draft, bytes, { flag: "wx", flush: true });
    if (old) files.chmodSync(draft, old.mode & PERMISSIONS);
    if (!replaces && isTaken(path)) throw { code: "EEXIST" };
    files.renameSync(draft, toBytes(path));
  } finally {
    attempt(() => files.unlinkSync(draft));
  }
}

/** A pipe that another program has made non-blocking refuses, where it should wait. */
function patiently(transfer: () => number) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

function attempt<T>(work: () => T) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function codeOf(error: unknown) {
  return (error as NodeJS.ErrnoException).code;
}
