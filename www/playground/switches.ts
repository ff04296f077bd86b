// The scene's switches and its seed, which are always in view.

import { Dices, PenLine } from "lucide";
import { button, fill, h, iconButton, sentenceCase, setText, uniqueId } from "../core/dom.ts";
import type { GameElement, Setting } from "../core/types.ts";
import { type Control, inputControl } from "../player/fields.ts";
import type { Playback } from "../player/playback.ts";
import { sceneNotices } from "../player/readouts.ts";
import { MOST_SWITCHES, type SettingControl, settingControl } from "../player/slider.ts";
import type { Playground } from "./playground.ts";
import { lineOfRules, showLine, showRules } from "./rules.ts";
import { GLOSSARY } from "./starters.ts";
import { elementOf, richControl } from "./things.ts";

/** As in layout.css. */
const TWO_COLUMNS = "(min-width: 900px), (min-width: 640px) and (max-height: 599px)";

/** A reader gets the author's toggles, if there are any. An author gets the usual ones too. */
export function switchesOf({ game, info }: Playback, isEditing: boolean): Setting[] {
  const takesUsual = isEditing || info.toggles.length === 0;
  const all = game.settings.filter(
    ({ field, group }) =>
      info.toggles.includes(field.name) ||
      (takesUsual && (group === "featured" || group === "option")),
  );
  return all.slice(0, MOST_SWITCHES);
}

/** A control for any setting. Call the `update` that it gives after each change. */
export function settingRow(playground: Playground, setting: Setting) {
  const { playback } = playground;
  const { field, group } = setting;
  const set = async (value: string, continues?: boolean) => {
    await playground.set(field.name, value, { continues, overrules: true });
    update();
  };
  const isTried =
    group === "option" || group === "rule" || playback.info.toggles.includes(field.name);
  const control: SettingControl = isTried
    ? settingControl(setting, set)
    : richControl(playback.game, field, set);
  function update() {
    const state = playback.setting(field.name);
    if (state && !playback.seeking && !playback.isBusy) control.show(state.value, state.original);
  }
  return { element: control.element, update };
}

export function switches(playground: Playground): HTMLElement {
  const { playback, firstPage, desk } = playground;
  const invitation = h("p", { class: "invitation" });
  const list = h("div", { class: "switch-list" });
  const glossary = h("div", { class: "glossary", "aria-hidden": "true" });
  const further = h("div", { class: "further" });
  const seed = seedControl(playground);
  let rows: ReturnType<typeof settingRow>[] = [];
  let shape = "";

  function build() {
    const { game } = playback;
    const settings = switchesOf(playback, playground.isEditing);
    const spark = firstPage.spark === undefined ? undefined : elementOf(game, firstPage.spark);
    const { subject } = firstPage;
    const hasRules = game.written.subjects.length > 0;
    const words = invite(playback, settings, spark);
    const current = JSON.stringify([settings, words, hasRules, subject?.name]);
    if (current === shape) return;
    shape = current;
    rows = settings.map((setting) => settingRow(playground, setting));
    const elements = rows.map(({ element }) => element);
    const lead = shareFirstWords(elements);
    fill(list, lead && h("span", { class: "lead", "aria-hidden": "true" }, lead), ...elements);
    const terms = settings.map(({ field }, index) => explain(elements[index], field.name));
    fill(glossary, ...terms.map((term) => term && h("p", {}, term)));

    setText(invitation, words);
    const change = () =>
      subject && !hasRules
        ? showRules(playground, subject)
        : showLine(playground, lineOfRules(playback.text));
    const label = hasRules ? "Change the rules" : subject && `Change ${subject.label}'s rules`;
    fill(further, label && button(label, change, { icon: PenLine }));
  }

  function update() {
    for (const row of rows) row.update();
    seed.show(playback.info.seed);
  }

  function rebuild() {
    build();
    update();
  }

  playback.on("frame", update);
  playback.on("edit", rebuild);
  playback.on("answer", rebuild);
  playground.on("mode", rebuild);
  desk.on("switch", rebuild);
  const controls = h("div", { class: "switch-strip" }, list, seed.element);
  const parts = [invitation, controls, glossary, sceneNotices(playback), further];
  const element = h("section", { class: "switches", "aria-label": "Switches" }, ...parts);
  const hasColumn = matchMedia(TWO_COLUMNS);
  const dress = () => element.classList.toggle("chips", playground.isEditing || !hasColumn.matches);
  hasColumn.addEventListener("change", dress);
  playground.on("mode", dress);
  return element;
}

/** What a reader can do here, in a sentence. */
function invite(
  { takesClicks, usableKeys, info }: Playback,
  settings: Setting[],
  spark?: GameElement,
) {
  const isNumber = ({ field }: Setting) => ["whole", "real"].includes(field.kind.type);
  const tries =
    settings.length > 0 && (settings.every(isNumber) ? "move a slider" : "flip a switch");
  const plays = [
    takesClicks && "click the board",
    info.brushes.length > 0 && "drop something on the board",
    spark && `light a ${spark.label.toLowerCase()} with a click or a drag`,
    usableKeys.some(({ name }) => name === "left") && "play it yourself with the arrow keys",
  ].find(Boolean);
  const sentence = [tries, plays].filter(Boolean).join(", or ");
  return sentence && `${sentenceCase(sentence)}.`;
}

/** Where room is short, "Fire burns" stands once before "space", "fakes" and the others. */
function shareFirstWords(rows: HTMLElement[]): string | undefined {
  const labels = rows.flatMap((row) => [...row.querySelectorAll("label:has(+ [role=switch])")]);
  const leads = labels.map(({ textContent }) => textContent.replace(/\S+$/, ""));
  const [lead] = leads;
  const isFirst = rows[0]?.contains(labels[0] ?? null);
  if (!lead || !isFirst || leads.length < 3 || leads.some((other) => other !== lead)) return;
  for (const label of labels) {
    fill(label, h("span", { class: "shared" }, lead), label.textContent.slice(lead.length));
  }
  return lead;
}

/** Adds a word on a setting whose label is the game's jargon. */
function explain(row: HTMLElement | undefined, name: string) {
  const text = GLOSSARY[name];
  if (!row || !text) return undefined;
  const id = uniqueId();
  row.title = text;
  row.querySelector("[role]")?.setAttribute("aria-describedby", id);
  row.append(h("p", { class: "term", id }, text));
  return text;
}

function seedControl(playground: Playground): Control {
  const input = h("input", { type: "text", inputmode: "numeric" });
  const control = inputControl("Seed", input, async (seed) => {
    await reseed(playground, seed);
    control.show(playground.playback.info.seed);
  });
  control.element.classList.add("seed");
  control.element.title = "The same seed always gives the same run";
  control.element.append(iconButton("Reroll", Dices, () => reseed(playground)));
  return control;
}

/** With no seed, it takes a fresh one. */
export async function reseed(playground: Playground, seed?: string) {
  if (playground.isEditing) await playground.edit((session) => session.reseed(seed));
  else await playground.firstPage.reset(seed ?? null);
}
