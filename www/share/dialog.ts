import "./share.css";

import { fill, formatCount, h } from "../core/dom.ts";
import { openDialog } from "../page/dialog.ts";
import { segmentsControl, switchControl } from "../player/fields.ts";
import type { Playback } from "../player/playback.ts";
import { addressField } from "./address.ts";
import { DESTINATIONS, type Destination, Pages } from "./destinations.ts";
import { Embedding } from "./embedding.ts";
import type { LinkBase } from "./link-base.ts";
import { SharedRun } from "./shared-run.ts";
import type { WayBack } from "./way-back.ts";

/** The dialog opens where it was left. */
let chosen: Destination | undefined;

/** With a way back, it opens on the markup of the page that the scene has come from. */
export async function openShareDialog(
  playback: Playback,
  base: LinkBase,
  usual: Destination,
  back?: WayBack,
) {
  const run = await SharedRun.of(playback);
  if (document.querySelector(".dialog.share")) return;
  const pages = new Pages(run, base, new Embedding(run, playback, back), back?.markup);
  chosen = back?.destination ?? chosen;
  const page = h("div", { class: "share-page" });
  const address = addressField(base);
  const show = () => {
    const hadFocus = page.contains(document.activeElement);
    tabs.show(chosen ?? usual);
    fill(page, ...pages[chosen ?? usual]());
    address.update();
    if (hadFocus) page.querySelector<HTMLElement>(".primary")?.focus();
  };
  const tabs = segmentsControl("Share as", DESTINATIONS, (name) => {
    chosen = name as Destination;
    show();
  });
  tabs.element.className = "share-tabs";
  tabs.element.firstElementChild?.classList.add("visually-hidden");
  show();

  const whole = wholeWorldSwitch(run, () => {
    pages.forget();
    show();
  });
  const dialog = openDialog("Share", tabs.element, whole, page);
  dialog.append(address.element);
  dialog.classList.add("wide", "share");
  // Another scene can come while it is open, as a dropped file or by the browser's Back.
  const endings = [base.on("change", show), playback.on("open", () => dialog.close())];
  dialog.addEventListener("close", () => {
    for (const end of endings) end();
    pages.forget();
  });
  tabs.element.querySelector<HTMLElement>(":checked")?.focus();
}

function wholeWorldSwitch(run: SharedRun, onChange: () => void) {
  if (run.otherBoards === 0) return;
  const others = `${formatCount(run.otherBoards)} ${run.otherBoards === 1 ? "board" : "boards"}`;
  const label = `Whole world: also the ${others} that this run has not been on`;
  const { element } = switchControl(label, (value) => {
    run.isWhole = value === "on";
    onChange();
  });
  element.classList.add("option", "whole-world");
  return element;
}
