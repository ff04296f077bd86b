// The list is built after the page has loaded, too late for the browser to scroll back to it.

import { throttle } from "../playground/throttle.ts";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const SAVE_REST_MS = 400;

interface Place {
  top: number;
  /** The address of the link that was followed. */
  link?: string;
}

/** Goes back to where the reader was, and from then on saves that with `query()`. */
export function keepPlace(query: () => URLSearchParams) {
  function save(link?: string) {
    const address = new URL(location.href);
    address.search = String(query());
    history.replaceState({ top: scrollY, link } satisfies Place, "", address);
  }

  const place: Place | null = history.state;
  if (place) {
    scrollTo(0, place.top);
    const links = [...document.querySelectorAll<HTMLAnchorElement>(".card a")];
    links.find(({ href }) => href === place.link)?.focus({ preventScroll: true });
  }
  history.scrollRestoration = "manual";

  let followed = place?.link;
  const saveSoon = throttle(() => save(followed), SAVE_REST_MS);
  window.addEventListener("scroll", saveSoon, { passive: true });
  document.addEventListener("click", ({ target }) => {
    followed = target instanceof Element ? target.closest("a")?.href : undefined;
    if (followed) save(followed);
  });
  return saveSoon;
}
