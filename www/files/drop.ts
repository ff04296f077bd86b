// A file may be dropped anywhere on the page.

import { FileDown } from "lucide";
import { h, icon } from "../core/dom.ts";

/** `onDrop` gets the first file, and how many others came with it. */
export function acceptDrops(onDrop: (file: File, others: number) => void) {
  const veil = h(
    "div",
    { class: "drop-veil", popover: "manual", "aria-hidden": "true" },
    icon(FileDown),
    h("strong", {}, "Drop to open"),
    h("p", {}, "A ZZT, MegaZeux or Spelunky file, a zip of one, or a scene"),
    h("p", {}, "It stays on this device."),
  );
  document.body.append(veil);

  // The browser reports entering a child before leaving its parent.
  let depth = 0;
  const setDepth = (next: number) => {
    depth = Math.max(0, next);
    veil.togglePopover(depth > 0);
  };
  const listen = (
    type: `drag${"enter" | "over" | "leave"}` | "drop",
    act: (files: FileList) => void,
  ) =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event.dataTransfer.files);
      },
      { capture: true },
    );

  listen("dragenter", () => setDepth(depth + 1));
  listen("dragleave", () => setDepth(depth - 1));
  listen("dragover", () => {});
  listen("drop", ([first, ...others]) => {
    setDepth(0);
    if (first) onDrop(first, others.length);
  });
}
