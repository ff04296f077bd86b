// What only some embeds need. Each is a chunk of its own, which is loaded when one does.

import type { Playback } from "../player/playback.ts";
import type { Player } from "../player/player.ts";

export interface Parts {
  playback: Playback;
  player: Player;
  card: HTMLElement;
  addStyles(css: string): void;
}

interface Extra {
  /** It is asked before the card shows, and again whenever the playback's status changes. */
  isWanted(playback: Playback): unknown;
  /** An event of the board. Then it is asked only at that. */
  when?: keyof HTMLElementEventMap;
  load(): Promise<{ default(parts: Parts, event?: Event): void } | undefined>;
}

const EXTRAS: Extra[] = [
  { isWanted: ({ window }) => window, load: () => import("./windows.ts") },
  { isWanted: ({ seeking }) => seeking, load: () => import("./seeking.ts") },
  { isWanted: () => true, when: "focus", load: () => import("./taken-over.ts") },
  {
    isWanted: ({ info }) => info.has_callouts || info.brushes[0],
    load: () => import("../callouts/explaining.ts"),
  },
  {
    isWanted: ({ info, text }) => info.offers_sound || text.includes("[["),
    load: () => import("./voice.ts"),
  },
  // An embed that plays is not given up for want of this.
  {
    isWanted: () => true,
    when: "pointerover",
    load: () => import("../callouts/cell-names.ts").catch(() => undefined),
  },
];

/** Resolves once those that are wanted from the start have been added. */
export function addExtras(parts: Parts, onLateFailure: (error: unknown) => void) {
  const { playback, player } = parts;
  const adding = EXTRAS.map(({ isWanted, when, load }) => {
    let isAdded = false;
    const add = async (event?: Event) => {
      if (isAdded || !isWanted(playback)) return;
      isAdded = true;
      (await load())?.default(parts, event);
    };
    const addLater = (event?: Event) => void add(event).catch(onLateFailure);
    if (when) return player.board.element.addEventListener(when, addLater);
    playback.on("status", addLater);
    return add();
  });
  return Promise.all(adding);
}
