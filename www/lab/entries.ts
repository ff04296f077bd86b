// One sentence of an explanation, as an item of a list.

import {
  Dot,
  Flag,
  HeartCrack,
  type IconNode,
  Keyboard,
  MessageSquare,
  MoveRight,
  Pencil,
  Shield,
  SlidersHorizontal,
  Volume2,
  Zap,
} from "lucide";
import { type Child, h, icon } from "../core/dom.ts";
import type { Entry } from "../core/types.ts";
import type { Playground } from "../playground/playground.ts";
import { quotedLine } from "../programs/runners.ts";
import type { Examined } from "./examined.ts";
import { textButton } from "./parts.ts";

const ICONS: Record<Entry["kind"], IconNode> = {
  change: Zap,
  move: MoveRight,
  refusal: Shield,
  routine: Dot,
  hurt: HeartCrack,
  sound: Volume2,
  message: MessageSquare,
  start: Flag,
  keys: Keyboard,
  edit: Pencil,
  setting: SlidersHorizontal,
};

/** Where the written definitions of a text have moved to, as pairs of lines in one list. */
let moves: { text: string; lines: Uint32Array } | undefined;

/** `lead` stands before the sentence. */
export function entryItem(playground: Playground, examined: Examined, entry: Entry, lead: Child) {
  const { kind, tick } = entry;
  const text = h("p", {}, lead, lead && " ", ...sentenceOf(playground, examined, entry));
  const by = entry.by && quotedLine(playground, entry.by);
  return h("li", { "data-kind": kind, "data-tick": tick }, icon(ICONS[kind]), text, by);
}

/** A written rule's line opens the text there. */
export function sentenceOf(
  { playback, panel }: Playground,
  examined: Examined,
  { sentence, line }: Entry,
): Child[] {
  const start = `Line ${line}`;
  if (line === null || !sentence.startsWith(start)) return [sentence];
  if (moves?.text !== playback.text) {
    const lines = playback.tryRead((session) => session.definition_lines()) ?? new Uint32Array();
    moves = { text: playback.text, lines };
  }
  const pair = moves.lines.findLastIndex((first, index) => index % 2 === 0 && first <= line);
  const [read = 0, typed = 0] = moves.lines.subarray(pair);
  const now = pair < 0 || examined.hasPresentLines ? line : line + typed - read;
  const goThere = () => panel.show("scene")?.goTo?.(now);
  return [textButton(`Line ${now}`, goThere), sentence.slice(start.length)];
}
