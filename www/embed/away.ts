// The page's side of worker.ts. Where a page allows no worker, its own thread does the work.

import type { Remote } from "comlink";
import { Line } from "../away/line.ts";
import { loaded, unlessAborted } from "../away/starting.ts";
import { wrap } from "../core/comlink.ts";
import { formatCount, h } from "../core/dom.ts";
import type { Verdict } from "../core/types.ts";
import { guard, Session } from "../core/wasm.ts";
import { word } from "../core/words.ts";
import { Playback } from "../player/playback.ts";
import type { Card } from "./card.ts";
import { holdPlace, type Place } from "./frame.ts";
import { hashAt, judge as judgeHere } from "./judging.ts";
import type { Runtime, Sources } from "./runtime.ts";
import type { Start } from "./source.ts";
import type { Offer } from "./worker.ts";

/** For a mark that nobody has asked for: about half a minute's work. */
const MOST_SLICES_UNASKED = 1500;

export interface Verdicts {
  /** Why the scene cannot run. */
  error?: string;
  claims: Verdict[];
  /** A link's tick, if that is not as its author saw it. */
  changed?: number;
}

/** A worker's script must be of the page's origin, but may load one from elsewhere. */
function create(worker: Sources["worker"]) {
  if (typeof worker !== "string") return new worker();
  const { origin, href } = new URL(worker, location.href);
  if (origin === self.origin) return new Worker(href);
  const script = new Blob([`importScripts(${JSON.stringify(href)})`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(script));
}

/** A worker that has the wasm, and what ends it. If none starts, the page is made ready. */
async function start(runtime: Runtime, signal?: AbortSignal) {
  const source = await runtime.sources.wasm();
  const wasm = source instanceof Response ? await source.arrayBuffer() : source;
  signal?.throwIfAborted();
  let end = () => {};
  try {
    const worker = create(runtime.sources.worker);
    end = () => worker.terminate();
    const offer = wrap<Offer>(worker);
    await loaded(worker, offer.load(wasm));
    return { offer, end };
  } catch {
    end();
    await runtime.load();
    runtime.isRationed = false;
    guard(() => Session.ration(false));
  }
}

/** Jobs take turns, so that a page of many has one worker for them at a time. */
let lastJob: Promise<unknown> = Promise.resolve();

function job<T>(
  runtime: Runtime,
  there: (offer: Remote<Offer>) => Promise<T>,
  here: () => T | Promise<T>,
  signal?: AbortSignal,
) {
  const result = lastJob.then(async () => {
    const worker = await start(runtime, signal);
    return worker ? unlessAborted(there(worker.offer), signal).finally(worker.end) : here();
  });
  lastJob = result.catch(() => {});
  return result;
}

export function unpack(runtime: Runtime, link: string) {
  const here = () => guard(() => Session.unpack(link));
  return job(runtime, (offer) => offer.unpack(link), here);
}

function judge(runtime: Runtime, text: string, mostSlices?: number, signal?: AbortSignal) {
  const here = () => judgeHere(text, mostSlices);
  return job(runtime, (offer) => offer.judge(text, mostSlices), here, signal);
}

export async function verdicts(runtime: Runtime, { text, sight }: Start): Promise<Verdicts> {
  const claims = await judge(runtime, text);
  if (!sight) return { claims };
  const { tick } = sight;
  const here = () => hashAt(text, tick);
  const hash = await job(runtime, (offer) => offer.hashAt(text, tick), here);
  return hash === sight.hash ? { claims } : { claims, changed: tick };
}

export async function markFailure(runtime: Runtime, signal: AbortSignal, text: string, card: Card) {
  if (!/expect/i.test(text)) return;
  const claims = await judge(runtime, text, MOST_SLICES_UNASKED, signal);
  const failed = claims.find(({ met }) => !met);
  if (!failed) return;
  const { tick, expected, actual } = failed;
  card.notify(word("claim-failed", formatCount(tick), `“${expected}”`, actual), "failed-claim");
}

/** The place shows that it is on its way. A wrong scene is thrown. */
export async function open(runtime: Runtime, { host, signal }: Place, text: string) {
  signal.throwIfAborted();
  holdPlace(host, h("label", {}, word("setting-up"), h("br"), h("progress")));
  // For the pictures of counters, which are drawn on the page.
  const [worker] = await Promise.all([start(runtime, signal), runtime.load()]);
  if (!worker) return new Playback(text);
  try {
    return (await unlessAborted(new Line(worker.offer, worker.end).open(text), signal)).playback;
  } catch (error) {
    worker.end();
    throw error;
  }
}
