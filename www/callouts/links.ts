// A caption's `[[Page|words]]`, as a link to that page of the wiki that shows the scene.

import { fill, h } from "../core/dom.ts";
import { hostsSetting } from "../core/words.ts";
import type { Playback } from "../player/playback.ts";

const LINK = /\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\]/g;
const WEB_PROTOCOLS = ["https:", "http:"];

export function withoutLinks(caption: string) {
  return caption.replace(LINK, (_, page, words) => words || page);
}

/** The player writes a caption as plain text, just before this reads it. */
export function linkCaptions(playback: Playback, player: HTMLElement) {
  const lines = player.querySelectorAll(".caption > [dir]");
  const link = () => {
    for (const line of lines) {
      const parts = line.childElementCount > 0 ? [] : line.textContent.split(LINK);
      if (parts.length < 2) continue;
      // Each link gives its page and its words, between the text before it and after it.
      const nodes = parts.map((part, place) => {
        if (place % 3 === 1) return pageLink(part, parts[place + 1] || part);
        return place % 3 === 0 && part;
      });
      fill(line, ...nodes);
    }
  };
  for (const event of ["frame", "status"] as const) playback.on(event, link);
  link();
}

function pageLink(page: string, words: string) {
  const href = addressOf(page);
  return href ? h("a", { href, title: page }, words) : h("span", { "data-page": page }, words);
}

/** A page's name can only fill the place that the host has left for it. */
function addressOf(page: string) {
  const pattern = hostsSetting("pages");
  const [name = "", ...section] = page.trim().replaceAll(" ", "_").split("#");
  const steps = name.split("/").filter((step) => !/^\.*$/.test(step));
  const path = steps.map(encodeURIComponent).join("/");
  const text = pattern?.replace("$1", path);
  if (!text || !path || !URL.canParse(text, document.baseURI)) return undefined;
  const address = new URL(text, document.baseURI);
  address.hash = section.join("#");
  return [...WEB_PROTOCOLS, location.protocol].includes(address.protocol)
    ? address.href
    : undefined;
}
