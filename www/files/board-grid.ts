// A world's boards, as thumbnails that are drawn once they scroll into view.

import { FileX } from "lucide";
import { fill, h, icon } from "../core/dom.ts";
import type { BoardEntry } from "../core/types.ts";
import type { OpenedFile } from "./opened-file.ts";
import { boardTitle, noticeList, sizeText } from "./parts.ts";

const THUMBNAIL_ZOOM = 4;

export function boardGrid(file: OpenedFile, onPick: (board: number) => void) {
  const { boards, start } = file.info;
  const numbers = new Map<Element, number>();
  const watcher = new IntersectionObserver((entries) => {
    // The clerk does the newest first.
    for (const { target, isIntersecting, boundingClientRect } of entries.reverse()) {
      const number = numbers.get(target) ?? 0;
      const size = boards[number]?.size;
      if (!isIntersecting || !size) continue;
      watcher.unobserve(target);
      // At any other size the browser would scale it again, and dithering would show moiré.
      const { width, height } = boundingClientRect;
      const box = { width: width * devicePixelRatio, height: height * devicePixelRatio };
      const canvas = file.canvas(size, box, THUMBNAIL_ZOOM);
      fill(target, canvas);
      // Picking the board tells what is wrong with it.
      file.draw(number, canvas).catch(() => fill(target, icon(FileX)));
    }
  });
  const sizes = new Set(boards.flatMap(({ size }) => (size ? [sizeText(size)] : [])));

  function card(board: BoardEntry, number: number) {
    const { size } = board;
    const thumbnail = h("span", { class: "thumbnail" }, !size && icon(FileX));
    numbers.set(thumbnail, number);
    watcher.observe(thumbnail);
    const facts = size ? sizes.size > 1 && sizeText(size) : "Cannot be opened";
    const button = h(
      "button",
      { type: "button", class: "board-card", disabled: !size, onclick: () => onPick(number) },
      thumbnail,
      h("span", { class: "board-title", title: board.title }, boardTitle(board)),
      h(
        "span",
        { class: "board-facts" },
        [`Board ${number}`, facts].filter(Boolean).join(" · "),
        number === start && h("span", { class: "start" }, "Start"),
      ),
    );
    return h("li", {}, button);
  }

  const faults = boards.flatMap((board, number) =>
    board.fault
      ? [`Board ${number}, “${boardTitle(board)}”, cannot be opened: ${board.fault}`]
      : [],
  );
  const grid = h("ul", { class: "board-grid", "aria-label": "Boards" }, ...boards.map(card));
  return h("div", {}, noticeList(summarised(faults)), grid);
}

/** A file that is cut short may have a hundred. */
function summarised(faults: string[]) {
  const most = 3;
  if (faults.length <= most + 1) return faults;
  return [...faults.slice(0, most), `${faults.length - most} more boards cannot be opened`];
}
