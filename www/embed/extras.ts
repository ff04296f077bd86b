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
  load(): Promise<{ default(parts: Parts): void }>;
}

const EXTRAS: Extra[] = [
  { isWanted: ({ window }) => window, load: () => import("./windows.ts") },
  { isWanted: ({ seeking }) => seeking, load: () => import("./seeking.ts") },
  { isWanted: () => true, when: "focus", load: () => import("./taken-over.ts") },
];

/** Resolves once those that are wanted from the start have been added. */
export function addExtras(parts: Parts, onLateFailure: (error: unknown) => void) {
  const { playback, player } = parts;
  const adding = EXTRAS.map(({ isWanted, when, load }) => {
    let isAdded = false;
    const add = async () => {
      if (isAdded || !isWanted(playback)) return;
      isAdded = true;
      (await load()).default(parts);
    };
    const addLater = () => void add().catch(onLateFailure);
    if (when) return player.board.element.addEventListener(when, addLater);
    playback.on("status", addLater);
    return add();
  });
  return Promise.all(adding);
}
