import { fill, h } from "../core/dom.ts";
import { guard, Session } from "../core/wasm.ts";
import { hint, snippet } from "./snippet.ts";

interface Run {
  text: string;
  tick: number;
  title: string;
}

/** Comes to hold the `?scene=` link to a run, if one says the same as the packed link. */
export function readableLink(run: Run, base: string) {
  const box = h("div");
  void queryOf(run).then((query) => {
    if (!query) return;
    const link = snippet("Short link", base + query);
    fill(box, link, hint("It names a scene of the gallery, and what you have changed."));
  });
  return box;
}

async function queryOf({ text, tick, title }: Run) {
  const { GALLERY } = await import("../page/scenes.ts");
  const namesakes = GALLERY.filter((scene) => scene.text.includes(title));
  const queries = namesakes.map((it) =>
    guard(() => Session.readable_link(text, tick, it.name, it.text)),
  );
  return queries.find(Boolean);
}
