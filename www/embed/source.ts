// Where an element's scene comes from.

import { gameOf, guard, Session } from "../core/wasm.ts";
import { download } from "./download.ts";

export interface Start {
  text: string;
  tick: number;
  /** What a link's author saw at that tick. */
  hash?: string;
}

export interface Source {
  kind: "text" | "link" | "src";
  value: string;
}

/** The first of `scene`, `link` and `src` that is there, or else the element's text. */
export function sourceOf(element: HTMLElement): Source {
  const [scene, link, src] = ["scene", "link", "src"].map((name) => element.getAttribute(name));
  if (!scene && link) return { kind: "link", value: link };
  if (!scene && src) return { kind: "src", value: src };
  // Line 1 is the first after the tag, whether or not the host kept the break between them.
  return { kind: "text", value: (scene || element.textContent).replace(/^\s*\n/, "") };
}

/** A link is never fetched: its fragment holds all of it. */
export async function readSource(
  { kind, value }: Source,
  loadWasm: () => Promise<void>,
): Promise<Start> {
  if (kind === "text" && gameOf(value)) return { text: value, tick: 0 };
  await loadWasm();
  if (kind === "link" || isLink(value, kind)) return guard(() => Session.unpack(value));
  if (kind === "text") return { text: value, tick: 0 };
  const bytes = new Uint8Array(await (await download(value)).arrayBuffer());
  return readSource({ kind: "text", value: guard(() => Session.decode(bytes)) }, loadWasm);
}

/** A file may be named like a bare fragment: `v2zombies.scene`. */
function isLink(value: string, kind: Source["kind"]) {
  return (kind !== "src" || value.includes("#")) && guard(() => Session.is_link(value));
}
