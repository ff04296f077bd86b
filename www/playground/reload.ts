// Hands the work to the page that a reload brings. A reload fetches the address that it began with,
// and if a save changes the address while it waits, it also loses `history.state`.

import { recall, remember } from "../page/storage.ts";

const ADDRESS = "left-address";
const TIME = "left-time";

export function leaveForReload(address: string) {
  remember(ADDRESS, address, "sessionStorage");
  remember(TIME, String(Date.now()), "sessionStorage");
}

/** The address that the reloaded page left. It answers once. */
export function takeAfterReload() {
  const address = recall(ADDRESS, "sessionStorage");
  remember(ADDRESS, undefined, "sessionStorage");
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A page that was left before this load began is some earlier one.
  const wasReplaced = Number(recall(TIME, "sessionStorage")) >= Math.floor(performance.timeOrigin);
  return load?.type === "reload" && wasReplaced ? address : undefined;
}
