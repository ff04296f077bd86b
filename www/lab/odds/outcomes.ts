// How often each claim held.

import { type Child, formatCount, h } from "../../core/dom.ts";
import type { ClaimOdds, OddsReport, Share } from "../../core/types.ts";
import { counted } from "../parts.ts";
import { formatShare } from "./numbers.ts";

export function outcomeList({ claims, until, ticks }: OddsReport) {
  const isAsked = ({ claim, tick }: ClaimOdds) => claim === until?.claim && tick === ticks;
  // Claims that always hold would push the telling ones out of sight.
  const sure = claims.filter((odds) => odds.held === odds.seeds && !isAsked(odds));
  const telling = claims.filter((odds) => !sure.includes(odds));
  const claimItem = (odds: ClaimOdds) =>
    item(odds, odds.claim, `at tick ${formatCount(odds.tick)}`);
  const { median, p5, p95 } = until?.ticks ?? {};
  const soon =
    median === undefined ? "" : `. First at tick ${median} (middle 90%: ${p5} to ${p95})`;
  const summary = h("summary", {}, `${counted(sure.length, "claim")} held in every seed`);
  const list = (...items: Child[]) => h("ul", { class: "outcomes" }, ...items);
  return list(
    ...telling.map(claimItem),
    until && item(until, until.claim, "at some tick", soon),
    sure.length > 0 && h("li", {}, h("details", {}, summary, list(...sure.map(claimItem)))),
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
