// Plays, or skips ahead, to the tick in which something happens.

import { FastForward, Play } from "lucide";
import { button, formatCount, h, setText } from "../core/dom.ts";
import type { Condition, Ending, GameElement, WatchTask } from "../core/types.ts";
import { selectControl } from "../player/fields.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { goalForm, PROGRAM_EVENTS } from "../programs/goal-form.ts";
import { Job } from "./job.ts";
import { changeDetector, counted, groupedSelect, jump } from "./parts.ts";

const MOST_TICKS_SKIPPED = 100_000;
const NEVER = `It does not happen in the next ${counted(MOST_TICKS_SKIPPED, "tick")}.`;
const EVENTS = [
  { name: "gone", label: "An element is gone" },
  { name: "appears", label: "An element appears" },
  { name: "changes", label: "The selection changes" },
  { name: "hurt", label: "The player is hurt" },
  ...PROGRAM_EVENTS,
];

export function runUntilView(playground: Playground): TabView {
  const { playback, selection } = playground;
  const when = selectControl("Pause when", EVENTS, (name) => {
    event = name;
    cancel();
  });
  const elements = groupedSelect("Element", () => {
    isElementChosen = true;
    cancel();
  });
  const play = button("Play", playUntil, { icon: Play });
  const skip = button("Skip ahead", skipAhead, { icon: FastForward });
  const stop = button("Cancel", () => {
    playground.stepping.cancel();
    cancel();
  });
  const status = h("p", { class: "hint", role: "status" });
  const buttons = h("div", { class: "row" }, play, skip, stop);
  const goal = goalForm(playground);
  const fields = [when.element, elements.element, goal.element];
  const element = h(
    "section",
    {},
    h("h2", {}, "Run until something happens"),
    ...fields,
    buttons,
    status,
  );
  const isOtherScene = changeDetector();
  let event = "gone";
  /** What playing waits for. */
  let awaited: Condition | undefined;
  let isElementChosen = false;
  let lastTick = 0;
  let ending: Ending | null = null;

  const job = new Job<WatchTask, void>(playback, {
    advance(task, budget) {
      ending = task.advance(Math.min(budget, lastTick - task.now()));
      return ending !== null || task.now() >= lastTick;
    },
    read() {},
    startAgain: skipAhead,
    show(_, isOver) {
      if (!isOver) return;
      finish(ending);
      if (ending) void jump(playback, ending.tick);
    },
  });

  const isOfProgram = () => PROGRAM_EVENTS.some(({ name }) => name === event);

  function condition(): Condition | undefined {
    const id = Number(elements.select.value);
    if (event === "gone") return { gone: id };
    if (event === "appears") return { appears: id };
    if (event === "hurt") return playback.state.has_player ? "hurt" : undefined;
    return selection.subject && { changes: selection.subject };
  }

  function begin(doing: string) {
    cancel();
    isElementChosen = true;
    const wanted = condition();
    const lack = event === "hurt" ? "This scene has no player." : "Click a cell or a thing first.";
    setText(status, wanted ? doing : lack);
    stop.hidden = !wanted;
    return wanted;
  }

  function playUntil() {
    awaited = begin("Watching for it…");
    if (!awaited) return;
    watchFromHere();
    playback.play();
  }

  function watchFromHere() {
    const wanted = awaited;
    if (wanted) void job.hold((session) => session.watch_task(wanted));
  }

  function skipAhead() {
    if (isOfProgram()) {
      cancel();
      setText(status, goal.run(event) ?? "");
      return update();
    }
    const wanted = begin("Looking ahead…");
    if (!wanted) return;
    void playback.pause();
    lastTick = playback.state.tick + MOST_TICKS_SKIPPED;
    void job.start((session) => session.watch_task(wanted));
  }

  function finish(end: Ending | null, never = NEVER) {
    cancel();
    const text = end
      ? `Tick ${formatCount(end.tick)}: ${end.sentence ?? "The run stopped before it happened."}`
      : never;
    setText(status, text);
    if (!element.offsetParent) playground.notify(text);
  }

  function cancel() {
    job.stop();
    awaited = undefined;
    stop.hidden = true;
    elements.element.hidden = event !== "gone" && event !== "appears";
    // A worker tells of only some of the ticks that it plays.
    play.hidden = isOfProgram() || Boolean(playback.isAway);
    goal.show(event);
    setText(status, "");
  }

  function update() {
    goal.show(event);
    if (isOfProgram()) stop.hidden = !playground.stepping.isSearching;
    if (awaited || job.isWorking || playback.seeking) return;
    // While it plays, a list that kept changing could not be picked from.
    if (!isOtherScene(playback.text, playback.isPlaying || playback.state.tick)) return;
    const counts = playback.tryRead((session) => session.observe().counts) ?? {};
    const { game } = playback;
    const count = ({ name }: GameElement) => (name === game.empty ? 0 : (counts[name] ?? 0));
    const sorted = game.elements.toSorted(
      (one, other) => count(other) - count(one) || one.label.localeCompare(other.label),
    );
    const among = (isPresent: boolean) =>
      sorted
        .filter(({ name }) => name in counts === isPresent)
        .map(({ id, label }) => ({ name: String(id), label }));
    elements.offer({ "On the board": among(true), Others: among(false) });
    if (!isElementChosen) elements.select.selectedIndex = 0;
  }

  playback.on("tick", () => {
    const end = awaited && playback.tryRead((session) => job.task?.follow(session));
    if (end) {
      finish(end);
      playback.pause();
    } else if (awaited && !playback.isDriving && playback.state.tick === playback.info.loop_tick) {
      playback.pause();
      const tick = formatCount(playback.state.tick);
      finish(
        null,
        `It has not happened by tick ${tick}, where the scene loops. Skip ahead looks further.`,
      );
    }
  });
  playback.on("frame", () => {
    const isLost = awaited && job.task?.now() !== playback.state.tick;
    if (isLost && !playback.seeking) watchFromHere();
  });
  playback.on("edit", () => (job.isWorking ? cancel() : watchFromHere()));
  playback.on("move", () => (awaited ? skipAhead() : job.isWorking || cancel()));
  playback.on("open", () => {
    isElementChosen = false;
    cancel();
  });
  cancel();
  return { element, update };
}
