// Tells the page that a reload brings which work was open. A reload fetches the address that it
// began with, and if a save changes the address while it waits, it also loses `history.state`.

import { recall, remember } from "../../page/storage.ts";

const WORK = "left-work";
const TIME = "left-time";

export function leaveForReload(id: string | undefined) {
  remember(WORK, id, "sessionStorage");
  remember(TIME, String(Date.now()), "sessionStorage");
}

/** The id of the work that the reloaded page left. It answers once. */
export function takeAfterReload() {
  const id = recall(WORK, "sessionStorage");
  remember(WORK, undefined, "sessionStorage");
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A page that was left before this load began is some earlier one.
  const wasReplaced = Number(recall(TIME, "sessionStorage")) >= Math.floor(performance.timeOrigin);
  return load?.type === "reload" && wasReplaced ? id : undefined;
}
