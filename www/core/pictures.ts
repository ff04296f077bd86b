import { h } from "./dom.ts";
import { guard, sessionFor } from "./instances.ts";
import type { Game } from "./types.ts";

/** A thing as it looks in one cell, about `scale` times its size. One that is refused is blank. */
export function picture(game: Game, thing: string, scale = 1): HTMLCanvasElement {
  const { cell, declarations } = game;
  const { width, height } = cell;
  const canvas = h("canvas", { class: "picture", width, height, "aria-hidden": "true" });
  const zoom = Math.max(1, Math.floor(scale * devicePixelRatio));
  canvas.style.width = `${(width * zoom) / devicePixelRatio}px`;
  const context = canvas.getContext("2d");
  try {
    if (context) guard(() => sessionFor(declarations).icon(declarations, thing, context));
  } catch {
    // Its label still names it.
  }
  return canvas;
}
