// Where an element's scene comes from.

import { gameOf, guard, Session } from "../core/wasm.ts";

/** Of a link or its fragment, sound or not. */
export const LINK_SHAPE = /^\s*(\S*#)?v\d+z/;
const GALLERY_NAME = /^\s*\S*[?&]scene=([\w-]+)\S*\s*$/;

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
  return { kind: "text", value: (scene || textOf(element)).replace(/^\s*\n/, "") };
}

/** Highlighters end a line with `<br>`, or make it a `<div>`. */
export function textOf(node: Node): string {
  const text = node instanceof Text ? node.data : [...node.childNodes].map(textOf).join("");
  return /^(BR|DIV)$/.test(node.nodeName) && !text.endsWith("\n") ? `${text}\n` : text;
}

/** A link's own address is never fetched. Only a link needs the wasm. */
export async function readSource(
  { kind, value }: Source,
  loadWasm: () => Promise<unknown>,
  playground: URL | undefined,
): Promise<Start> {
  // A file may be named like a bare fragment: `v2zombies.scene`.
  const isPacked = (kind !== "src" || value.includes("#")) && LINK_SHAPE.test(value);
  const name = !isPacked && GALLERY_NAME.exec(value)?.[1]?.toLowerCase().replaceAll("_", "-");
  if (name) {
    if (!playground) throw new Error("a ?scene= link needs the page to have a playground");
    const address = new URL(`scenes/${name}.scene`, playground).href;
    const [scene] = await Promise.all([downloadText(address), loadWasm()]);
    const { text, tick, notice } = guard(() => Session.follow(value, scene));
    if (notice) throw new Error(notice);
    return { text, tick: tick ?? 0 };
  }
  if (kind === "link" || (isPacked && !gameOf(value))) {
    await loadWasm();
    return guard(() => Session.unpack(value));
  }
  if (kind === "text") return { text: value, tick: 0 };
  return readSource({ kind: "text", value: await downloadText(value) }, loadWasm, playground);
}

/** Unlike `fetch`, this heeds a byte-order mark, and the charset that the server names. */
function downloadText(address: string) {
  return new Promise<string>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", address);
    request.responseType = "text";
    request.onloadend = () => {
      const { status, response } = request;
      const reason = status ? `the server answered ${status}` : "it is blocked or offline";
      if (status === 200) resolve(response);
      else reject(new Error(`could not load ${address}: ${reason}`));
    };
    request.send();
  });
}
