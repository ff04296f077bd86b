// Joins a draft with what has happened to the scene since it was begun.

import { diff3Merge } from "node-diff3";
import type { Draft } from "./work.ts";

/** Which to take of lines that both have changed. */
export type Side = "typed" | "board";

/** Nothing, if both have changed the same lines and no side is preferred. */
export function merge({ text, base }: Draft, scene: string, preferred?: Side): string | undefined {
  if (scene === base) return text;
  const merged: string[][] = [];
  for (const { ok, conflict } of diff3Merge(linesOf(text), linesOf(base), linesOf(scene))) {
    const sides = conflict && { typed: conflict.a, board: conflict.b };
    const joined = conflict ? joinNeighbours(conflict.a, conflict.o, conflict.b) : ok;
    const lines = joined ?? (preferred && sides?.[preferred]);
    if (!lines) return undefined;
    merged.push(lines);
  }
  return `${merged.flat().join("\n")}\n`;
}

function linesOf(text: string) {
  return text.replace(/\n$/, "").split("\n");
}

/** To diff3, changes that merely touch are a conflict too. */
function joinNeighbours(typed: string[], base: string[], board: string[]) {
  if (typed.length === base.length && board.length === base.length) {
    const lines = base.map((old, index) => {
      const [mine, theirs] = [typed[index], board[index]];
      return mine === old || mine === theirs ? theirs : theirs === old ? mine : undefined;
    });
    return lines.every((line) => line !== undefined) ? lines : undefined;
  }
  return around(board, base, typed) ?? around(typed, base, board);
}

/** If `grown` only adds lines before or after `base`, those lines around `changed`. */
function around(grown: string[], base: string[], changed: string[]) {
  const start = grown.findIndex((_, at) => base.every((line, index) => line === grown[at + index]));
  return start < 0 ? undefined : grown.toSpliced(start, base.length, ...changed);
}
