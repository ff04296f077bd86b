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

/** `lead` stands before the sentence. */
export function entryItem({ kind, sentence, tick }: Entry, lead: Child) {
  const text = h("p", {}, lead, lead && " ", sentence);
  return h("li", { "data-kind": kind, "data-tick": tick }, icon(ICONS[kind]), text);
}
