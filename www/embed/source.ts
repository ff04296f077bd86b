// Where an element's scene comes from.

import type { Card } from "./card.ts";

/** Of a link or its fragment, sound or not. */
export const LINK_SHAPE = /^\s*(\S*#)?v\d+z/;

/** The attributes that each add the scene's `embed` line of the same name. */
export const SHAPES = ["bare", "speed", "stop", "variants"];

/** What a packed link's author saw. */
export interface Sight {
  tick: number;
  hash: string;
}

export interface Start {
  text: string;
  sight?: Sight;
  /** Takes a link's card to its tick. Variants are not the run that its author saw. */
  arrive?(card: Card, isVaried?: boolean): Promise<void>;
}

export interface Source {
  kind: "text" | "link" | "src";
  value: string;
  /** Lines to add to the scene. */
  lines: string;
}

/** The first of `scene`, `link` and `src` that is there, or else the element's text. */
export function sourceOf(element: HTMLElement): Source {
  const [scene, link, src] = ["scene", "link", "src"].map((name) => element.getAttribute(name));
  const shapes = SHAPES.map((name) => {
    const value = element.getAttribute(name)?.trim().replace(/\s+/g, " ");
    return value || (value === "" && name === "bare") ? `\nembed ${name} ${value}` : "";
  });
  const lines = shapes.join("");
  if (!scene && link) return { kind: "link", value: link, lines };
  if (!scene && src) return { kind: "src", value: src, lines };
  // Line 1 is the first after the tag, whether or not the host kept the break between them.
  return { kind: "text", value: (scene || textOf(element)).replace(/^\s*\n/, ""), lines };
}

export function isSame({ kind, value, lines }: Source, other: Source | undefined) {
  return kind === other?.kind && value === other.value && lines === other.lines;
}

/** Highlighters end a line with `<br>`, or make it a `<div>`. */
export function textOf(node: Node): string {
  const text = node instanceof Text ? node.data : [...node.childNodes].map(textOf).join("");
  return /^(BR|DIV)$/.test(node.nodeName) && !text.endsWith("\n") ? `${text}\n` : text;
}
