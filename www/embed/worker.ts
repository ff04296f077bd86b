// The embed's worker: it runs a heavy scene, opens a long link, or tests claims.

import { host } from "../away/host.ts";
import { expose } from "../core/comlink.ts";
import { guard, loadWasm, Session } from "../core/wasm.ts";
import { hashAt, judge } from "./judging.ts";

export type Offer = typeof offer;

const offer = {
  ...host({
    // A script may call the element's `observe()` at any moment, and is answered at once.
    volunteer: ({ scene, events, moment }) =>
      (scene || events.length > 0) && !moment.seeking ? ["observe"] : [],
  }),
  load: (wasm: ArrayBuffer) => loadWasm(wasm),
  unpack: (link: string) => guard(() => Session.unpack(link)),
  judge,
  hashAt,
};

expose(offer);
