// How often each claim held.

import { formatCount, h } from "../../core/dom.ts";
import type { OddsReport, Share } from "../../core/types.ts";
import { formatShare } from "./numbers.ts";

/** Beyond this many, those that always held are left out first. */
const MOST_LISTED = 12;

export function outcomeList({ claims, until }: OddsReport) {
  const isSure = ({ held, seeds }: Share) => Number(held === seeds);
  const telling = claims.toSorted((one, other) => isSure(one) - isSure(other));
  const items = telling
    .slice(0, MOST_LISTED)
    .map((odds) => item(odds, odds.claim, `at tick ${formatCount(odds.tick)}`));
  const { median, p5, p95 } = until?.ticks ?? {};
  const soon =
    median !== undefined &&
    `; first at tick ${formatCount(median)} in the median, and from ${p5} to ${p95} in the middle 90%`;
  const unlisted = claims.length - items.length;
  return h(
    "ul",
    { class: "outcomes", "aria-label": "Odds of claims" },
    until && item(until, until.claim, "at some tick", soon || ""),
    ...items,
    unlisted > 0 && h("li", { class: "hint" }, `And ${formatCount(unlisted)} more.`),
  );
}

function describeShare({ held, seeds, ci95 }: Share) {
  const interval = ci95.map(formatShare).join(" to ");
  return `${formatCount(held)} of ${formatCount(seeds)} seeds (95% confidence: ${interval})`;
}

function item(share: Share, claim: string, when: string, more = "") {
  const { held, seeds } = share;
  return h(
    "li",
    {},
    h("p", {}, h("code", {}, claim), ` ${when}`),
    h("b", {}, formatShare(held / seeds)),
    h("progress", { value: held / seeds, "aria-hidden": "true" }),
    h("p", { class: "hint" }, describeShare(share) + more),
  );
}
