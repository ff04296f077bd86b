// The selected cell or thing: its fields, its facts, its script and its numbers.

import { ScanSearch, SlidersHorizontal } from "lucide";
import { fill, h, iconButton, setText } from "../../core/dom.ts";
import type { Field, Game, Inspected } from "../../core/types.ts";
import { runnerFollower, runnerList } from "../../programs/runners.ts";
import type { Tab, TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { rulesButton, showLine } from "../rules.ts";
import { settingRow } from "../switches.ts";
import { elementOf, fieldsOf, ThingForm, thingText, tile } from "../things.ts";
import { paint } from "../tools/strokes.ts";
import { scriptSection } from "./script.ts";

const NOTHING_SELECTED = "Click a cell or a thing on the board to see and change what it holds.";

export function inspectTab(playground: Playground): Tab {
  return {
    id: "inspect",
    label: "Inspect",
    icon: ScanSearch,
    activity: "build",
    order: 20,
    usesSelection: true,
    create: () => view(playground),
  };
}

function view(playground: Playground): TabView {
  const { playback, selection, moment } = playground;
  const hint = h("p", { class: "hint" });
  const picture = h("span");
  const [name, place] = [h("h2"), h("p", { class: "hint" })];
  const rules = h("span");
  const title = h("div", { class: "thing-title" }, picture, h("div", {}, name, place), rules);
  const facts = h("dl", { class: "facts" });
  const form = new ThingForm(setField, sliderButton);
  const script = scriptSection(playground);
  const [runners, followRunner] = [runnerList(playground), runnerFollower(playground)];
  const numbers = h("details");
  const sections = [h("section", {}, title, form.element), script.element, numbers];
  const present = h("div", {}, ...sections, h("section", {}, facts));
  let numberRows: ReturnType<typeof settingRow>[] = [];
  let shown: { game?: Game; element?: string; inspected?: string } = {};

  function setField(field: string, value: string) {
    const { subject } = selection;
    const { when } = moment;
    if (!subject) return;
    paint(playground, when, (session) => session.set_field(when, subject, field, value));
  }

  function sliderButton({ name, label, kind }: Field) {
    const add = async () => {
      const { subject } = selection;
      if (!subject) return;
      if (!(await playground.revise((session) => session.add_slider(subject, name)))) return;
      const line = playback.text.split("\n").findLastIndex((text) => /^option /.test(text)) + 1;
      const action = { label: "Set its range", run: () => showLine(playground, line) };
      playground.notify(`Readers now get a slider for “${label}”.`, { action, isPassing: true });
    };
    if (kind.type !== "whole") return undefined;
    return iconButton(`Make a slider: ${label}`, SlidersHorizontal, add);
  }

  function introduce(game: Game, { thing }: Inspected) {
    const element = elementOf(game, thing.element);
    setText(name, element?.label ?? thing.element);
    fill(rules, element && !element.loose && rulesButton(playground, element));
    const own = game.settings.filter((setting) => setting.element === thing.element);
    numberRows = own.map((setting) => settingRow(playground, setting));
    const summary = h("summary", {}, `The numbers of every ${name.textContent}`);
    fill(numbers, summary, ...numberRows.map((row) => row.element));
    numbers.hidden = own.length === 0;
  }

  function describe(game: Game, { thing, facts: rows }: Inspected) {
    const { cell } = selection;
    const scripts = fieldsOf(game, thing.element).filter(({ kind }) => kind.type === "script");
    const looks = Object.entries(thing.fields).filter(([field]) =>
      scripts.every((script) => script.name !== field),
    );
    fill(picture, tile(game, thingText(thing.element, cell ? Object.fromEntries(looks) : {})));
    setText(place, cell ? `Cell ${cell.x}, ${cell.y}` : "Not bound to a cell");
    fill(facts, ...rows.flatMap(([label, text]) => [h("dt", {}, label), h("dd", {}, text)]));
  }

  return {
    element: h("div", {}, hint, present, runners.element),
    goTo: script.goTo,
    update() {
      // A new selection updates the view itself.
      if (!script.hasDraft() && followRunner()) return;
      const { game } = playback;
      const inspected = selection.inspect();
      if (inspected === undefined && selection.subject) return;
      hint.hidden = Boolean(inspected);
      present.hidden = !inspected;
      setText(hint, selection.subject ? "It does not exist at this tick." : NOTHING_SELECTED);
      runners.update(!inspected?.script);
      if (!inspected) return;
      form.element.hidden = selection.subject === "world";
      const now = { game, element: inspected.thing.element, inspected: JSON.stringify(inspected) };
      if (game !== shown.game || now.element !== shown.element) introduce(game, inspected);
      if (game !== shown.game || now.inspected !== shown.inspected) describe(game, inspected);
      shown = now;
      form.show(game, inspected.thing);
      script.show(inspected);
      for (const row of numberRows) row.update();
    },
  };
}
