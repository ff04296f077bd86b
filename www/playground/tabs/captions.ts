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
import type { Note, NotePage } from "../../core/types.ts";
import { labelled } from "../../player/fields.ts";
import { joinViews, type Tab, type TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { UNTITLED } from "../starters.ts";
import { PAGE, pager } from "./pager.ts";
import { followTyping } from "./typing.ts";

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
      const notes = playback.tryRead((session) => session.notes(1))?.notes;
      if (!notes) return;
      const note = notes.find(({ tick }) => tick === state.tick);
      showCaption(note?.text ?? "", `${desk.id} ${state.tick}`);
    },
  };
}

/** Its page follows the tick. */
function list(playground: Playground): TabView {
  const { playback } = playground;
  const items = h("ul", { class: "captions" });
  const pages = pager((step) => goTo(step < 0 ? page?.earlier : page?.later));
  let page: NotePage | undefined;

  function goTo(tick: number | null | undefined) {
    if (tick == null) return;
    playback.pause();
    void playback.seek(tick);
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

  function show(next: NotePage) {
    const { notes, start, total } = next;
    if (JSON.stringify(notes) !== JSON.stringify(page?.notes)) fill(items, ...notes.map(item));
    page = next;
    pages.show(start, total);
  }

  return {
    element: h("div", {}, pages.element, items),
    update() {
      const { state, seeking } = playback;
      const next = playback.tryRead((session) => session.notes(PAGE, seeking?.target));
      if (!next) return;
      show(next);
      const now = seeking?.target ?? state.tick;
      const current = next.notes.findLastIndex(({ tick }) => tick <= now);
      for (const [place, row] of [...items.children].entries()) {
        row.ariaCurrent = place === current ? "true" : null;
      }
    },
  };
}
