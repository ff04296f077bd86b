// Counts a program's instructions.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, outputOf, root } from "../scripts/lib/shell.js";

/** Where profiles are left. */
export const FOLDER = join(root, ".build");

/**
 * @param {string} name of the profile
 * @param {string[]} command callgrind's options, then the program and its arguments
 */
export function countInstructions(name, command) {
  mkdirSync(FOLDER, { recursive: true });
  const profile = join(FOLDER, `${name}.callgrind`);
  need("valgrind", ["--tool=callgrind", `--callgrind-out-file=${profile}`, ...command]);
  return Number(/^summary: (\d+)/m.exec(readFileSync(profile, "utf8"))?.[1]);
}

/**
 * The output of a command that must succeed.
 * @param {string} command
 * @param {string[]} args
 */
export function need(command, args) {
  const output = outputOf(command, args);
  if (output === undefined) throw new Failure(`failed: ${command} ${args.join(" ")}`);
  return output;
}
