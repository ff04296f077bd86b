// Compare: chooses what differs, and tells how the two runs have come apart.

import { Columns2 } from "lucide";
import { button, type Child, fill, formatCount, h } from "../core/dom.ts";
import type {
  Differences,
  DifferenceTask,
  Field,
  FirstDifference,
  Game,
  Kind,
  Reading,
} from "../core/types.ts";
import { type Control, switchControl } from "../player/fields.ts";
import type { Playback } from "../player/playback.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { richControl } from "../playground/things.ts";
import type { Comparison } from "./comparison.ts";
import { Job } from "./job.ts";
import { changeDetector, groupedSelect, jump, tickButton } from "./parts.ts";
import { settingGroups } from "./settings.ts";
import { GAME_RULES, type Twin } from "./twin.ts";

/** The first difference is looked for this far beyond what has been played. */
const TICKS_AHEAD = 5_000;
const OFF_OR_ON: Kind = { type: "choice", of: ["off", "on"] };
const RULES: Field = {
  name: GAME_RULES.name,
  label: "Written rules, to the game's",
  kind: { type: "text" },
};
const SEED: Field = { name: "seed", label: "Seed", kind: { type: "text" } };

export function compareView(playground: Playground, comparison: Comparison): TabView {
  const { playback } = playground;
  const names = groupedSelect("Change", () => choose(otherValue()));
  const valueSlot = h("div");
  const start = button("Compare", compare, { icon: Columns2, look: "primary" });
  const idle = h("div", { class: "row" }, start);
  const marking = switchControl("Mark differences", (value) => {
    if (comparison.twin) comparison.twin.marksDifferences = value === "on";
  });
  const [firsts, presents] = [h("dl", { class: "facts" }), h("dl", { class: "facts" })];
  const active = h("div", { class: "differences" }, marking.element, firsts, presents);
  const [isOtherGame, isOtherField, isOtherFirst] = [
    changeDetector(),
    changeDetector(),
    changeDetector(),
  ];
  let control: Control | undefined;
  let value = "";
  let watched: Twin | undefined;
  let lastTick = 0;

  const search = new Job<DifferenceTask, FirstDifference>(playback, {
    advance: (task, budget) => task.advance(lastTick, budget),
    read: (task) => task.first(),
    show(first, isOver) {
      if (!isOtherFirst(first.any, first.plain, isOver && first.compared)) return;
      fill(firsts, ...facts(firstFacts(first, isOver, (tick) => void jump(playback, tick))));
    },
  });

  function field() {
    const name = names.select.value || comparison.twin?.variation.name;
    const own = playback.game.settings.find((setting) => setting.field.name === name)?.field;
    return own ?? (name === RULES.name ? RULES : SEED);
  }

  function otherValue() {
    const { name } = field();
    if (field() === RULES) return GAME_RULES.value;
    if (name !== SEED.name) return anotherOf(field(), playback.setting(name)?.value ?? "");
    return playback.info.seed === "1" ? "2" : "1";
  }

  function choose(chosen: string) {
    value = chosen;
    if (comparison.twin) compare();
    else update();
  }

  function compare() {
    void comparison.show({ name: field().name, value });
  }

  function showChoice() {
    const { game } = playback;
    if (isOtherGame(game.declarations)) {
      names.offer(choicesOf(playback));
      names.select.selectedIndex = 0;
      value = otherValue();
    }
    const { twin } = comparison;
    if (twin) {
      names.select.value = twin.variation.name;
      value = twin.variation.value;
    }
    const { name, kind } = field();
    if (isOtherField(game.declarations, name)) {
      control = richControl(
        game,
        { name, label: "To", kind: kind.type === "switch" ? OFF_OR_ON : kind },
        choose,
      );
      fill(valueSlot, control.element);
    }
    valueSlot.hidden = field() === RULES;
    control?.show(value);
  }

  function update() {
    const { twin } = comparison;
    showChoice();
    idle.hidden = Boolean(twin);
    active.hidden = !twin;
    if (twin !== watched) marking.show("on");
    watched = twin;
    if (!twin) return;

    if (playback.length >= lastTick) lastTick = playback.length + TICKS_AHEAD;
    if (search.hasTask) search.resume();
    else void search.start((own) => twin.playback.read((other) => own.difference_task(other)));
    if (playback.seeking || twin.playback.seeking) return;
    const differences = twin.read((own, other) => own.differences(other));
    if (differences) fill(presents, ...facts(presentFacts(playback.game, differences)));
  }

  playback.on("edit", () => search.stop());
  playback.on("open", () => {
    lastTick = 0;
    isOtherGame();
  });
  comparison.on("change", () => search.stop());
  const hint = h("p", { class: "hint" }, "The scene beside itself, with one change.");
  return {
    element: h("section", {}, h("h2", {}, "Compare"), hint, names.element, valueSlot, idle, active),
    update,
    hide: () => search.stop(),
  };
}

function choicesOf(playback: Playback) {
  const groups = Object.entries(settingGroups(playback, () => true));
  const { declarations, player } = playback.game;
  const changesTheGame = player !== "" && /^\s*change\s/im.test(declarations);
  return {
    "This scene": changesTheGame ? [RULES] : [],
    ...Object.fromEntries(groups.toSpliced(1, 0, ["Chance", [SEED]])),
  };
}

/** A value that is worth comparing with the present one. */
function anotherOf({ kind }: Field, value: string) {
  switch (kind.type) {
    case "switch":
      return value === "on" ? "off" : "on";
    case "choice":
      return kind.of[(kind.of.indexOf(value) + 1) % kind.of.length] ?? value;
    case "whole":
    case "real": {
      const [lowest, highest] = kind.of;
      const doubled = Math.max(lowest, Math.min(highest, Number(value) * 2 || 1));
      return String(doubled === Number(value) ? lowest : doubled);
    }
    default:
      return value;
  }
}

type Fact = [label: string, value: Child] | false | null;

function facts(rows: Fact[]) {
  return rows.flatMap((row) => (row ? [h("dt", {}, row[0]), h("dd", {}, row[1])] : []));
}

function firstFacts(first: FirstDifference, isOver: boolean, go: (tick: number) => void): Fact[] {
  const { any, plain, compared } = first;
  const missing = isOver ? `None by tick ${formatCount(compared)}` : "Looking…";
  const at = (tick: number | null) => (tick === null ? missing : tickButton(tick, () => go(tick)));
  return [["First difference", at(any)], any !== plain && ["First beyond fields", at(plain)]];
}

function presentFacts({ counters, elements }: Game, differences: Differences): Fact[] {
  const { cells, fields, things, messages, stop } = differences;
  const words = (reading: Reading) =>
    typeof reading === "boolean" ? (reading ? "on" : "off") : String(reading) || "none";
  const against = (one: Reading, other: Reading) => `${words(one)} against ${words(other)}`;
  const labelOf = (name: string) => counters.find((counter) => counter.name === name)?.label;
  return [
    ["Cells with another element", formatCount(cells)],
    fields > 0 && ["Unlike only in fields", formatCount(fields)],
    elements.some(({ loose }) => loose) && ["Things out of place", formatCount(things)],
    ...differences.counters.map(
      ([name, ...both]): Fact => [labelOf(name) ?? name, against(...both)],
    ),
    messages && ["Message", against(...messages)],
    stop && ["Stopped", "One run only"],
  ];
}
