// An embed's callouts, watches and brushes.

import type { Parts } from "../embed/extras.ts";
import brushStyles from "./brushes.css?inline";
import styles from "./callouts.css?inline";
import { letReaderDrop } from "./dropping.ts";
import { addCallouts } from "./index.ts";

export default function add(parts: Parts) {
  const { playback, player, card, addStyles } = parts;
  addStyles(styles + brushStyles);
  addCallouts(playback, player);
  // Of several variants, only the first has controls.
  if (playback.info.brushes[0] && card.contains(player.transport.element)) letReaderDrop(parts);
}
