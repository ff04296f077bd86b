import { X } from "lucide";
import { type Child, h, iconButton, uniqueId } from "../core/dom.ts";
import { contains } from "../core/geometry.ts";

/** Shows a modal dialog, which leaves the page when it closes. The class `wide` widens it. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const id = uniqueId();
  const close = iconButton("Close", X, () => dialog.close());
  const dialog = h(
    "dialog",
    { class: "dialog", "aria-labelledby": id, onclose: () => dialog.remove() },
    h("div", { class: "dialog-title" }, h("h2", { id }, title), close),
    h("div", { class: "dialog-body" }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  // The second half of a double click on what opened it is no wish to close it.
  dialog.addEventListener("mousedown", (event) => {
    if (event.detail < 2 && isOutside(dialog, event)) dialog.close();
  });
  return dialog;
}

function isOutside(dialog: HTMLElement, { target, x, y }: MouseEvent) {
  return target === dialog && !contains(dialog.getBoundingClientRect(), { x, y });
}
