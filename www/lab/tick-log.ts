// All that happened in the present tick, in the engine's order.

import { button, fill, formatCount, h, setText } from "../core/dom.ts";
import type { Entry, TickLogTask } from "../core/types.ts";
import { switchControl } from "../player/fields.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { entryItem } from "./entries.ts";
import type { Examined } from "./examined.ts";
import { Job } from "./job.ts";
import { changeDetector, textButton } from "./parts.ts";

const FIRST_LIMIT = 40;
const LAST_LIMIT = 10_240;

export function tickLogView(playground: Playground, examined: Examined): TabView {
  const { playback, selection } = playground;
  const list = h("ol", { class: "entries", "aria-label": "Log" });
  const status = h("p", { class: "hint" });
  const more = button("More", () => {
    limit *= 4;
    update();
  });
  const routine = switchControl("Routine events too", (value) => {
    withRoutine = value === "on";
    update();
  });
  const title = h("h2");
  const element = h("section", {}, title, routine.element, list, status, more);
  const [isOtherTick, isOtherRequest] = [changeDetector(), changeDetector()];
  let withRoutine = false;
  let limit = FIRST_LIMIT;
  let entries: Entry[] | null = null;

  const job = new Job<TickLogTask, void>(
    playback,
    {
      advance(task, budget) {
        entries = task.advance(budget);
        return entries !== null;
      },
      read() {},
      show() {
        const isCut = (entries?.length ?? 0) > limit;
        fill(list, ...(entries ?? []).slice(0, limit).map(item));
        more.hidden = !isCut || limit >= LAST_LIMIT;
        setText(status, isCut ? `These are the first ${formatCount(limit)}.` : whyEmpty());
      },
    },
    examined,
  );

  function whyEmpty() {
    if (!entries) return "Replaying…";
    if (entries.length > 0) return "";
    if (playback.state.tick === 0) return "No tick has run yet.";
    return withRoutine ? "Nothing happened." : "Nothing happened, routine aside.";
  }

  function item(entry: Entry) {
    const { subject } = entry;
    if (subject === "world") return entryItem(playground, examined, entry, undefined);
    const label = "cell" in subject ? `Cell ${subject.cell.x}, ${subject.cell.y}` : "Select";
    return entryItem(
      playground,
      examined,
      entry,
      textButton(label, () => selection.select(subject)),
    );
  }

  function update() {
    const { seeking, state } = examined.playback;
    if (seeking || (playback.isPlaying && job.isWorking)) return;
    const { tick } = state;
    if (isOtherTick(tick)) limit = FIRST_LIMIT;
    if (!isOtherRequest(tick, limit, withRoutine) && job.hasTask) return;
    setText(title, `Tick ${formatCount(tick)}, in the engine's order`);
    void job.start((session) => session.tick_log_task(limit + 1, withRoutine));
  }

  playback.on("edit", () => job.stop());
  examined.on("change", () => job.stop());
  return { element, update, hide: () => job.stop() };
}
