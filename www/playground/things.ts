// A thing's picture, and a form for its fields.

import { Grid3x3 } from "lucide";
import { fill, h, iconButton, sentenceCase, setText, uniqueId } from "../core/dom.ts";
import { picture } from "../core/pictures.ts";
import type { Field, Game, GameElement, ThingWords } from "../core/types.ts";
import { guard, Session } from "../core/wasm.ts";
import { openDialog } from "../page/dialog.ts";
import { schedule } from "../player/clock.ts";
import { type Control, fieldControl, type OnChange, selectControl } from "../player/fields.ts";
import type { Playback } from "../player/playback.ts";

/** In CSS pixels, as in panel.css. */
const TILE = 32;
const GLYPH_COUNT = 256;

/** `thing` is as in a `legend` line. */
export function elementOf(game: Game, thing: string): GameElement | undefined {
  const [name] = thing.split(" ");
  return game.elements.find((element) => element.name === name);
}

/** Those that the scene names, or that are on the board now. */
export function elementsInScene(playback: Playback): GameElement[] {
  const names = playback.tryRead((session) => [
    ...session.named_elements(),
    ...Object.keys(session.observe().counts),
  ]);
  const { elements, empty } = playback.game;
  return elements.filter(({ name }) => name !== empty && names?.includes(name));
}

export function tile(game: Game, thing: string): HTMLElement {
  return h("span", { class: "tile" }, tilePicture(game, thing));
}

/** One of many, which would hold up the page if all were drawn at once. */
export function laterTile(game: Game, thing: string): HTMLElement {
  const element = h("span", { class: "tile" });
  // The next frame is busy enough with laying them out.
  requestAnimationFrame(() => schedule(() => element.append(tilePicture(game, thing))));
  return element;
}

function tilePicture(game: Game, thing: string) {
  return picture(game, thing, Math.floor(TILE / Math.max(game.cell.width, game.cell.height)));
}

/** The game's, and those that the scene's rules give it. */
export function ownFieldsOf(game: Game, name: string): Field[] {
  const element = elementOf(game, name);
  const added = game.added_fields.filter((added) => added.element === element?.id);
  return [...(element?.fields ?? []), ...added.map(({ field }) => field)];
}

/** Its own, and then the common ones that those do not hide. */
export function fieldsOf(game: Game, name: string): Field[] {
  const own = ownFieldsOf(game, name);
  return [
    ...own,
    ...game.common_fields.filter(({ name }) => own.every((one) => one.name !== name)),
  ];
}

export function thingText(element: string, fields: Record<string, string>) {
  return [element, ...Object.entries(fields).flat()].join(" ");
}

/** Also for the kinds whose controls the embed does without. */
export function richControl(game: Game, field: Field, onChange: OnChange): Control {
  if (field.kind.type === "color") return colorControl(game, field.label, onChange);
  if (field.kind.type === "element") return selectControl(field.label, game.elements, onChange);
  if (field.kind.type !== "glyph") return fieldControl(field, onChange);
  return fieldControl({ ...field, kind: { type: "whole", of: [0, GLYPH_COUNT - 1] } }, onChange);
}

/** Gives what stands after a field's control. */
type Extra = (field: Field) => HTMLElement | undefined;

/** Shows the fields that apply to a thing: its element's own first, and the rest on request. */
export class ThingForm {
  readonly element = h("div");
  readonly #onChange: (field: string, value: string) => void;
  readonly #more = h("details", { class: "more-fields" });
  readonly #controls = new Map<string, Control>();
  readonly #extra: Extra;
  #game: Game | undefined;
  #shape = "";

  constructor(onChange: (field: string, value: string) => void, extra: Extra = () => undefined) {
    this.#onChange = onChange;
    this.#extra = extra;
  }

  show(game: Game, thing: ThingWords) {
    const shape = [thing.element, ...Object.keys(thing.fields)].join();
    if (game !== this.#game || shape !== this.#shape) this.#build(game, thing);
    this.#game = game;
    this.#shape = shape;
    for (const [name, value] of Object.entries(thing.fields)) this.#controls.get(name)?.show(value);
  }

  #build(game: Game, thing: ThingWords) {
    const own = ownFieldsOf(game, thing.element);
    const fields = fieldsOf(game, thing.element).filter(
      ({ name, kind }) => name in thing.fields && kind.type !== "script",
    );
    const isMain = (field: Field) => own.includes(field) || field.name === "color";
    const row = (field: Field) => {
      const onChange = (value: string) => this.#onChange(field.name, value);
      const control = richControl(game, field, onChange);
      if (field.kind.type === "glyph") {
        const choose = () => openGlyphDialog(game, `${thing.element} ${field.name}`, onChange);
        control.element.append(iconButton(`Choose: ${field.label}`, Grid3x3, choose));
      }
      control.element.append(this.#extra(field) ?? "");
      this.#controls.set(field.name, control);
      return control.element;
    };
    this.#controls.clear();
    const rest = fields.filter((field) => !isMain(field));
    fill(this.#more, h("summary", {}, "More fields"), ...rest.map(row));
    fill(this.element, ...fields.filter(isMain).map(row), rest.length > 0 && this.#more);
  }
}

/** `start` is a thing's words, up to the code. */
function openGlyphDialog(game: Game, start: string, onChange: OnChange) {
  const glyphs = Array.from({ length: GLYPH_COUNT }, (_, code) => {
    const onclick = () => {
      dialog.close();
      onChange(String(code));
    };
    return h(
      "button",
      { title: code, "aria-label": code, onclick },
      tile(game, `${start} ${code}`),
    );
  });
  const dialog = openDialog("Choose a character", h("div", { class: "glyphs" }, ...glyphs));
  dialog.classList.add("sixteen-wide");
}

function colorControl({ colors }: Game, label: string, onChange: OnChange): Control {
  const report = () => {
    const chosen = rows.map((row) => row.querySelector<HTMLInputElement>(":checked")?.value);
    onChange(chosen.join("-on-"));
  };
  const shades = guard(() => Session.colors());
  const rows = [label, `${label} behind`].map((title) => {
    const name = uniqueId();
    const swatches = colors.map((value, index) => {
      const words = sentenceCase(value);
      const swatch = h("input", { type: "radio", name, value, title: words, "aria-label": words });
      swatch.style.background = shades[index] ?? "";
      return swatch;
    });
    const attributes = { class: "swatches", role: "radiogroup", "aria-label": title };
    return h("div", { ...attributes, onchange: report }, ...swatches);
  });
  const output = h("span", { class: "color-name" });
  return {
    element: h("div", { class: "color-field" }, h("div", {}, label, output), ...rows),
    show(value) {
      const [foreground, background = colors[0]] = value.split("-on-");
      setText(output, `${foreground} on ${background}`.replaceAll("-", " "));
      for (const [index, row] of rows.entries()) {
        for (const swatch of row.querySelectorAll("input")) {
          swatch.checked = swatch.value === [foreground, background][index];
        }
      }
    },
  };
}
