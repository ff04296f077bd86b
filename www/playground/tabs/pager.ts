import { button, formatCount, h, setText } from "../../core/dom.ts";
import { clamp } from "../../core/geometry.ts";

/** A longer list shows this many at a time. */
export const PAGE = 50;

/** Stands above a list, unless that fits one page. */
export function pager(turn: (step: -1 | 1) => void) {
  const count = h("span", { class: "hint grows" });
  const [earlier, later] = [button("Earlier", () => turn(-1)), button("Later", () => turn(1))];
  const element = h("div", { class: "row pages", hidden: true }, count, earlier, later);

  /** Turns to the page that has an item, and gives the place of its first. Both count from 0. */
  function show(place: number, total: number) {
    const start = Math.floor(clamp(place, 0, Math.max(0, total - 1)) / PAGE) * PAGE;
    const [from, to, all] = [start + 1, Math.min(start + PAGE, total), total].map(formatCount);
    setText(count, `${from} to ${to} of ${all}`);
    element.hidden = total <= PAGE;
    earlier.ariaDisabled = String(start === 0);
    later.ariaDisabled = String(start + PAGE >= total);
    return start;
  }
  return { element, show };
}
