// The board's size, and every setting that is not among the switches.

import { SlidersHorizontal } from "lucide";
import { fill, h } from "../../core/dom.ts";
import { isSound } from "../../page/wasm.ts";
import { SizeFields } from "../new-scene.ts";
import type { Tab, TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { settingRow, switchesOf } from "../switches.ts";

/** Rule numbers have a tab of their own. */
export const GROUP_TITLES = {
  drawing: "Drawing",
  option: "More options",
  board: "Board settings",
  world: "World settings",
  player: "Player's counters",
};

export function settingsTab(playground: Playground): Tab {
  const create = () => view(playground);
  const icon = SlidersHorizontal;
  return { id: "settings", label: "Settings", icon, activity: "build", order: 30, create };
}

function view(playground: Playground): TabView {
  const { playback } = playground;
  const size = sizeSection(playground);
  const groups = Object.entries(GROUP_TITLES).map(([group, title]) => {
    const list = h("div");
    const details = h("details", { open: group === "drawing" }, h("summary", {}, title), list);
    return { group, list, details };
  });
  let rows: ReturnType<typeof settingRow>[] = [];
  let shape = "";

  function build() {
    const switches = switchesOf(playback, true);
    const others = playback.game.settings.filter((setting) => !switches.includes(setting));
    rows = groups.flatMap(({ group, list, details }) => {
      const members = others.filter((setting) => setting.group === group);
      const own = members.map((setting) => settingRow(playground, setting));
      fill(list, ...own.map((row) => row.element));
      details.hidden = own.length === 0;
      return own;
    });
  }

  return {
    element: h("div", {}, size.element, ...groups.map(({ details }) => details)),
    update() {
      const { declarations, toggles } = playback.info;
      const current = JSON.stringify([declarations, toggles]);
      if (current !== shape) build();
      shape = current;
      size.update();
      for (const row of rows) row.update();
    },
  };
}

function sizeSection(playground: Playground) {
  const { playback } = playground;
  const fields = new SizeFields();
  const onsubmit = (event: SubmitEvent) => {
    event.preventDefault();
    const { game, state } = playback;
    const size = fields.read(game, state.size);
    if (!size) return;
    const { width, height } = size;
    if (!isSound(`game ${game.name}\nsize ${width} ${height}\n`)) fields.refuse(game, size);
    else playground.revise((session) => session.resize(width, height));
  };
  const resize = h("button", { class: "button" }, "Resize");
  const form = h("form", { class: "size", novalidate: true, onsubmit }, ...fields.elements, resize);
  let shown = "";
  return {
    element: h("section", {}, h("h2", {}, "Board size"), form, fields.error),
    update() {
      const { game, state } = playback;
      const current = JSON.stringify([game.name, state.size]);
      if (current !== shown) fields.show(state.size);
      shown = current;
    },
  };
}
