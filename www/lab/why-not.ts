// Why nothing has happened to the selection: the reasons since it last changed, the latest first.

import { fill, formatCount, h, setText } from "../core/dom.ts";
import type { Entry, Reason, ReasonsTask, Subject } from "../core/types.ts";
import type { Playground } from "../playground/playground.ts";
import { quotedLine } from "../programs/runners.ts";
import { sentenceOf } from "./entries.ts";
import type { Examined } from "./examined.ts";
import { Job } from "./job.ts";
import { changeDetector, counted, textButton } from "./parts.ts";

const MOST_UNFOLDED = 3;

export function whyNotView(
  playground: Playground,
  examined: Examined,
  goTo: (entry: Entry) => void,
) {
  const list = h("ul", { class: "reasons", "aria-label": "Why not" });
  const status = h("p", { class: "hint" });
  const isOtherQuestion = changeDetector();

  const job = new Job<ReasonsTask, Reason[]>(
    playground.playback,
    {
      advance: (task, budget) => task.advance(budget),
      read: (task) => task.found(),
      show(reasons, isOver) {
        if (!isOver) return show([], "Looking…");
        const hasRun = examined.playback.state.tick > 0;
        const none = hasRun ? "It has only just changed." : "No tick has run yet.";
        show(reasons, reasons.length > 0 ? "" : none);
      },
    },
    examined,
  );

  function show(reasons: Reason[], note: string) {
    const items = reasons.map(item);
    const rest = items.splice(MOST_UNFOLDED + (items.length === MOST_UNFOLDED + 1 ? 1 : 0));
    const summary = h("summary", {}, counted(rest.length, "more reason"));
    const more = h("details", {}, summary, h("ul", { class: "reasons" }, ...rest));
    fill(list, ...items, rest.length > 0 && h("li", { class: "fold" }, more));
    setText(status, note);
  }

  function item({ entry, ticks, first_tick: first }: Reason) {
    const when = textButton(`In tick ${formatCount(entry.tick)}`, () => goTo(entry));
    const often =
      ticks > 1 && `, and in ${counted(ticks - 1, "other")} since tick ${formatCount(first)}`;
    const sentence = h("p", {}, ...sentenceOf(playground, examined, entry));
    const by = entry.by && quotedLine(playground, entry.by);
    return h("li", {}, sentence, by, h("p", { class: "hint" }, when, often));
  }

  return {
    element: h("div", { class: "why-not" }, h("h3", {}, "Why not"), list, status),
    update(subject: Subject) {
      if (playground.playback.isPlaying) {
        job.stop();
        return show([], "Pause to read why nothing happens to it.");
      }
      const { seeking, state } = examined.playback;
      if (seeking || (!isOtherQuestion(subject, state.tick) && job.hasTask)) return;
      void job.start((session) => session.reasons_task(subject));
    },
    stop: () => job.stop(),
  };
}
