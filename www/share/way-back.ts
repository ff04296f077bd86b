// The markup of the page whose "Open in playground" led here. The tab keeps it over a reload.

import { recall, remember } from "../page/storage.ts";
import type { Destination } from "./destinations.ts";
import type { Placing } from "./markup.ts";

const STORAGE_NAME = "way-back";

/** By the element's `markup`. */
const DESTINATIONS: Record<string, Destination> = {
  extension: "wiki",
  gadget: "wiki",
  template: "wiki",
  markdown: "markdown",
  html: "html",
  iframe: "html",
};

/** The markup adds these again by itself. */
const OWN_CLASSES = /^(tickscope|language-tickscope|notranslate)$/;

export interface WayBack {
  markup: string;
  destination: Destination;
  isPacked: boolean;
  kept: Placing;
}

/** www/embed/playground-link.ts writes the query. */
export function findWayBack(): WayBack | undefined {
  const isFresh = new URLSearchParams(location.search).has("back");
  if (isFresh) remember(STORAGE_NAME, location.search, "sessionStorage");
  const query = new URLSearchParams(
    isFresh ? location.search : recall(STORAGE_NAME, "sessionStorage"),
  );
  const markup = query.get("back") ?? "";
  const destination = Object.hasOwn(DESTINATIONS, markup) && DESTINATIONS[markup];
  if (!destination) return;
  const [id, classes = "", style, image] = ["id", "class", "style", "image"].map(
    (name) => query.get(name) || undefined,
  );
  const own = classes.split(/\s+/).filter((name) => !OWN_CLASSES.test(name));
  const kept = { id, class: own.join(" ").trim() || undefined, style, image };
  return { markup, destination, isPacked: query.has("packed"), kept };
}
