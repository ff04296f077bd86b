// Reads a source that is not yet a scene's text: a link, or a file. Only then is this loaded.

import { formatCount } from "../core/dom.ts";
import { gameOf, guard, sessionFor, WHOLE } from "../core/instances.ts";
import { word } from "../core/words.ts";
import type { Runtime } from "./runtime.ts";
import { LINK_SHAPE, type Source, type Start } from "./source.ts";

const GALLERY_NAME = /^\s*\S*[?&]scene=([\w-]+)\S*\s*$/;
/** A link may unpack to a thousand times its length, so a longer one is opened in a worker. */
const LONGEST_QUICK_LINK = 4000;

/** A link's own address is never fetched. Only a link needs the wasm. */
export async function read(
  runtime: Runtime,
  { kind, value }: Omit<Source, "lines">,
  mayBeGarbled = false,
): Promise<Start> {
  // A file may be named like a bare fragment: `v2zombies.scene`.
  const isPacked = (kind !== "src" || value.includes("#")) && LINK_SHAPE.test(value);
  const name = !isPacked && GALLERY_NAME.exec(value)?.[1]?.toLowerCase().replaceAll("_", "-");
  if (name) {
    const playground = runtime.playground();
    if (!playground) throw new Error("a ?scene= link needs the page to have a playground");
    const address = new URL(`scenes/${name}.scene`, playground).href;
    const [scene] = await Promise.all([downloadText(address), runtime.load()]);
    const { text, tick, notice } = guard(() => sessionFor(WHOLE).follow(value, scene));
    if (notice) throw new Error(notice);
    return startAt({ text, tick: tick ?? 0 });
  }
  if (kind === "link" || (isPacked && !gameOf(value))) {
    await runtime.load();
    return startAt(
      value.length > LONGEST_QUICK_LINK
        ? await (await runtime.away()).unpack(runtime, value)
        : guard(() => sessionFor(WHOLE).unpack(value)),
    );
  }
  if (kind === "text") return { text: mayBeGarbled ? ungarbled(value) : value };
  return read(runtime, { kind: "text", value: await downloadText(value) });
}

/** `hash` is what the link's author saw at that tick. */
function startAt({ text, tick, hash }: { text: string; tick: number; hash?: string }): Start {
  return {
    text,
    sight: hash ? { tick, hash } : undefined,
    async arrive(card, isVaried) {
      if (tick > 0 && !(await card.playback.seek(tick, true))) return;
      const seen = hash && !isVaried && card.observe();
      // One in a worker may have played on already.
      if (seen && seen.tick <= tick && seen.hash !== hash) {
        card.notify(word("run-changed", formatCount(tick)));
      }
    },
  };
}

/** A page that is saved as UTF-8 and does not say so is read with a character for each byte. */
function ungarbled(text: string) {
  const everyByte = new Uint8Array(256).map((_, byte) => byte);
  const characters = new TextDecoder(document.characterSet).decode(everyByte);
  const bytes = [...text].map((character) => characters.indexOf(character));
  const meant = new TextDecoder().decode(new Uint8Array(bytes));
  return meant.includes("\ufffd") ? text : meant;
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
