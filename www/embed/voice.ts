// The links in an embed's captions, and its button for sound.

import styles from "../callouts/links.css?inline";
import { linkCaptions } from "../callouts/links.ts";
import { soundButton } from "../player/sound.ts";
import type { Parts } from "./extras.ts";

export default function add({ playback, player: { transport }, card, addStyles }: Parts) {
  // Of several variants, only the first has a caption and controls.
  if (!card.contains(transport.element)) return;
  addStyles(styles);
  linkCaptions(playback, card);
  if (playback.info.offers_sound) transport.extras.append(soundButton(playback));
}
