// The game, the scene's toggles, the seed, and every other setting on request.

import { Dices, RotateCcw, SlidersHorizontal } from "lucide";
import { button, fill, h, iconButton } from "../../core/dom.ts";
import type { Setting } from "../../core/types.ts";
import { gameNamed, games } from "../../page/wasm.ts";
import { type Control, inputControl, segmentsControl } from "../../player/fields.ts";
import { SizeFields } from "../new-scene.ts";
import type { Tab, TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { openStarter } from "../starters.ts";
import { richControl } from "../things.ts";

/** Rule numbers have a tab of their own. */
export const GROUP_TITLES = {
  drawing: "Drawing",
  board: "Board settings",
  world: "World settings",
  player: "Player's counters",
};

export function settingsTab(playground: Playground): Tab {
  const create = () => view(playground);
  return { id: "settings", label: "Settings", icon: SlidersHorizontal, order: 10, create };
}

function view(playground: Playground): TabView {
  const { playback } = playground;
  const picker = segmentsControl("Game", games(), (name) => {
    void openStarter(playground, gameNamed(name));
  });
  picker.element.classList.add("game-picker");
  const seed = seedControl(playground);
  const size = sizeSection(playground);
  const element = h("div");
  const controls = new Map<string, Control>();
  /** Switched in mid-run. A plain reset would replay that at its tick. */
  const switched = new Map<string, string>();
  const restart = button("Run from the start like this", applyFromStart, { icon: RotateCcw });
  const restartRow = h("div", { class: "row", hidden: true }, restart);
  const walkHint = h("span", {}, "The arrow keys move the player. ");
  const keysHint = h(
    "section",
    { class: "needs-keyboard" },
    h(
      "p",
      { class: "hint" },
      walkHint,
      h("kbd", {}, "K"),
      " plays and pauses, ",
      h("kbd", {}, "."),
      " steps, and ",
      h("kbd", {}, "?"),
      " lists every shortcut.",
    ),
  );
  let shape = "";

  function row({ field }: Setting) {
    const control = richControl(playback.game, field, (value) => {
      if (playback.state.tick > 0) switched.set(field.name, value);
      else switched.delete(field.name);
      if (playground.edit((session) => session.set(field.name, value))) return;
      switched.delete(field.name);
    });
    controls.set(field.name, control);
    return control.element;
  }

  function applyFromStart() {
    const changes = [...switched];
    switched.clear();
    playground.edit((session) => {
      session.seek(0, 0);
      for (const [name, value] of changes) session.set(name, value);
    });
  }

  function build() {
    const { game, info } = playback;
    const named = info.toggles.flatMap((name) =>
      game.settings.filter((s) => s.field.name === name),
    );
    const featured = game.settings.filter(({ group }) => group === "featured");
    const first = [...new Set([...named, ...featured])].sort(inCatalogueOrder);
    controls.clear();
    const groups = Object.entries(GROUP_TITLES).map(([name, title]) => {
      const members = game.settings.filter((one) => one.group === name && !first.includes(one));
      return (
        members.length > 0 &&
        h("details", { open: name === "drawing" }, h("summary", {}, title), ...members.map(row))
      );
    });
    const notices = info.notices.map((text) => h("p", { class: "scene-notice" }, text));
    const hadFocus = picker.element.querySelector<HTMLElement>(":focus");
    fill(
      element,
      h("section", {}, picker.element, ...notices),
      first.length > 0 && h("section", { "aria-label": "Toggles" }, ...first.map(row)),
      restartRow,
      h("section", {}, seed.element),
      ...groups,
      size.element,
      keysHint,
    );
    hadFocus?.focus();
  }

  function inCatalogueOrder(one: Setting, other: Setting) {
    return playback.game.settings.indexOf(one) - playback.game.settings.indexOf(other);
  }

  playback.on("open", () => switched.clear());
  return {
    element,
    update() {
      const { game, info } = playback;
      const current = JSON.stringify([game.name, info.toggles, info.notices]);
      if (current !== shape) build();
      shape = current;
      picker.show(game.name);
      seed.show(info.seed);
      walkHint.hidden = playback.usableKeys.length === 0;
      size.update();
      for (const [name, control] of controls) control.show(playback.setting(name)?.value ?? "");
      restartRow.hidden = switched.size === 0;
    },
  };
}

function seedControl(playground: Playground): Control {
  const reseed = (seed?: string) => playground.edit((session) => session.reseed(seed));
  const control = inputControl("Seed", h("input", { type: "text", inputmode: "numeric" }), reseed);
  control.element.classList.add("seed");
  control.element.append(iconButton("Reroll", Dices, () => reseed()));
  return control;
}

function sizeSection(playground: Playground) {
  const { playback } = playground;
  const fields = new SizeFields();
  const onsubmit = (event: SubmitEvent) => {
    event.preventDefault();
    playground.edit((session) => session.resize(fields.size.width, fields.size.height));
  };
  const form = h(
    "form",
    { onsubmit },
    ...fields.elements,
    h("p", { class: "hint" }, "A new size starts the run again."),
    h("div", { class: "row" }, h("button", { class: "button" }, "Resize")),
  );
  let shown = "";
  return {
    element: h("details", {}, h("summary", {}, "Board size"), form),
    update() {
      const { game, state } = playback;
      const current = JSON.stringify([game.name, state.size]);
      if (current !== shown) fields.show(state.size, game);
      shown = current;
    },
  };
}
