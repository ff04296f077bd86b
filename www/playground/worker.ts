// The playground's worker: it runs a heavy scene, or opens a long link.

import { host } from "../away/host.ts";
import { expose } from "../core/comlink.ts";
import { guard, Session } from "../core/wasm.ts";
import { loadSiteWasm } from "../page/wasm.ts";

/** The page asks these in the midst of other work, and cannot wait for their answers. */
const OF_THE_SCENE = [
  ...([
    "named_elements",
    "callouts",
    "tried",
    "definition_lines",
    "can_undo",
    "can_redo",
    "save_history",
  ] as const),
] satisfies (keyof Session)[];
const OF_THE_MOMENT = ["observe", "switched", "painted_later"] satisfies (keyof Session)[];

export type Offer = typeof offer;

const offer = {
  ...host({
    adopt(playback) {
      playback.on("undoable", () => playback.tryRead((session) => session.checkpoint()));
    },
    volunteer({ scene, events }) {
      const isAtRest = events.some(({ name }) => name === "rest");
      const isEdited = scene || events.some(({ name }) => name === "undoable");
      return [...(isEdited ? OF_THE_SCENE : []), ...(scene || isAtRest ? OF_THE_MOMENT : [])];
    },
  }),
  load: loadSiteWasm,

  async unpack(link: string) {
    await loadSiteWasm();
    return guard(() => Session.unpack(link));
  },
};

expose(offer);
