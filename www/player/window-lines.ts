import type { GameWindow } from "../core/types.ts";

/** ZZT's windows hold 1,024. A robot's may have so many that they would hold up the page. */
const MOST_LINES = 2000;

/** Those that are shown. */
export function linesOf({ lines }: GameWindow): GameWindow["lines"] {
  if (lines.length <= MOST_LINES) return lines;
  return [...lines.slice(0, MOST_LINES - 1), { text: "…", centred: true, answer: null }];
}
