// Fills a place with a source's card, or with why there is none.

import { h } from "../core/dom.ts";
import { messageOf } from "../core/instances.ts";
import { mindsMotion, type Playback } from "../player/playback.ts";
import { audit } from "./audit.ts";
import { Card } from "./card.ts";
import { addExtras } from "./extras.ts";
import { addStyles, frame, type Place } from "./frame.ts";
import { open, readSource } from "./opening.ts";
import type { Runtime } from "./runtime.ts";
import type { Source, Start } from "./source.ts";

export interface Request extends Place {
  source: Source;
  /** The card is shown. Another takes its place if its run moves to a worker. */
  onCard(card: Card): void;
  /** That move has begun. */
  onDelay?(move: Promise<void>): void;
  /** Resolves to something if the server has a later release than this script's. */
  newer?(): Promise<unknown>;
  /** Something is wrong with the scene, or did not load. Resolves once that has been dealt with. */
  onFailure(error: unknown, text: string): Promise<void>;
}

/** Resolves once something is shown. */
export async function showExample(runtime: Runtime, request: Request) {
  const { host, source, signal } = request;
  let text = source.kind === "text" ? source.value : "";
  const fail = async (error: unknown) => {
    if (!signal.aborted) await request.onFailure(error, text);
  };

  let endShown = () => {};

  /** `before` is the card whose run the page's thread hands over to a worker. */
  async function show(start: Start, before?: Card, plays?: boolean) {
    const ending = new AbortController();
    const place = { ...request, signal: ending.signal };
    signal.throwIfAborted();
    signal.addEventListener("abort", () => ending.abort());
    const playback = await open(runtime, place, start.text, Boolean(before));
    const shapes = playback.info.shapes.length > 0 ? await import("./shapes.ts") : undefined;
    const shape = await shapes?.prepare(runtime, place, playback);
    if (before) await playback.seek(before.playback.goal);
    place.signal.throwIfAborted();

    const card = new Card(runtime, host, playback, shape?.isBare);
    if (before) card.experiment.continueFrom(before.experiment);
    let styles: string[] | undefined = [];
    const addOwnStyles = (css: string) => {
      if (styles) styles.push(css);
      else if (!place.signal.aborted) addStyles(host, css);
    };
    const parts = { ...card.parts, addStyles: addOwnStyles };
    // A reader who has gone offline keeps what plays.
    const lack = async (error: unknown) =>
      (await request.newer?.()) ? fail(error) : card.notify(messageOf(error));
    await Promise.all([addExtras(parts, lack), shape?.arrange(card, parts, lack)]);
    // Embeds that have waited for one chunk would all go on in one task.
    await runtime.turn();
    place.signal.throwIfAborted();
    endShown();
    endShown = () => ending.abort();
    frame(place, card.element, playback);
    for (const css of styles) addStyles(host, css);
    styles = undefined;
    request.onCard(card);

    const startsPlaying = plays ?? ((playback.info.autoplay || shape?.isBare) && !mindsMotion());
    whenShort(playback, shape?.playbacks, (wasPlaying) => {
      const move = show({ text: playback.text }, card, wasPlaying).catch(fail);
      request.onDelay?.(move);
    });
    if (startsPlaying && !playback.state.stopped) playback.play();
    void start.arrive?.(card, shape?.isVaried);
    audit(runtime, place.signal, text, card).catch(() => {});
  }

  try {
    const start = await readSource(runtime, source);
    text = start.text;
    await show(start);
  } catch (error) {
    await fail(error);
  }
}

/** `handOver` is called once, if a run falls short of its ration. */
function whenShort(first: Playback, all = [first], handOver: (wasPlaying: boolean) => void) {
  let wasPlaying = false;
  const endings = all.map((playback) =>
    playback.on("status", () => {
      if (!playback.state.fell_short) {
        wasPlaying = first.isPlaying;
        return;
      }
      for (const end of endings) end();
      handOver(wasPlaying);
    }),
  );
}

/** Says why there is no picture. `text` is the scene, as far as it is known. */
export async function showFailure(place: Place, error: unknown, text: string) {
  const box = await import("./error-box.ts").catch(() => undefined);
  if (place.signal.aborted) return;
  const plain = () => h("p", { class: "card", role: "alert" }, messageOf(error));
  frame(place, box?.errorBox(error, text) ?? plain());
  if (box) addStyles(place.host, box.styles);
}
