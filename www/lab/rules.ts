// Try a rule: a slider for each of the scene's options, and each number that the game fixes.

import { RotateCcw } from "lucide";
import { fill, h, iconButton, setText } from "../core/dom.ts";
import type { Setting } from "../core/types.ts";
import { switchControl } from "../player/fields.ts";
import { type SettingControl, settingControl } from "../player/slider.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { richControl } from "../playground/things.ts";
import { changeDetector } from "./parts.ts";
import { groupSettings, isNumber, type SettingGroup } from "./settings.ts";

/** With more groups than this, only the first are unfolded. */
const MOST_UNFOLDED = 3;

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

  function change({ field: { name }, group }: Setting, value?: string, continues = false) {
    const tick = playback.seeking?.target ?? playback.state.tick;
    const stated = value ?? playback.setting(name)?.original;
    try {
      if (isFromNow && tick > 0 && stated != null && group !== "option") {
        playback.edit((session) => session.vary_from_now(name, stated), { continues });
        return;
      }
      if (value !== undefined) return playback.replayWith(name, value, { continues });
      void playback.replace((session) => {
        session.vary(name, undefined);
        return tick;
      });
    } catch (error) {
      playground.notifyOfError(error);
      update();
    }
  }

  function section({ title, settings, matters }: SettingGroup, index: number, all: SettingGroup[]) {
    const own = settings.map((setting) =>
      ruleRow(playground, setting, (...details) => change(setting, ...details)),
    );
    rows.push(...own);
    const elements = own.map((row) => row.element);
    if (all.length === 1) return h("div", {}, ...elements);
    const open = matters && index < MOST_UNFOLDED;
    return h("details", { class: "rule-group", open }, h("summary", {}, title), ...elements);
  }

  function update() {
    const { game } = playback;
    if (isOtherGame(game.declarations)) {
      const groups = groupSettings(playback, ({ group }) => group === "rule" || group === "option");
      const others = groups.filter(({ matters }) => !matters);
      const isLong = others.length > MOST_UNFOLDED;
      rows = [];
      const sections = groups.map(section);
      const absent = isLong ? sections.splice(-others.length) : [];
      const more = h("summary", {}, "Not on this board");
      fill(list, ...sections, isLong && h("details", { class: "rule-group" }, more, ...absent));
    }
    element.hidden = rows.length === 0;
    for (const row of rows) row.update();
    const effect = isFromNow ? "The past stays as it is." : "The run replays with them.";
    setText(hint, `Numbers that ${game.label} does not let you change. ${effect}`);
  }

  playback.on("open", () => isOtherGame());
  const element = h("section", {}, h("h2", {}, "Try a rule"), hint, list, fromNow.element);
  return { element, update };
}

function ruleRow({ playback }: Playground, setting: Setting, change: Change) {
  const { field, group } = setting;
  const control: SettingControl = isNumber(setting)
    ? settingControl(setting, change)
    : richControl(playback.game, field, change);
  const reset = iconButton(`Reset ${field.label}`, RotateCcw, () => change(undefined));
  control.element.append(reset);
  const element = h("div", { class: "rule" }, control.element);
  let shown: string | undefined;
  return {
    element,
    update() {
      const state = playback.setting(field.name);
      if (!state || playback.seeking) return;
      const isChanged = playback.info.departures.some(({ name }) => name === field.name);
      const key = JSON.stringify([state, isChanged]);
      // A hundred rows are not written anew for each frame.
      if (key === shown && playback.isPlaying) return;
      shown = key;
      control.show(state.value, state.original);
      element.classList.toggle("changed", isChanged);
      if (group === "option") return;
      reset.ariaDisabled = String(!isChanged);
      reset.title = `The game has ${state.original}`;
    },
  };
}
