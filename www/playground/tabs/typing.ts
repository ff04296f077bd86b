import type { EditOptions } from "../../player/playback.ts";
import { latestOnly } from "../throttle.ts";

/**
 * The scene takes each letter as it is typed, so there is nothing to save and nothing to lose.
 * The function that this gives shows a value; a new `subject` is another text altogether.
 */
export function followTyping(
  input: HTMLInputElement | HTMLTextAreaElement,
  write: (text: string, options: EditOptions) => Promise<unknown>,
) {
  const writeLatest = latestOnly(write);
  let isBeingTyped = false;
  let shownSubject: unknown;
  input.dir = "auto";
  input.addEventListener("input", () => {
    const continues = isBeingTyped;
    isBeingTyped = true;
    void writeLatest(input.value, { continues });
  });
  input.addEventListener("blur", () => {
    isBeingTyped = false;
  });
  return (value: string, subject?: unknown) => {
    isBeingTyped &&= subject === shownSubject;
    shownSubject = subject;
    if (!isBeingTyped && input.value !== value) input.value = value;
  };
}
