// All that an embed's scene may ask for to explain itself: callouts, watches, links in its captions,
// brushes and a button for sound.

import type { Parts } from "../embed/extras.ts";
import { soundButton } from "../player/sound.ts";
import brushStyles from "./brushes.css?inline";
import styles from "./callouts.css?inline";
import { letReaderDrop } from "./dropping.ts";
import { addCallouts } from "./index.ts";
import { linkCaptions } from "./links.ts";

export default function add(parts: Parts) {
  const { playback, player, card, addStyles } = parts;
  const { transport } = player;
  addStyles(styles + brushStyles);
  addCallouts(playback, player);
  // Of several variants, only the first has a caption and controls.
  if (!card.contains(transport.element)) return;
  linkCaptions(playback, card);
  if (playback.info.offers_sound) transport.extras.append(soundButton(playback));
  if (playback.info.brushes.length > 0) letReaderDrop(parts);
}
