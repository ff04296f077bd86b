// The palette, and the fields of what is painted.

import { Palette } from "lucide";
import { fill, h } from "../../core/dom.ts";
import type { Game, GameElement } from "../../core/types.ts";
import { guard, Session } from "../../core/wasm.ts";
import { gameNamed } from "../../page/wasm.ts";
import type { Tab, TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { rulesButton } from "../rules.ts";
import { elementOf, laterTile, ThingForm, thingText, tile } from "../things.ts";
import type { Tools } from "../tools/tools.ts";

export function paintTab(playground: Playground, tools: Tools): Tab {
  const create = () => view(playground, tools);
  return { id: "paint", label: "Paint", icon: Palette, activity: "build", order: 10, create };
}

function namesOf({ name, label, aliases }: GameElement) {
  return [name, label, ...aliases].map((word) => word.toLowerCase());
}

function view(playground: Playground, tools: Tools): TabView {
  const search = h("input", { type: "search", placeholder: "Find an element", oninput: list });
  search.addEventListener("keydown", ({ key }) => key === "Enter" && takeBestMatch());
  search.setAttribute("aria-label", search.placeholder);
  const palette = h("div", { class: "palette" });
  const title = h("div", { class: "thing-title" });
  const form = new ThingForm(setField);
  let game: Game | undefined;
  let buttons = new Map<GameElement, HTMLElement>();

  const wanted = () => search.value.trim().toLowerCase();
  const matches = () =>
    [...buttons].filter(([element]) =>
      [...namesOf(element), element.group.toLowerCase()].join().includes(wanted()),
    );

  function takeBestMatch() {
    const found = matches().map(([element]) => element);
    const best =
      found.find((element) => namesOf(element).includes(wanted())) ??
      found.find((element) => namesOf(element).some((name) => name.startsWith(wanted()))) ??
      found[0];
    if (best && wanted()) tools.thing = best.name;
  }

  function list() {
    const groups = new Map<string, HTMLElement[]>();
    for (const [{ group }, button] of matches()) {
      groups.set(group, [...(groups.get(group) ?? []), button]);
    }
    const sections = [...groups].flatMap(([group, members]) => [
      h("h3", {}, group),
      h("div", { class: "palette-group" }, ...members),
    ]);
    fill(
      palette,
      ...sections,
      groups.size === 0 && h("p", { class: "hint" }, "None has that name."),
    );
  }

  function offer(chosen: Game, { name, label }: GameElement) {
    const onclick = () => {
      tools.thing = name;
    };
    return h(
      "button",
      { type: "button", class: "button quiet", onclick },
      laterTile(chosen, name),
      label,
    );
  }

  function setField(field: string, value: string) {
    // Words come in pairs after the element, and quoted text is one word.
    const [element = "", ...words] = tools.thing.match(/"(?:\\.|[^"\\])*"|\S+/g) ?? [];
    const pairs = words.flatMap((word, index) => (index % 2 ? [[words[index - 1], word]] : []));
    const thing = thingText(element, { ...Object.fromEntries(pairs), [field]: value });
    try {
      guard(() => Session.with_defaults(playground.playback.game.declarations, thing));
      tools.thing = thing;
    } catch (error) {
      playground.notifyOfError(error);
      showThing();
    }
  }

  function showThing() {
    if (game !== playground.playback.game) return;
    const { declarations } = game;
    const { thing } = tools;
    const chosen = elementOf(game, thing);
    for (const [element, button] of buttons) {
      button.setAttribute("aria-pressed", String(element === chosen));
    }
    const words = h("p", { class: "hint code" }, thing);
    const rules = chosen && !chosen.loose && rulesButton(playground, chosen);
    fill(title, tile(game, thing), h("div", {}, h("h2", {}, chosen?.label), words), rules);
    try {
      form.show(
        game,
        guard(() => Session.with_defaults(declarations, thing)),
      );
    } catch {
      // It names a script, which only its own scene has.
      form.show(game, { element: chosen?.name ?? "", fields: {}, text: thing });
    }
  }
  tools.on("thing", showThing);

  return {
    element: h(
      "div",
      { class: "paint" },
      h("section", {}, h("h2", { class: "visually-hidden" }, "Elements"), search, palette),
      h("section", {}, title, form.element),
    ),
    update() {
      const current = playground.playback.game;
      if (current === game) return;
      if (current.name !== game?.name) search.value = "";
      game = current;
      // What the scene has written comes first.
      const builtIn = gameNamed(current.name).elements.length;
      const { elements } = current;
      const ordered = [...elements.slice(builtIn), ...elements.slice(0, builtIn)];
      const offered = ordered.filter(({ group }) => group);
      buttons = new Map(offered.map((element) => [element, offer(current, element)]));
      list();
      showThing();
    },
  };
}
