// The example's words: its title and its captions.

import { Captions, Trash2 } from "lucide";
import { withoutLinks } from "../../callouts/links.ts";
import {
  button,
  fill,
  formatCount,
  h,
  iconButton,
  setText,
  shortened,
  uniqueId,
} from "../../core/dom.ts";
import { clamp } from "../../core/geometry.ts";
import type { Note } from "../../core/types.ts";
import { labelled } from "../../player/fields.ts";
import { joinViews, type Tab, type TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { UNTITLED } from "../starters.ts";
import { followTyping } from "./typing.ts";

/** A longer list shows a page of this many, which follows the tick. */
const PAGE = 50;

export function captionsTab(playground: Playground): Tab {
  return {
    id: "captions",
    label: "Captions",
    icon: Captions,
    activity: "present",
    order: 100,
    create: () => joinViews(form(playground), list(playground)),
  };
}

function form(playground: Playground): TabView {
  const { playback, desk } = playground;
  const titleInput = h("input", { type: "text", placeholder: UNTITLED });
  const showTitle = followTyping(titleInput, (text, options) =>
    playground.edit((session) => session.set_title(text), options),
  );
  const title = labelled("Title", titleInput);
  title.classList.add("title-field");
  const id = uniqueId();
  const label = h("label", { for: id });
  const input = h("textarea", { id, class: "caption-input", rows: 2 });
  input.placeholder = "What should a reader notice here?";
  const showCaption = followTyping(input, (text, options) =>
    playground.edit((session) => session.set_note(session.now(), text), options),
  );
  input.addEventListener("focus", () => playback.pause());
  input.addEventListener("keydown", (event) => {
    // A caption is one line.
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  });
  const hint = h("p", { class: "hint" }, "On a wiki, [[Fire]] links to that page.");

  return {
    element: h("section", {}, title, h("div", { class: "caption-form" }, label, input, hint)),
    update() {
      const { info, state } = playback;
      showTitle(info.title, desk.id);
      setText(label, `Caption from tick ${formatCount(state.tick)}`);
      const note = info.notes.findLast(({ tick }) => tick === state.tick);
      showCaption(note?.text ?? "", `${desk.id} ${state.tick}`);
    },
  };
}

function list(playground: Playground): TabView {
  const { playback } = playground;
  const items = h("ul", { class: "captions" });
  const count = h("span", { class: "hint grows" });
  const earlier = button("Earlier", () => turnTo(start - PAGE));
  const later = button("Later", () => turnTo(start + PAGE));
  const pages = h("div", { class: "row pages" }, count, earlier, later);
  /** As the scene has them, and in the order of time. */
  let stated: Note[] = [];
  let notes: Note[] = [];
  let [start, shown] = [0, ""];

  function goTo(tick: number) {
    playback.pause();
    void playback.seek(tick);
  }

  function turnTo(first: number) {
    const note = notes[first];
    if (note) goTo(note.tick);
    showPage(first);
  }

  function item({ tick, text }: Note) {
    const jump = button(formatCount(tick), () => goTo(tick), { look: "quiet" });
    jump.addEventListener("pointerdown", () => playback.pause());
    jump.setAttribute("aria-label", `Go to tick ${formatCount(tick)}`);
    const remove = iconButton(`Remove the caption at tick ${tick}`, Trash2, () =>
      playground.edit((session) => session.set_note(tick, "")),
    );
    return h("li", {}, jump, h("span", { dir: "auto" }, withoutLinks(shortened(text))), remove);
  }

  function showPage(place: number) {
    start = Math.floor(clamp(place, 0, notes.length - 1) / PAGE) * PAGE;
    const page = notes.slice(start, start + PAGE);
    if (JSON.stringify(page) !== shown) fill(items, ...page.map(item));
    shown = JSON.stringify(page);
    const [from, to, all] = [start + 1, start + page.length, notes.length].map(formatCount);
    setText(count, `${from} to ${to} of ${all}`);
    pages.hidden = notes.length <= PAGE;
    earlier.ariaDisabled = String(start === 0);
    later.ariaDisabled = String(start + PAGE >= notes.length);
  }

  return {
    element: h("div", {}, pages, items),
    update() {
      const { info, state, seeking } = playback;
      if (info.notes !== stated) notes = info.notes.toSorted((one, other) => one.tick - other.tick);
      stated = info.notes;
      const now = seeking?.target ?? state.tick;
      const current = notes.findLastIndex(({ tick }) => tick <= now);
      showPage(current);
      for (const [place, row] of [...items.children].entries()) {
        row.ariaCurrent = start + place === current ? "true" : null;
      }
    },
  };
}
