// The small changes that turn one text into another, so that the caret and undo stay in place.

import { diffIndices } from "node-diff3";

export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** Comparing lines takes time by the square of their number, where many are alike. */
const MOST_COMPARED_LINES = 400;

export function changesBetween(old: string, text: string): Change[] {
  const whole = trimmed({ from: 0, to: old.length, insert: text }, old);
  const [before, after] = [linesOf(old.slice(whole.from, whole.to)), linesOf(whole.insert)];
  if (Math.max(before.length, after.length) > MOST_COMPARED_LINES) return [whole];
  const offset = (lines: number) => whole.from + before.slice(0, lines).join("").length;
  return diffIndices(before, after).map(({ buffer1: [start, count], buffer2Content }) => {
    const insert = buffer2Content.join("");
    return trimmed({ from: offset(start), to: offset(start + count), insert }, old);
  });
}

function linesOf(text: string) {
  return text.split(/(?<=\n)/);
}

/** Without what it leaves the same at its two ends. */
function trimmed({ from, to, insert }: Change, old: string): Change {
  const most = Math.min(to - from, insert.length);
  let [head, tail] = [0, 0];
  while (head < most && old[from + head] === insert[head]) head++;
  while (head + tail < most && old[to - tail - 1] === insert[insert.length - tail - 1]) tail++;
  return { from: from + head, to: to - tail, insert: insert.slice(head, insert.length - tail) };
}
