import { shortened } from "../../core/dom.ts";
import type { EditOptions } from "../../player/playback.ts";

/**
 * The scene takes each letter as it is typed, so there is nothing to save and nothing to lose.
 * The function that this gives shows a value; a new `subject` is another text altogether.
 */
export function followTyping(
  input: HTMLInputElement | HTMLTextAreaElement,
  write: (text: string, options: EditOptions) => void,
) {
  let isBeingTyped = false;
  let shownSubject: unknown;
  input.dir = "auto";
  input.addEventListener("input", () => {
    const continues = isBeingTyped;
    isBeingTyped = true;
    write(input.value, { continues, overrules: true });
  });
  input.addEventListener("blur", () => {
    isBeingTyped = false;
  });
  return (value: string, subject?: unknown) => {
    isBeingTyped &&= subject === shownSubject;
    shownSubject = subject;
    if (isBeingTyped) return;
    const shown = shortened(value);
    if (input.value !== shown) input.value = shown;
    input.readOnly = shown !== value;
    input.title = input.readOnly ? "It is too long for this field. Change it under Write." : "";
  };
}
