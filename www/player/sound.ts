import { Volume2, VolumeX } from "lucide";
import { iconButton, relabel } from "../core/dom.ts";
import { word } from "../core/words.ts";
import type { Playback } from "./playback.ts";
import { playTones, prepareTones } from "./tones.ts";

/** Sound is off until this is pressed. */
export function soundButton(playback: Playback): HTMLButtonElement {
  let silence: (() => void) | undefined;
  const element = iconButton(word("sound"), VolumeX, () => {
    silence?.();
    silence = silence ? undefined : playback.on("sounds", playTones);
    if (silence) prepareTones();
    element.setAttribute("aria-pressed", String(Boolean(silence)));
    relabel(element, word("sound"), silence ? Volume2 : VolumeX);
  });
  element.setAttribute("aria-pressed", "false");
  return element;
}
