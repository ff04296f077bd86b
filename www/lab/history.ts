// The history of the selected cell or thing, the latest first.

import { button, fill, formatCount, h, setText } from "../core/dom.ts";
import type { Entry, Fold, HistoryTask, Row, Subject } from "../core/types.ts";
import { switchControl } from "../player/fields.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { elementOf, tile } from "../playground/things.ts";
import { entryItem } from "./entries.ts";
import type { Examined } from "./examined.ts";
import { Job } from "./job.ts";
import { changeDetector, counted, jump, tickButton } from "./parts.ts";
import { whyNotView } from "./why-not.ts";

const ROWS_AT_A_TIME = 12;
const NOTHING_SELECTED =
  "Click a cell or a thing on the board to read what happened to it, and what did not.";

export function historyView(playground: Playground, examined: Examined): TabView {
  const { playback, selection } = playground;
  const title = h("div", { class: "thing-title" });
  const list = h("ol", { class: "entries", "aria-label": "History" });
  const status = h("p", { class: "hint" });
  const earlier = button("Earlier", showEarlier);
  const follow = switchControl("Follow what moved here", (value) => {
    followsMoves = value === "on";
    visit = undefined;
    update();
  });
  follow.show("on");
  const whyNot = whyNotView(playground, examined, (entry) => void goTo(entry));
  const past = [h("h3", {}, "What happened"), follow.element, list, status, earlier];
  const present = h("div", { class: "history" }, title, whyNot.element, ...past);
  const absent = h("div", {}, h("h2", {}, "History"), h("p", { class: "hint" }, NOTHING_SELECTED));

  const [isOtherSubject, isOtherMoment, areOtherRows] = [
    changeDetector(),
    changeDetector(),
    changeDetector(),
  ];
  let followsMoves = true;
  let wantedRows = ROWS_AT_A_TIME;
  /** While the reader is at an entry's tick, the history stays as it was when they left. */
  let visit: { entry: Entry; hasArrived: boolean } | undefined;

  const job = new Job<HistoryTask, { all: Row[]; unread: number | undefined }>(
    playback,
    {
      advance: (task, budget, session) => task.advance(session, budget, wantedRows),
      read: (task) => ({ all: task.rows(), unread: task.unread() }),
      show({ all, unread }, isOver) {
        // While playing, the old list stands until the new one is whole.
        if (!isOver && playback.isPlaying && list.hasChildNodes()) return;
        const rows = all.slice(0, wantedRows);
        if (areOtherRows(rows)) fill(list, ...rows.map(rowItem));
        list.ariaBusy = String(!isOver);
        earlier.hidden = !isOver || (unread === undefined && all.length <= wantedRows);
        const progress = `Looking back past tick ${formatCount(unread ?? 0)}…`;
        setText(status, !isOver ? progress : rows.length > 0 ? "" : "Nothing has happened to it.");
      },
    },
    examined,
  );

  function rowItem(row: Entry | Fold) {
    return "entries" in row ? foldItem(row, visitable) : visitable(row);
  }

  function visitable(entry: Entry) {
    return entryItem(
      playground,
      examined,
      entry,
      tickButton(entry.tick, () => void goTo(entry)),
    );
  }

  async function goTo(entry: Entry) {
    const own = { entry, hasArrived: false };
    visit = own;
    selection.select(entry.subject);
    await jump(playback, entry.tick);
    own.hasArrived = true;
    update();
  }

  function showEarlier() {
    wantedRows += 2 * ROWS_AT_A_TIME;
    job.resume();
  }

  async function describe(subject: Subject) {
    const { game, state } = examined.playback;
    const inspected = await examined.ask((session) => session.inspect(subject));
    const element = elementOf(game, inspected?.thing.element ?? "");
    const cell = typeof subject === "object" && "cell" in subject ? subject.cell : undefined;
    const place = cell ? `Cell ${cell.x}, ${cell.y}, up` : "Up";
    const moment = h("p", { class: "hint" }, `${place} to tick ${formatCount(state.tick)}`);
    const name = h("h2", {}, element?.label ?? "Not there now");
    fill(title, element && tile(game, element.name), h("div", {}, name, moment));
    follow.element.hidden = !cell;
    whyNot.element.hidden = !element;
  }

  function markVisit() {
    const { entry, hasArrived } = visit ?? {};
    const isThere = entry?.tick === playback.state.tick && entry.subject === selection.subject;
    if (hasArrived && !isThere) visit = undefined;
    for (const item of list.querySelectorAll<HTMLElement>("[data-tick]")) {
      item.ariaCurrent = item.dataset.tick === String(visit?.entry.tick) ? "step" : null;
    }
  }

  function update() {
    const { subject } = selection;
    markVisit();
    present.hidden = !subject;
    absent.hidden = Boolean(subject);
    if (!subject) return forget();
    if (visit) return;
    const isNew = isOtherSubject(subject, followsMoves);
    if (isNew) {
      forget();
      wantedRows = ROWS_AT_A_TIME;
    }
    whyNot.update(subject);
    const { seeking, state } = examined.playback;
    if (!isNew && (seeking || (playback.isPlaying && job.isWorking))) return;
    if (!isOtherMoment(state.tick) && job.hasTask) return;
    void describe(subject);
    void job.start((session) => session.history_task(subject, followsMoves));
  }

  function forget() {
    stop();
    fill(list);
    areOtherRows();
  }

  function stop() {
    job.stop();
    whyNot.stop();
    visit = undefined;
  }

  playback.on("edit", stop);
  examined.on("change", stop);
  return { element: h("section", {}, absent, present), update, hide: forget };
}

function foldItem(fold: Fold, itemOf: (entry: Entry) => HTMLElement) {
  const { repeats, routine, entries } = fold;
  const parts = [
    repeats > 0 && `${formatCount(repeats)} more like that`,
    routine > 0 && counted(routine, "routine event"),
  ];
  const unlisted = repeats + routine - entries.length;
  const rest = `And ${formatCount(unlisted)} more, back to tick ${formatCount(fold.first_tick)}.`;
  const details = h(
    "details",
    {},
    h("summary", {}, parts.filter(Boolean).join(", ")),
    h("ol", { class: "entries" }, ...entries.map(itemOf)),
    unlisted > 0 && h("p", { class: "hint" }, rest),
  );
  return h("li", { class: "fold" }, details);
}
