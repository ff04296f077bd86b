// The crate's imports follow the table in docs/architecture.md.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { GAMES } from "../../scripts/lib/builds.js";
import { root } from "../../scripts/lib/shell.js";

const read = (path) => readFileSync(join(root, path), "utf8");

const [, table] = /\| In `src\/` .*\n.*\n((?:\|.*\n)+)/.exec(read("docs/architecture.md"));
const rows = table
  .trim()
  .split("\n")
  .map((row) => row.split("|")[1].match(/\w+/g));
const rowOf = (part) => rows.findIndex((parts) => parts.includes(part));

const files = readdirSync(join(root, "src"), { recursive: true })
  .filter((path) => path.endsWith(".rs") && path !== "lib.rs")
  .map((path) => ({ path, parts: path.slice(0, -3).split(sep), code: read(join("src", path)) }));

test("each part of the crate imports only rows above it", () => {
  for (const { path, parts, code } of files) {
    const own = rowOf(parts[0]);
    assert.ok(own >= 0, `${path} is in no row`);
    const imported = [...code.matchAll(/crate::(\{[^}]*\}|\w+)/g)].flatMap(([, names]) =>
      names.match(/\w+/g),
    );
    // The list of games gives these to the engine's types.
    if (/(Simulation|Timeline)::(of|parse)\b/.test(code)) imported.push("games");
    assert.deepEqual(
      imported.filter((name) => rowOf(name) > own),
      [],
      path,
    );
  }
});

test("a game names no other, and only the list names them all", () => {
  for (const { path, parts, code } of files) {
    const named = GAMES.filter((game) => code.includes(`games::${game}`) && game !== parts[1]);
    assert.deepEqual(named, [], path);
  }
});
