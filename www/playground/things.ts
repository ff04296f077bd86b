// A thing's picture, and a form for its fields.

import { Grid3x3 } from "lucide";
import { fill, h, iconButton, sentenceCase, setText, uniqueId } from "../core/dom.ts";
import { picture } from "../core/pictures.ts";
import type { Field, Game, GameElement, ThingWords } from "../core/types.ts";
import { openDialog } from "../page/dialog.ts";
import { type Control, fieldControl, type OnChange, selectControl } from "../player/fields.ts";

/** The sixteen colours of a PC's text mode, in the order of a catalogue's names for them. */
const SWATCHES = "000 00a 0a0 0aa a00 a0a a50 aaa 555 55f 5f5 5ff f55 f5f ff5 fff".split(" ");

const GLYPH_COUNT = 256;

/** `thing` is as in a `legend` line. */
export function elementOf(game: Game, thing: string): GameElement | undefined {
  const [name] = thing.split(" ");
  return game.elements.find((element) => element.name === name);
}

export function tile(game: Game, thing: string): HTMLElement {
  return h("span", { class: "tile" }, picture(game, thing, 2));
}

export function thingText(element: string, fields: Record<string, string>) {
  return [element, ...Object.entries(fields).flat()].join(" ");
}

/** A loose thing's own position is no part of what is painted: the click gives it another. */
export function withoutPosition({ element, fields: { x, y, ...fields } }: ThingWords): ThingWords {
  return { element, fields, text: thingText(element, fields) };
}

/** Also for the kinds whose controls the embed does without. */
export function richControl(game: Game, field: Field, onChange: OnChange): Control {
  if (field.kind.type === "color") return colorControl(game, field.label, onChange);
  if (field.kind.type === "element") return selectControl(field.label, game.elements, onChange);
  if (field.kind.type !== "glyph") return fieldControl(field, onChange);
  return fieldControl({ ...field, kind: { type: "whole", of: [0, GLYPH_COUNT - 1] } }, onChange);
}

/** Shows the fields that apply to a thing: its element's own first, and the rest on request. */
export class ThingForm {
  readonly element = h("div");
  readonly #onChange: (field: string, value: string) => void;
  readonly #more = h("details", { class: "more-fields" });
  readonly #controls = new Map<string, Control>();
  #shape = "";

  constructor(onChange: (field: string, value: string) => void) {
    this.#onChange = onChange;
  }

  show(game: Game, thing: ThingWords) {
    const shape = [game.name, thing.element, ...Object.keys(thing.fields)].join();
    if (shape !== this.#shape) this.#build(game, thing);
    this.#shape = shape;
    for (const [name, value] of Object.entries(thing.fields)) this.#controls.get(name)?.show(value);
  }

  #build(game: Game, thing: ThingWords) {
    const own = elementOf(game, thing.element)?.fields ?? [];
    const common = game.common_fields.filter(({ name }) => !own.some((one) => one.name === name));
    const fields = [...own, ...common].filter(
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
  const rows = [label, `${label} behind`].map((title) => {
    const name = uniqueId();
    const swatches = colors.map((value, index) => {
      const words = sentenceCase(value);
      const swatch = h("input", { type: "radio", name, value, title: words, "aria-label": words });
      swatch.style.background = `#${SWATCHES[index]}`;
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
