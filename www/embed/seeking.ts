import styles from "../player/progress.css?inline";
import { seekProgress } from "../player/progress.ts";
import type { Parts } from "./extras.ts";

export default function addProgress({ playback, player, addStyles }: Parts) {
  addStyles(styles);
  player.stage.append(seekProgress(playback));
}
