// What the Open and Export dialogs share.

import { TriangleAlert } from "lucide";
import { formatCount, h, icon } from "../core/dom.ts";
import type { BoardEntry, Size } from "../core/types.ts";
import { messageOf } from "../core/wasm.ts";
import { asSentence } from "../share/snippet.ts";

export function noticeList(notices: readonly string[]) {
  const item = (text: string) => h("li", {}, icon(TriangleAlert), asSentence(text));
  return notices.length > 0 && h("ul", { class: "file-notices" }, ...notices.map(item));
}

export function errorNote(error: unknown) {
  return h("p", { class: "error", role: "alert" }, asSentence(messageOf(error)));
}

export function busyNote(text: string) {
  return h("p", { class: "busy" }, h("progress", { "aria-label": text }), text);
}

export function boardTitle({ title }: BoardEntry) {
  return title.trim() || "Untitled";
}

export function sizeText({ width, height }: Size) {
  return `${formatCount(width)} × ${formatCount(height)}`;
}
