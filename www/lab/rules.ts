// Try a rule: a slider for each of the scene's options, and each number that the game fixes.

import { RotateCcw } from "lucide";
import { fill, h, iconButton, setText } from "../core/dom.ts";
import type { Setting, Tried } from "../core/types.ts";
import { switchControl } from "../player/fields.ts";
import { MOST_SWITCHES, type SettingControl, settingControl } from "../player/slider.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { richControl } from "../playground/things.ts";
import { changeDetector } from "./parts.ts";
import { groupSettings, isNumber, type SettingGroup } from "./settings.ts";

/** With more groups than this, only the first are unfolded. */
const MOST_UNFOLDED = 3;

/** No value removes the setting's lines, at every tick. `continues` is true from the second step of a drag. */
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
  /** Until the scene changes. */
  let tried: Tried[] | undefined;

  async function change({ field: { name }, group }: Setting, value?: string, continues = false) {
    const tick = playback.seeking?.target ?? playback.state.tick;
    if (isFromNow && tick > 0 && value !== undefined && group !== "option") {
      await playground.edit((session) => session.vary_from_now(name, value), {
        continues,
        overrules: true,
      });
      return;
    }
    await playground.revise(
      (session) => {
        if (value === undefined) session.vary(name, undefined);
        else session.set_from_start(name, value);
        return tick;
      },
      { continues, overrules: true },
    );
  }

  function section({ title, settings, matters }: SettingGroup, index: number, all: SettingGroup[]) {
    const elements = rowsOf(settings);
    if (all.length === 1) return h("div", {}, ...elements);
    const open = matters && index < MOST_UNFOLDED;
    return h("details", { class: "rule-group", open }, h("summary", {}, title), ...elements);
  }

  function rowsOf(settings: Setting[]): HTMLElement[] {
    const [first, rest] = [settings.slice(0, MOST_SWITCHES), settings.slice(MOST_SWITCHES)];
    const own = first.map((setting) =>
      ruleRow(playground, setting, (...details) => change(setting, ...details)),
    );
    rows.push(...own);
    const more = rest.length > 0 ? [folded("More", () => rowsOf(rest))] : [];
    return [...own.map((row) => row.element), ...more];
  }

  /** A game or a scene may have hundreds of numbers, so these are made when they are unfolded. */
  function folded(title: string, make: () => HTMLElement[]) {
    const details = h("details", { class: "rule-group" }, h("summary", {}, title));
    const unfold = () => {
      details.append(...make());
      update();
    };
    details.addEventListener("toggle", unfold, { once: true });
    return details;
  }

  function update() {
    const { game } = playback;
    if (isOtherGame(game.declarations)) {
      const groups = groupSettings(playback, ({ group }) => group === "rule" || group === "option");
      const others = groups.filter(({ matters }) => !matters);
      const isLong = others.length > MOST_UNFOLDED;
      rows = [];
      const shown = isLong ? groups.filter(({ matters }) => matters) : groups;
      const sections = shown.map((group, index) => section(group, index, groups));
      fill(list, ...sections, isLong && folded("Not on this board", () => others.map(section)));
    }
    element.hidden = !list.hasChildNodes();
    tried ??= playback.tryRead((session) => session.tried());
    for (const row of rows) row.update(tried ?? []);
    const effect = isFromNow ? "The past stays as it is." : "The run replays with them.";
    setText(hint, `Numbers that ${game.label} does not let you change. ${effect}`);
  }

  playback.on("open", () => isOtherGame());
  playback.on("edit", () => {
    tried = undefined;
  });
  const element = h("section", {}, h("h2", {}, "Try a rule"), hint, list, fromNow.element);
  return { element, update };
}

function ruleRow({ playback }: Playground, setting: Setting, change: Change) {
  const { field } = setting;
  const control: SettingControl = isNumber(setting)
    ? settingControl(setting, change)
    : richControl(playback.game, field, change);
  const reset = iconButton(`Reset ${field.label}`, RotateCcw, () => change(undefined));
  control.element.append(reset);
  const course = h("p", { class: "hint" });
  const element = h("div", { class: "rule" }, control.element, course);
  let shown: string | undefined;
  return {
    element,
    update(tried: Tried[]) {
      const state = playback.setting(field.name);
      if (!state || playback.seeking || playback.isBusy) return;
      const isChanged = playback.info.departures.some(({ name }) => name === field.name);
      const own = tried.find(({ name }) => name === field.name);
      const key = JSON.stringify([state, isChanged, own]);
      // A hundred rows are not written anew for each frame.
      if (key === shown && playback.isPlaying) return;
      shown = key;
      // Left to a wiki's rules, a number stands in for the game's own, and gets no notch.
      const isWikis = !own && playback.info.departures.some(({ kind }) => kind === "wiki");
      control.show(state.value, isWikis ? null : state.original);
      element.classList.toggle("changed", isChanged);
      // The slider shows only this tick's value.
      setText(course, own?.course?.includes(", then") ? `In this run: ${own.course}` : "");
      reset.ariaDisabled = String(!own);
      reset.title = isChanged ? `The game has ${state.original}` : `Reset ${field.label}`;
    },
  };
}
