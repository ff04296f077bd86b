// Life's workload in Golly, by each of its algorithms, as a Markdown table.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureGolly } from "../scripts/lib/setup.js";
import { Failure } from "../scripts/lib/shell.js";
import { countInstructions, FOLDER, need } from "./callgrind.js";

/** RuleLoader runs rules that users write, and reads Life's from a file. */
const RULES = { RuleLoader: "Life", QuickLife: "B3/S23", HashLife: "B3/S23" };
const RULE_FILES = "/usr/share/golly/Rules/";

/** @param {string} workload a scene of Life that wraps, and claims its last population */
export async function compareWithGolly(workload) {
  await ensureGolly();
  const scene = readFileSync(workload, "utf8");
  const rows = scene.split("\n").filter((line) => /^[.O]+$/.test(line));
  const [, generations = "", population] = /^expect (\d+) count alive (\d+)$/m.exec(scene) ?? [];
  const [width, height] = [rows[0]?.length, rows.length];
  const cells = rows.join("$\n").replaceAll(".", "b").replaceAll("O", "o");
  mkdirSync(FOLDER, { recursive: true });

  console.log("\n| Golly's algorithm | Instructions a generation |\n| --- | ---: |");
  for (const [algorithm, rule] of Object.entries(RULES)) {
    const pattern = join(FOLDER, `life-${algorithm}.rle`);
    const header = `x = ${width}, y = ${height}, rule = ${rule}:T${width},${height}`;
    writeFileSync(pattern, `${header}\n${cells}!\n`);
    const upTo = (/** @type {string} */ last) => [
      "-a",
      algorithm,
      "-s",
      RULE_FILES,
      "-i",
      "1",
      "-m",
      last,
      pattern,
    ];

    const last = need("bgolly", upTo(generations)).split("\n").at(-1)?.replaceAll(",", "");
    if (last !== `${generations}: ${population}`) throw new Failure(`${algorithm} gave ${last}`);
    const count = (/** @type {string} */ last) =>
      countInstructions(`golly-${algorithm}-${last}`, ["bgolly", "-q", "-q", ...upTo(last)]);
    // A run of no generations only starts and reads the pattern.
    const each = Math.round((count(generations) - count("0")) / Number(generations));
    console.log(`| ${algorithm} | ${each.toLocaleString("en")} |`);
  }
}
