// Tells the page that a reload brings what was open. A reload fetches the address that it began
// with, and if a save changes the address while it waits, it also loses `history.state`.

import { recall, remember } from "../../page/storage.ts";

const WORK = "left-work";
const ADDRESS = "left-address";
const TIME = "left-time";

export interface Left {
  /** Its id. */
  work?: string;
  /** For what was only watched, and so is not stored. */
  address?: string;
}

export function leaveForReload({ work, address }: Left) {
  remember(WORK, work, "sessionStorage");
  remember(ADDRESS, address, "sessionStorage");
  remember(TIME, String(Date.now()), "sessionStorage");
}

/** What the reloaded page left. It answers once. */
export function takeAfterReload(): Left {
  const left = { work: take(WORK), address: take(ADDRESS) };
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A page that was left before this load began is some earlier one.
  const wasReplaced = Number(take(TIME)) >= Math.floor(performance.timeOrigin);
  return load?.type === "reload" && wasReplaced ? left : {};
}

function take(name: string) {
  const value = recall(name, "sessionStorage");
  remember(name, undefined, "sessionStorage");
  return value;
}
