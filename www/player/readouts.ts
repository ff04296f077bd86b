// The lines below the board. Each keeps itself up to date.

import { fill, h, setText, shortened } from "../core/dom.ts";
import { picture } from "../core/pictures.ts";
import type { Counter, Departure, Game, Reading } from "../core/types.ts";
import { word } from "../core/words.ts";
import type { Playback } from "./playback.ts";

/** Calls `show` now, and after each frame in which what `read` gives has changed. */
function watch<T>(playback: Playback, read: () => T, show: (value: T) => void) {
  let shown: string | undefined;
  const update = () => {
    const value = read();
    const key = JSON.stringify([playback.game.name, value]);
    if (key !== shown) show(value);
    shown = key;
  };
  playback.on("frame", update);
  playback.on("status", update);
  update();
}

/** What the scene holds that is not simulated. Some of it shows only as the scene runs. */
export function sceneNotices(playback: Playback): HTMLElement {
  const element = h("div", { class: "scene-notices" });
  const show = (texts: readonly string[]) =>
    element.replaceChildren(...texts.map((text) => h("p", { class: "scene-notice" }, text)));
  watch(playback, () => playback.notices, show);
  return element;
}

/** The player's counters, and the game's message. */
export function statusBar(playback: Playback): HTMLElement {
  const counters = h("dl", { class: "counters" });
  const message = h("p", { class: "message", "aria-live": "off" });
  const element = h("div", { class: "status", hidden: true }, counters, message);
  watch(
    playback,
    () => playback.state.counters,
    (readings) => {
      const { game } = playback;
      fill(counters, ...game.counters.map((one) => counter(game, one, readings?.[one.name])));
      counters.hidden = !counters.hasChildNodes();
      // What a game draws in its own HUD is repeated for screen readers alone.
      counters.classList.toggle("visually-hidden", !!readings?.["show-hud"]);
    },
  );
  watch(
    playback,
    () => playback.state.message,
    (text) => setText(message, text),
  );
  // Once a scene has needed the bar it stays, so that the board does not jump.
  const reveal = () => {
    const { state, usableKeys } = playback;
    element.hidden &&= !state.counters && !state.message && usableKeys.length === 0;
  };
  playback.on("open", () => {
    element.hidden = true;
  });
  playback.on("frame", reveal);
  reveal();
  return element;
}

function counter(game: Game, { label, shown }: Counter, reading: Reading | undefined) {
  if (reading === undefined || shown === "never" || (shown === "when-set" && !reading)) return;
  const element = game.elements.find(({ name }) => name === reading);
  const text = typeof reading === "boolean" ? word(reading ? "on" : "off") : String(reading);
  const value = element ? [picture(game, element.name), element.label] : [text || word("none")];
  return h("div", {}, h("dt", {}, label), h("dd", {}, ...value));
}

/** `keep` takes the captions to tell of a run that has been changed. */
export function caption(playback: Playback, keep?: () => void): HTMLElement {
  const current = h("p", { dir: "auto", "aria-live": "off" });
  const longest = h("p", { dir: "auto", "aria-hidden": "true" });
  const stopped = h(
    "p",
    { class: "stopped" },
    `${word("captions-off")} `,
    keep && inlineButton("Keep them", keep),
  );
  const element = h("div", { class: "caption" }, current, longest, stopped);
  const showLongest = () => {
    const { longest_note, notes_until } = playback.info;
    setText(longest, shortened(longest_note ?? ""));
    element.hidden = longest_note == null && notes_until == null;
  };
  playback.on("edit", showLongest);
  showLongest();
  watch(
    playback,
    () => shortened(playback.state.caption),
    (text) => setText(current, text),
  );
  watch(
    playback,
    () => playback.state.tick < (playback.info.notes_until ?? Infinity),
    (isHolding) => {
      stopped.hidden = isHolding;
    },
  );
  return element;
}

/** Says how the rules are not the game's. A wiki's can be swapped for the game's, and back. */
export function changedRules(playback: Playback, change: (name: string, value: string) => void) {
  const element = h("p", { class: "changed-rules" });
  let swapped: { name: string; value: string } | undefined;
  playback.on("open", () => {
    swapped = undefined;
  });

  function swapButton(departures: Departure[]) {
    const { name, original } = departures.find(({ kind }) => kind === "wiki") ?? {};
    const back = swapped;
    if (!name || !original) {
      return back && inlineButton(word("use-wikis"), () => change(back.name, back.value));
    }
    return inlineButton(word("use-games"), () => {
      swapped = { name, value: playback.setting(name)?.value ?? "" };
      change(name, original);
    });
  }

  const read = () => [playback.info.departures, swapped] as const;
  watch(playback, read, ([departures]) => {
    const hadFocus = element.matches(":focus-within");
    const clauses = departures.map(({ text }) => text).join("; ");
    const swap = swapButton(departures);
    element.hidden = !clauses && !swap;
    element.classList.toggle("own", !clauses);
    const heading = word(clauses ? "not-games-rules" : "games-rules");
    fill(element, h("b", {}, heading), " ", clauses && `${clauses}. `, swap);
    if (hadFocus) swap?.focus();
  });
  return element;
}

function inlineButton(label: string, onclick: () => void) {
  return h("button", { type: "button", class: "inline-button", onclick }, label);
}

/** Why the run cannot go on. */
export function problem(playback: Playback): HTMLElement {
  const element = h("p", { class: "problem", role: "alert" });
  const read = () => {
    const { stopped } = playback.state;
    return playback.fault ?? (stopped ? word("run-stopped", stopped) : "");
  };
  watch(playback, read, (text) => {
    element.hidden = !text;
    setText(element, text);
  });
  return element;
}
