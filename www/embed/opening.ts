// From a source to a playback: on the page's thread if its scene is light, and else in a worker.

import { gameOf, guard, sessionFor } from "../core/instances.ts";
import { Playback } from "../player/playback.ts";
import type { Place } from "./frame.ts";
import type { Runtime } from "./runtime.ts";
import type { Source, Start } from "./source.ts";

/** In characters, in lines, and in what `Session.weigh` counts. A page's thread takes no more. */
const LONGEST_LIGHT_TEXT = 100_000;
const MOST_LIGHT_LINES = 2500;
const MOST_LIGHT_CELLS = 300_000;

export async function readSource(runtime: Runtime, source: Source): Promise<Start> {
  const { kind, value, lines } = source;
  const mayBeGarbled = document.characterSet !== "UTF-8" && /[^\0-~]/.test(value);
  const isScene = kind === "text" && gameOf(value) && !mayBeGarbled;
  const start = isScene
    ? { text: value }
    : await (await import("./reading.ts")).read(runtime, source, mayBeGarbled);
  return { ...start, text: start.text + lines };
}

/** It ends with its place. A wrong scene is thrown. */
export async function open(runtime: Runtime, place: Place, text: string, isHeavy = false) {
  const openIfLight = async (needed?: string) => {
    await runtime.load(needed);
    await runtime.turn();
    const weight = guard(() => {
      const Session = sessionFor(text);
      Session.ration(runtime.isRationed);
      return Session.weigh(text);
    });
    // Up to six variants take their ticks in one task.
    const copies = /embed\s+variants/i.test(text) ? 6 : 1;
    await runtime.turn();
    place.signal.throwIfAborted();
    return weight * copies <= MOST_LIGHT_CELLS && new Playback(text);
  };
  const mayBeLight =
    !isHeavy && text.length <= LONGEST_LIGHT_TEXT && text.split("\n").length <= MOST_LIGHT_LINES;
  if (mayBeLight) await runtime.load(text);
  // Only the whole build can say what is wrong, and it reads more than a small one.
  const light = mayBeLight && (await openIfLight(text).catch(() => openIfLight()));
  // Its card is made in a task of its own.
  if (light) await runtime.turn();
  const playback = light || (await (await runtime.away()).open(runtime, place, text));
  if (place.signal.aborted) playback.dispose();
  place.signal.throwIfAborted();
  place.signal.addEventListener("abort", () => playback.dispose());
  return playback;
}
