// What only some embeds need. Each is added when one does, and all but the smallest are loaded then.

import addCellNames from "../callouts/cell-names.ts";
import type { Playback } from "../player/playback.ts";
import type { Player } from "../player/player.ts";
import addProgress from "./seeking.ts";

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
  load(): Promise<{ default(parts: Parts, event?: Event): void }>;
}

const EXTRAS: Extra[] = [
  { isWanted: ({ window }) => window, load: () => import("./windows.ts") },
  { isWanted: ({ seeking }) => seeking, load: async () => ({ default: addProgress }) },
  { isWanted: () => true, when: "focus", load: () => import("./taken-over.ts") },
  {
    isWanted: ({ info }) => info.has_callouts || info.brushes[0],
    load: () => import("../callouts/explaining.ts"),
  },
  {
    isWanted: ({ info, text }) => info.offers_sound || text.includes("[["),
    load: () => import("./voice.ts"),
  },
  { isWanted: () => true, when: "pointerover", load: async () => ({ default: addCellNames }) },
];

/** Resolves once those that are wanted from the start have been added. */
export function addExtras(parts: Parts, onLateFailure: (error: unknown) => void) {
  const { playback, player } = parts;
  const adding = EXTRAS.map(({ isWanted, when, load }) => {
    let isAdded = false;
    const add = async (event?: Event) => {
      if (isAdded || !isWanted(playback)) return;
      isAdded = true;
      (await load()).default(parts, event);
    };
    const addLater = (event?: Event) => void add(event).catch(onLateFailure);
    if (when) return player.board.element.addEventListener(when, addLater);
    playback.on("status", addLater);
    return add();
  });
  return Promise.all(adding);
}
