// The builds of the wasm: what each holds, and whether it is made for speed or for size.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/**
 * @typedef {object} Build
 * @property {string} features
 * @property {string} profile
 * @property {string[]} flags for rustc
 * @property {string[]} [passes] for wasm-opt
 * @property {boolean} [isMute] A panic traps without its message, which the playground gives
 */

const COMPRESSIBLE = [
  // Packing cuts the data into thousands of pieces, whose headers gzip worse than the zeros do.
  "--skip-pass=memory-packing",
  "--zero-filled-memory",
  "--low-memory-unused",
  "--strip-target-features",
];
/** What LLVM takes out of a loop is seldom shorter outside it, and the browser has its own go. */
const PLAIN_LOOPS = "-Cllvm-args=-disable-lsr -disable-machine-licm";
const NO_HOISTED_LOADS =
  "-Cllvm-args=-disable-licm-promotion -licm-max-num-uses-traversed=0 -licm-mssa-optimization-cap=0";

/**
 * A longer copy is one instruction, not a row of loads and stores.
 * @param {number} stores
 */
const copiesUpTo = (stores) =>
  ["memcpy", "memset", "memmove"].map((call) => `-Cllvm-args=-max-store-${call}=${stores}`);

const FOR_SPEED = {
  profile: "wasm",
  flags: [
    // Counting neighbours, as Life does, is three times as fast with vector instructions.
    "-Ctarget-feature=+simd128",
    // Only what is marked `#[inline]` is inlined, and no loop is unrolled. The rest would add a
    // quarter in size, and a tenth in speed.
    "-Cno-vectorize-slp",
    "-Cllvm-args=-unroll-threshold=0 -inline-threshold=10",
    PLAIN_LOOPS,
    NO_HOISTED_LOADS,
    ...copiesUpTo(2),
  ],
  passes: [...COMPRESSIBLE, "-Os"],
};
const RESTRUCTURE = ["--flatten", "--rereloop", "-Oz", "-Oz"];
const FOR_SIZE = {
  profile: "wasm-embed",
  flags: [PLAIN_LOOPS, NO_HOISTED_LOADS, ...copiesUpTo(1)],
  // What is nearly alike compresses better than it merges.
  passes: [
    ...COMPRESSIBLE,
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
    ...RESTRUCTURE,
    ...RESTRUCTURE,
  ],
  isMute: true,
};

const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");

/** @type {string[]} */
export const GAMES = JSON.parse(/^games = (.*)$/m.exec(manifest)?.[1] ?? "[]");

/** An embed loads its game's build, or the one that runs any scene. */
export const EMBED_BUILDS = ["whole", ...GAMES];

/** The build of `npx tickscope`. It is the crate's binary, where the others are its library. */
export const COMMAND = "command";
/** With a native program's stack, and without the names of its functions. */
const COMMAND_LINKING = `-Clink-args=-zstack-size=${8 << 20} --strip-all --keep-section=target_features`;

/** @type {Record<string, Build>} */
export const BUILDS = {
  full: { features: "full", ...FOR_SPEED },
  module: { features: "games,robotic,module", ...FOR_SPEED, isMute: true },
  whole: { features: "games,robotic,unpack", ...FOR_SIZE },
  ...Object.fromEntries(GAMES.map((game) => [game, { features: `${game},session`, ...FOR_SIZE }])),
  [COMMAND]: { features: "cli", profile: "wasm-command", flags: [COMMAND_LINKING] },
};

/**
 * What tells Cargo which part of the crate a build is.
 * @param {string} name
 */
export function cargoSelection(name) {
  const target = name === COMMAND ? ["--bin", "tickscope"] : ["--lib"];
  return [...target, "--no-default-features", "--features", BUILDS[name]?.features ?? ""];
}
