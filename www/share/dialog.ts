import "./share.css";

import { fill, h, setText } from "../core/dom.ts";
import { openDialog } from "../page/dialog.ts";
import { labelled, segmentsControl } from "../player/fields.ts";
import type { Playground } from "../playground/playground.ts";
import { DESTINATIONS, type Destination, Pages } from "./destinations.ts";
import type { LinkBase } from "./link-base.ts";
import { SharedRun } from "./shared-run.ts";

/** The dialog opens where it was left. */
let current: Destination = "link";

export function openShareDialog({ playback }: Playground, base: LinkBase) {
  // A second click may come while the first is still loading this file.
  if (document.querySelector(".dialog.share")) return;
  const pages = new Pages(new SharedRun(playback, base));
  const page = h("div", { class: "share-page" });
  const show = (name: string) => {
    current = name as Destination;
    tabs.show(name);
    fill(page, ...pages[current]());
  };
  const tabs = segmentsControl("Share as", DESTINATIONS, show);
  tabs.element.className = "share-tabs";
  tabs.element.firstElementChild?.classList.add("visually-hidden");
  show(current);

  const dialog = openDialog("Share", tabs.element, page);
  dialog.append(addressField(base, () => show(current)));
  dialog.classList.add("wide", "share");
  dialog.addEventListener("close", () => pages.dispose());
  tabs.element.querySelector<HTMLElement>(":checked")?.focus();
}

function addressField(base: LinkBase, onChange: () => void) {
  const { address: value, standard: placeholder } = base;
  const input = h("input", { type: "url", value, placeholder, spellcheck: "false" });
  const remark = h("p", { role: "status" });
  const showRemark = (isValid: boolean) => {
    const local = "Only this computer can open that. Name a published copy of the playground.";
    input.setAttribute("aria-invalid", String(!isValid));
    setText(remark, isValid ? (base.isLocal ? local : "") : "That is not a web address.");
  };
  let settled = value;
  input.addEventListener("focus", () => {
    settled = base.address;
  });
  // Not on `change`: that would rebuild the page under a click that is on its way to Copy.
  input.addEventListener("input", () => {
    const isValid = base.choose(input.value);
    // The first letters of a wrong address may have passed for a right one.
    if (!isValid) base.choose(settled);
    showRemark(isValid);
    onChange();
  });
  showRemark(true);
  return h("div", { class: "link-base" }, labelled("Links point to", input), remark);
}
