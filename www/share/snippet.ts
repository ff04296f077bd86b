// Text to copy, and files to keep.

import { Check, Copy, Download } from "lucide";
import { button, h, relabel, uniqueId } from "../core/dom.ts";

const COPIED_MS = 2000;
/** Some browsers read a download's address only after the click has returned. */
const DOWNLOAD_MS = 60_000;

export interface SnippetOptions {
  /** Of the box. Text of several lines is not wrapped. */
  rows?: number;
  isPrimary?: boolean;
}

export function snippet(label: string, text: string, options: SnippetOptions = {}) {
  const { rows = 2, isPrimary } = options;
  const id = uniqueId();
  const wrap = text.includes("\n") && "off";
  const box = h("textarea", { id, class: "code", rows, wrap, readonly: true, spellcheck: "false" });
  box.value = text;

  const copy = button("Copy", () => void run(), {
    icon: Copy,
    look: isPrimary ? "primary" : undefined,
  });
  copy.setAttribute("aria-describedby", `${id}-label`);
  copy.setAttribute("aria-live", "polite");
  async function run() {
    const isCopied = await copyFrom(box, text);
    relabel(copy, isCopied ? "Copied" : "Selected: copy it by hand", isCopied ? Check : Copy);
    setTimeout(() => relabel(copy, "Copy", Copy), COPIED_MS);
  }
  const heading = h("label", { for: id, id: `${id}-label` }, label);
  return h("div", { class: "snippet" }, heading, copy, box);
}

async function copyFrom(box: HTMLTextAreaElement, text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP and some frames have only the older way.
    box.focus();
    box.select();
    return document.execCommand("copy");
  }
}

export function save(file: File) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function downloadButton(file: File, isPrimary = true) {
  const look = isPrimary ? "primary" : undefined;
  const element = button(`Download ${file.name}`, () => save(file), { icon: Download, look });
  element.classList.add("download");
  return element;
}

export function hint(...content: (Node | string)[]) {
  return h("p", { class: "hint" }, ...content);
}

export function warning(text: string) {
  return h("p", { class: "caution" }, text);
}

/** One of the wasm's clauses, standing alone. */
export function asSentence(clause: string) {
  return clause.charAt(0).toUpperCase() + clause.slice(1).replace(/\.?$/, ".");
}
