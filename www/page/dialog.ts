import { X } from "lucide";
import { type Child, h, iconButton, uniqueId } from "../core/dom.ts";

/** Shows a modal dialog, which leaves the page when it closes. The class `wide` widens it. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const id = uniqueId();
  const close = iconButton("Close", X, () => dialog.close());
  const dialog = h(
    "dialog",
    { class: "dialog", "aria-labelledby": id, closedby: "any", onclose: () => dialog.remove() },
    h("div", { class: "dialog-title" }, h("h2", { id }, title), close),
    h("div", { class: "dialog-body" }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
