import styles from "../player/text-window.css?inline";
import { addTextWindow } from "../player/text-window.ts";
import type { Parts } from "./extras.ts";

export default function addWindows({ playback, player, addStyles }: Parts) {
  addStyles(styles);
  addTextWindow(playback, player);
}
