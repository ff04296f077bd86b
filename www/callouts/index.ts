// What a scene points at and watches, for the playground and the embed alike. An embed loads this
// only for a scene that has such lines.

import type { Playback } from "../player/playback.ts";
import type { Player } from "../player/player.ts";
import { CalloutLayer } from "./layer.ts";
import { Watches } from "./watches.ts";

export function addCallouts(playback: Playback, player: Player) {
  const layer = new CalloutLayer(player.board);
  const watches = new Watches(playback);
  // An embed shows the game's message just above the status, which must be over the board.
  player.element.querySelector(".status")?.after(watches.element);
  const show = () => {
    const signs = (playback.info.has_callouts && playback.tryRead((it) => it.signs())) || [];
    layer.show(signs);
    watches.show(signs);
  };
  player.board.on("draw", show);
  show();
  return layer;
}
