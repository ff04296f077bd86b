// What a reader of the example can do: its toggles and brushes, its sound, autoplay, loop and crop.

import { SlidersHorizontal, Trash2 } from "lucide";
import { button, fill, h, iconButton, setText } from "../../core/dom.ts";
import { clamp } from "../../core/geometry.ts";
import type { Game, Rect, Setting } from "../../core/types.ts";
import { inputControl, switchControl } from "../../player/fields.ts";
import { joinViews, type Tab, type TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { switchesOf } from "../switches.ts";
import { elementOf, elementsInScene, tile } from "../things.ts";
import type { Tools } from "../tools/tools.ts";
import { adder } from "./adder.ts";
import { GROUP_TITLES } from "./settings.ts";

export function controlsTab(playground: Playground, tools: Tools): Tab {
  return {
    id: "controls",
    label: "Controls",
    icon: SlidersHorizontal,
    activity: "present",
    order: 120,
    create: () => joinViews(toggles(playground), brushes(playground), playing(playground, tools)),
  };
}

function playing(playground: Playground, tools: Tools): TabView {
  const { playback } = playground;
  const autoplay = switchControl("Play by itself", (value) =>
    playground.edit((session) => session.set_autoplay(value === "on")),
  );
  const sound = switchControl("A button for sound", (value) =>
    playground.edit((session) => session.set_sound(value === "on")),
  );
  const loopInput = h("input", { type: "number", min: 1, placeholder: "never" });
  const loop = inputControl("Start again after tick", loopInput, (value) =>
    playground.edit((session) =>
      session.set_loop(clamp(Number(value), 0, playback.info.tick_limit)),
    ),
  );
  const setCrop = ({ x, y, width, height }: Rect) =>
    playground.edit((session) => session.set_show(x, y, width, height));
  const cropped = h("span", { "aria-live": "polite" });
  const crop = button("Crop", () => {
    playback.pause();
    tools.askForArea(setCrop);
    setText(cropped, "Drag over the board");
  });
  const uncrop = button("Remove crop", () => setCrop({ x: 0, y: 0, width: 0, height: 0 }));
  const cropRow = h("div", { class: "field" }, cropped, crop, uncrop);
  const rows = [autoplay.element, sound.element, loop.element, cropRow];
  return {
    element: h("section", {}, h("h2", {}, "In an embed"), ...rows),
    update() {
      const { show } = playback.info;
      setText(
        cropped,
        show ? `Shows ${show.width} × ${show.height} cells` : "Shows the game's view",
      );
      crop.hidden = Boolean(show);
      uncrop.hidden = !show;
      autoplay.show(playback.info.autoplay ? "on" : "off");
      sound.show(playback.info.offers_sound ? "on" : "off");
      loop.show(String(playback.info.loop_tick ?? ""));
    },
  };
}

function toggles(playground: Playground): TabView {
  const { playback } = playground;
  const list = h("div", { class: "offered" });
  const more = adder("Offer another setting", (name) => offer(name, true));
  const boxes = new Map<string, HTMLInputElement>();
  let shape = "";

  function offer(name: string, isOffered: boolean) {
    const others = playback.info.toggles.filter((other) => other !== name);
    playground.edit((session) => session.set_toggles(isOffered ? [...others, name] : others));
  }

  function row({ field: { name, label } }: Setting) {
    // A switch would look like the setting itself.
    const box = h("input", { type: "checkbox", "aria-label": `Offer “${label}”` });
    box.addEventListener("change", () => offer(name, box.checked));
    boxes.set(name, box);
    return h("label", {}, box, label);
  }

  return {
    element: h("section", {}, h("h2", {}, "A reader can change"), list, more.element),
    update() {
      const { game, info } = playback;
      const usual = switchesOf(playback, true);
      const current = JSON.stringify([game.name, usual]);
      if (current !== shape) {
        boxes.clear();
        fill(list, ...usual.map(row));
        const others = game.settings.filter((setting) => !usual.includes(setting));
        more.offer(others.map((setting) => choiceOf(game, setting)));
      }
      shape = current;
      for (const [name, box] of boxes) box.checked = info.toggles.includes(name);
    },
  };
}

function choiceOf(game: Game, { field, group, element }: Setting) {
  const titles: Record<string, string> = { ...GROUP_TITLES, rule: "The game's numbers" };
  const title = (element && elementOf(game, element)?.label) || titles[group];
  return { group: title, value: field.name, label: field.label };
}

function brushes(playground: Playground): TabView {
  const { playback } = playground;
  const list = h("ul", { class: "items" });
  const set = (things: string[]) => playground.edit((session) => session.set_brushes(things));
  const more = adder("Offer an element", (name) => set([...playback.info.brushes, name]));
  let shown: unknown;

  function item(thing: string) {
    const { game, info } = playback;
    const label = elementOf(game, thing)?.label ?? thing;
    const remove = () => set(info.brushes.filter((other) => other !== thing));
    const name = h("span", { class: "grows" }, label);
    return h("li", {}, tile(game, thing), name, iconButton(`Remove ${label}`, Trash2, remove));
  }

  return {
    element: h("section", {}, h("h2", {}, "A reader can drop"), list, more.element),
    update() {
      const { game, info } = playback;
      if (info === shown) return;
      shown = info;
      fill(list, ...info.brushes.map(item));
      const own = elementsInScene(playback);
      const others = game.elements.filter((element) => !own.includes(element));
      const choices = [
        ...own.map((element) => ({ ...element, group: "In this scene" })),
        ...others,
      ];
      const unused = choices.filter(({ name }) => !info.brushes.includes(name));
      more.offer(unused.map(({ group, name, label }) => ({ group, value: name, label })));
    },
  };
}
