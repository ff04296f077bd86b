// A text window or a question, shown over the board until it is answered, or in a replay read.

import { X } from "lucide";
import { button, fill, h, iconButton } from "../core/dom.ts";
import type { GameWindow } from "../core/types.ts";
import { word } from "../core/words.ts";
import type { Playback } from "./playback.ts";
import type { Player } from "./player.ts";
import { linesOf } from "./window-lines.ts";

const ESCAPE = 0;
const LONGEST_REPLY = 70;
const ARROW_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Its styles are in text-window.css. */
export function addTextWindow(playback: Playback, { stage, board }: Player) {
  /** It gets the focus back. */
  const home = board.element;
  const element = h("div", { class: "text-window", role: "dialog", hidden: true, onkeydown });
  let shown: GameWindow | undefined;

  /** The game keeps what has been typed, however its window is closed. */
  const close = () => playback.answer(element.querySelector("input")?.value ?? ESCAPE);

  function onkeydown(event: KeyboardEvent) {
    const choices = [...element.querySelectorAll<HTMLElement>("button.choice")];
    const step = ARROW_STEPS[event.key];
    const closes = event.key === "Enter" && !(event.target instanceof HTMLButtonElement);
    if (event.isComposing) return;
    if (event.key === "Tab" || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    const edits =
      event.target instanceof HTMLInputElement && /^(Backspace|Delete|Arrow)/.test(event.key);
    if (event.repeat && !edits && !(step && choices.length === 0)) {
      // The key that walked into the window is often still down.
      event.preventDefault();
    } else if (event.key === "Escape" || closes) {
      event.preventDefault();
      close();
    } else if (step && choices.length > 0) {
      event.preventDefault();
      const current = choices.indexOf(event.target as HTMLElement);
      choices.at((current + step) % choices.length)?.focus();
    }
  }

  function line({ text, centred, answer }: GameWindow["lines"][number]) {
    if (answer == null) return h("p", { class: centred && "centred" }, text);
    const { recordedAnswer } = playback;
    if (recordedAnswer !== undefined) {
      return h("p", { class: "choice", "aria-current": answer === recordedAnswer && "true" }, text);
    }
    const onclick = () => playback.answer(answer);
    return h("button", { type: "button", class: "choice", onclick }, text);
  }

  function field(prompt = "") {
    const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    const input = h("input", {
      type: "text",
      maxlength: LONGEST_REPLY,
      "aria-label": prompt,
      ...plain,
    });
    return h("div", { class: "reply" }, input, button(word("ok"), close));
  }

  function update() {
    if (playback.window === shown) return;
    shown = playback.window;
    if (element.matches(":focus-within")) home.focus({ preventScroll: true });
    element.hidden = !shown;
    if (!shown) return;
    const title = [h("b", {}, shown.title), iconButton(word("close"), X, close)];
    const body = h("div", { class: "text-window-body", tabindex: 0 }, ...linesOf(shown).map(line));
    element.setAttribute("aria-label", shown.title || word("text-window"));
    fill(element, h("div", { class: "text-window-title" }, ...title), body);
    // A scene that plays by itself must not take the focus from the rest of the page.
    if (playback.recordedAnswer !== undefined) return;
    if (shown.takes_text) body.append(field(shown.lines[0]?.text));
    if (!playback.isDriving && !home.closest(".player")?.matches(":focus-within")) return;
    (body.querySelector<HTMLElement>(".choice, input") ?? body).focus({ preventScroll: true });
  }
  playback.on("status", update);
  stage.append(element);
  update();
}
