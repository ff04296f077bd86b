import { ArrowUpRight } from "lucide";
import { h, icon } from "../core/dom.ts";
import { word } from "../core/words.ts";
import type { Playback } from "../player/playback.ts";
import type { Runtime } from "./runtime.ts";
import { LINK_SHAPE, sourceOf } from "./source.ts";

/** The attributes that say where an embed stands on its page, which the way back keeps. */
const KEPT = ["id", "class", "style", "image"];

/** "Open in playground", and what brings its address up to date. */
export function playgroundLink(runtime: Runtime, host: HTMLElement, playback: Playback) {
  const label = word("open");
  const link = h(
    "a",
    { class: "open", target: "_blank", rel: "noopener", title: label, "aria-label": label },
    h("span", { class: "long" }, label),
    h("span", { class: "short" }, word("playground")),
    icon(ArrowUpRight),
  );

  function refresh(event?: Event) {
    const address = runtime.playground(host.getAttribute("playground"));
    link.hidden = !address;
    const fragment = address && playback.tryRead((session) => session.link());
    if (!address || !fragment) return;
    address.hash = fragment;
    // Only for whoever follows it: a copied link is not about this page.
    if (event?.type.endsWith("click")) addWayBack(address.searchParams, host);
    link.href = address.href;
  }

  // A link takes too long to make for every tick, so a playing one is made as it is reached for.
  playback.on("rest", refresh);
  playback.on("answer", refresh);
  for (const type of ["pointerdown", "focus", "click", "auxclick", "contextmenu"]) {
    link.addEventListener(type, refresh);
  }
  refresh();
  return [link, refresh] as const;
}

/** www/share/way-back.ts reads it. */
function addWayBack(query: URLSearchParams, host: HTMLElement) {
  query.set("back", host.getAttribute("markup") || "html");
  if (LINK_SHAPE.test(sourceOf(host).value)) query.set("packed", "1");
  for (const name of KEPT) {
    const value = host.getAttribute(name);
    if (value) query.set(name, value);
  }
}
