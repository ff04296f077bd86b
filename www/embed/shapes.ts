// What a scene's `embed` lines ask for. Only a scene that has one loads this.

import type { Playback } from "../player/playback.ts";
import bareStyles from "./bare.css?inline";
import type { Card } from "./card.ts";
import type { Parts } from "./extras.ts";
import type { Place } from "./frame.ts";
import type { Runtime } from "./runtime.ts";
import { shapeOf } from "./shape.ts";
import { arrangeVariants, openVariants } from "./variants.ts";

/** As a GIF does, a bare embed starts again a second after its last line, and runs for five. */
const REST_SECONDS = 1;
const LEAST_SECONDS = 5;

/** Sets up the playback before it has a card, and opens any that are to go beside it. */
export async function prepare(runtime: Runtime, place: Place, playback: Playback) {
  const { isBare, speed, stop, variants } = shapeOf(playback.info.shapes);
  playback.speed = speed;
  playback.stopsAt = stop;
  if (isBare && !stop) {
    const rate = playback.game.ticks_per_second;
    const last = playback.info.last_tick + REST_SECONDS * rate;
    playback.loopsAt = Math.round(Math.max(last, LEAST_SECONDS * rate));
  }
  const others = variants ? await openVariants(runtime, place, playback, variants) : [];
  await runtime.turn();

  async function arrange(card: Card, parts: Parts, onFailure: (error: unknown) => void) {
    card.element.classList.toggle("bare", isBare);
    if (isBare) {
      parts.addStyles(bareStyles);
      playback.on("status", () => card.element.classList.toggle("playing", playback.isPlaying));
    }
    if (variants) await arrangeVariants(card, parts, variants, others, onFailure);
  }
  return { isBare, isVaried: Boolean(variants), playbacks: [playback, ...others], arrange };
}
