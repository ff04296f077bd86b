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
 * @property {string[]} [rewrites] for tools/bindgen
 */

/** A panic traps without its message, which the playground gives. */
export const MUTE = "--mute";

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
/** The constants follow the stack. Below 1 MiB, an address takes three bytes, not four. */
const LOW_CONSTANTS = `-Clink-args=-zstack-size=${768 << 10}`;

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
    // Only what is marked `#[inline]`, or tiny, is inlined or unrolled. The rest would add a quarter
    // in size, and a tenth in speed.
    "-Cno-vectorize-slp",
    "-Cllvm-args=-unroll-threshold=30 -unroll-runtime=false -inline-threshold=40",
    PLAIN_LOOPS,
    NO_HOISTED_LOADS,
    LOW_CONSTANTS,
    ...copiesUpTo(6),
    // A short loop that clears or copies is quicker than the call that a browser makes of it.
    "-Cllvm-args=-disable-loop-idiom-all",
  ],
  passes: [...COMPRESSIBLE, "-O2"],
};
const RESTRUCTURE = ["--flatten", "--rereloop", "-Oz", "-Oz"];
const FOR_SIZE = {
  profile: "wasm-embed",
  flags: [PLAIN_LOOPS, NO_HOISTED_LOADS, LOW_CONSTANTS, ...copiesUpTo(1)],
  // What is nearly alike compresses better than it merges.
  passes: [
    ...COMPRESSIBLE,
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
    ...RESTRUCTURE,
    ...RESTRUCTURE,
  ],
  // Each meets only the bindings that were made with it, so its imports need no names.
  rewrites: [MUTE, "--number-imports"],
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
  module: {
    features: "games,robotic,module",
    ...FOR_SPEED,
    rewrites: [MUTE],
  },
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
