// Try a rule: a slider for each number that the game fixes.

import { RotateCcw } from "lucide";
import { fill, h, iconButton, setText } from "../core/dom.ts";
import { clamp } from "../core/geometry.ts";
import type { Field, SettingState } from "../core/types.ts";
import { switchControl } from "../player/fields.ts";
import { isChangedRule } from "../player/readouts.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { richControl } from "../playground/things.ts";
import { changeDetector } from "./parts.ts";

/** A slider with more steps than this covers only the values near the game's own. */
const MOST_STEPS = 400;

/** No value is the game's own. `continues` is true from the second step of a drag. */
type Change = (value: string | undefined, continues?: boolean) => void;

export function rulesView(playground: Playground): TabView {
  const { playback } = playground;
  const list = h("div");
  const hint = h("p", { class: "hint" });
  const fromNow = switchControl("Only from this tick on", (value) => {
    isFromNow = value === "on";
    update();
  });
  const isOtherGame = changeDetector();
  let isFromNow = false;
  let rows: ReturnType<typeof ruleRow>[] = [];

  function change(name: string, value: string | undefined, continues = false) {
    const tick = playback.seeking?.target ?? playback.state.tick;
    const stated = value ?? playback.setting(name)?.original;
    if (isFromNow && tick > 0 && stated != null) {
      playground.edit((session) => session.set(name, stated), { continues });
      return;
    }
    try {
      void playback.replace(
        (session) => {
          session.vary(name, value);
          return tick;
        },
        { continues },
      );
    } catch (error) {
      playground.notifyOfError(error);
      update();
    }
  }

  function update() {
    const { game } = playback;
    if (isOtherGame(game.name)) {
      const rules = game.settings.filter(({ group }) => group === "rule");
      rows = rules.map(({ field }) =>
        ruleRow(playground, field, (...details) => change(field.name, ...details)),
      );
      fill(list, ...rows.map((row) => row.element));
    }
    for (const row of rows) row.update();
    const effect = isFromNow ? "The past stays as it is." : "The run replays with them.";
    setText(hint, `Numbers that ${game.label} does not let you change. ${effect}`);
  }

  const element = h("section", {}, h("h2", {}, "Try a rule"), hint, list, fromNow.element);
  return { element, update };
}

function ruleRow({ playback }: Playground, field: Field, change: Change) {
  const exact = richControl(playback.game, field, change);
  const slider = sliderFor(field, change);
  const reset = iconButton(`Reset ${field.label}`, RotateCcw, () => change(undefined));
  exact.element.append(reset);
  const element = h("div", { class: "rule" }, exact.element, slider?.element);
  return {
    element,
    update() {
      const state = playback.setting(field.name);
      if (!state || playback.seeking) return;
      const isChanged = isChangedRule(state);
      exact.show(state.value);
      slider?.show(state);
      element.classList.toggle("changed", isChanged);
      reset.ariaDisabled = String(!isChanged);
      reset.title = `The game has ${state.original}`;
    },
  };
}

function sliderFor({ kind, label }: Field, change: Change) {
  if (kind.type !== "whole" && kind.type !== "real") return;
  const [lowest, highest] = kind.of;
  const input = h("input", { type: "range", "aria-label": label });
  const element = h("div", { class: "slider" }, input);
  let isDragged = false;
  input.addEventListener("input", () => {
    const continues = isDragged;
    isDragged = true;
    showShare("--value", input.valueAsNumber);
    change(input.value, continues);
  });
  // A drag that ends where it began sends no `change`.
  for (const ending of ["change", "pointerup", "blur"]) {
    input.addEventListener(ending, () => {
      isDragged = false;
    });
  }

  function showShare(property: string, number: number) {
    const share = (number - Number(input.min)) / (Number(input.max) - Number(input.min));
    element.style.setProperty(property, String(clamp(share || 0, 0, 1)));
  }

  function show({ value, original }: SettingState) {
    const own = Number(original ?? value);
    const step = kind.type === "whole" ? 1 : Math.abs(own) < 2 ? 0.01 : 0.1;
    const isNarrow = (highest - lowest) / step <= MOST_STEPS;
    const reach = isNarrow ? Infinity : Math.max(Math.ceil(4 * Math.abs(own)), 20 * step);
    input.min = String(Math.max(lowest, Math.floor(own - reach)));
    input.max = String(Math.min(highest, Math.ceil(own + reach)));
    input.step = String(step);
    showShare("--original", own);
    if (isDragged) return;
    input.value = value;
    showShare("--value", Number(value));
  }
  return { element, show };
}
