// The embed's worker: it runs a heavy scene, opens a long link, or tests claims.

import { expose } from "comlink";
import { host } from "../away/host.ts";
import { guard, loadWasm, Session } from "../core/wasm.ts";
import { judge } from "./judging.ts";

export type Offer = typeof offer;

const offer = {
  ...host({
    // Of up to a million captions, the card needs the longest, for whose height it leaves room.
    pare: (info) => ({
      ...info,
      notes: info.notes.toSorted((one, other) => other.text.length - one.text.length).slice(0, 1),
    }),
    // A script may call the element's `observe()` at any moment, and is answered at once.
    volunteer: ({ scene, events, moment }) =>
      (scene || events.length > 0) && !moment.seeking ? ["observe"] : [],
  }),
  load: (wasm: ArrayBuffer) => loadWasm(wasm),
  unpack: (link: string) => guard(() => Session.unpack(link)),
  judge,
};

expose(offer);
