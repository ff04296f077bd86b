// The page's side of worker.ts. Where no worker starts, the page's own thread does the work.

import { Line } from "../away/line.ts";
import { loaded, unlessAborted } from "../away/starting.ts";
import { wrap } from "../core/comlink.ts";
import { Helper } from "../core/helper.ts";
import type { SavedHistory } from "../core/types.ts";
import { guard, Session } from "../core/wasm.ts";
import type { Offer } from "./worker.ts";

/** A link may unpack to a thousand times its length, so a longer one is opened in a worker. */
const LONGEST_QUICK_LINK = 10_000;

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** The worker did not start, and the page's thread has been freed of its ration. */
export class NoWorker extends Error {}

/** A scene at tick 0, in a worker of its own. A wrong one is thrown. It ends with the signal. */
export function openAway(text: string, history: SavedHistory | undefined, signal?: AbortSignal) {
  const worker = startWorker();
  const offer = wrap<Offer>(worker);
  const end = () => worker.terminate();

  async function open() {
    await loaded(worker, offer.load()).catch(() => {
      guard(() => Session.ration(false));
      throw new NoWorker();
    });
    const mirror = await new Line(offer, end).open(text);
    if (history) await mirror.edit((session) => session.restore_history(history));
    return mirror;
  }

  const opened = unlessAborted(open(), signal);
  opened.catch(end);
  return opened;
}

export async function unpack(link: string) {
  const here = () => guard(() => Session.unpack(link));
  if (link.length <= LONGEST_QUICK_LINK) return here();
  const helper = new Helper<Offer>(startWorker);
  // The page's own try gives a wrong link's mistake again.
  return helper
    .ask((offer) => offer.unpack(link))
    .catch(here)
    .finally(() => helper.stop());
}
