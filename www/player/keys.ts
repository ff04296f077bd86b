// The game's keys, from a keyboard or from touch buttons.

import type { Key } from "../core/types.ts";

/** What is held, and what was tapped since the last tick: a tap between two ticks still counts. */
export class HeldKeys {
  /** The name of a game's key by what holds it, since several things may hold the same one. */
  readonly #held = new Map<string, { name: string; isModifier: boolean; repeatsAt: number }>();
  readonly #latched = new Set<string>();

  /** Modifiers do not count. */
  get isAnyHeld() {
    return [...this.#held.values()].some(({ isModifier }) => !isModifier);
  }

  /** All that is held with it lasts until the next tick, so a quick Shift+Right stays a pair. */
  press(source: string, name: string, repeatMs = 0) {
    this.#held.set(source, { name, isModifier: false, repeatsAt: performance.now() + repeatMs });
    this.#latched.add(name);
    this.#latch();
  }

  holdModifier(source: string, name: string) {
    this.#held.set(source, { name, isModifier: true, repeatsAt: 0 });
  }

  release(source: string) {
    this.#held.delete(source);
  }

  releaseAll() {
    this.#held.clear();
  }

  /** Also forgets the taps. */
  clear() {
    this.releaseAll();
    this.#latched.clear();
  }

  /** The keys of the tick that is about to run. */
  take(): string[] {
    this.#latch();
    const names = [...this.#latched];
    this.#latched.clear();
    return names;
  }

  #latch() {
    for (const { name, repeatsAt } of this.#held.values()) {
      if (performance.now() >= repeatsAt) this.#latched.add(name);
    }
  }
}

/** What key presses are sent to. */
export interface Driver {
  /** None while there is no player to drive. */
  readonly usableKeys: readonly Key[];
  readonly keys: HeldKeys;
  press(source: string, name: string): void;
}

/** Fields, lists and dialogs need their keys; a button or a switch needs only Space and Enter. */
export function isTakenByControl(event: KeyboardEvent) {
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, [role=dialog]")) return true;
  if (target.matches("button, a, summary, [type=checkbox]")) {
    return event.key === " " || event.key === "Enter";
  }
  if (target.matches("[type=range], [type=radio]")) return /^(Arrow|Page|Home|End)/.test(event.key);
  return target.matches("input, select, textarea, [contenteditable]");
}

/** Sends the game the keys that are pressed while the focus is in `scope`, and no others. */
export function listenForKeys(scope: HTMLElement, driver: Driver) {
  scope.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || event.defaultPrevented || isTakenByControl(event)) return;
    const keyOf = (code: string) => driver.usableKeys.find(({ codes }) => codes.includes(code));
    // The games and our hints name letters, wherever a layout has them. Other keys go by place.
    const key = keyOf(`Key${event.key.toUpperCase()}`) ?? keyOf(event.code);
    if (!key) return;
    // Shift alone starts nothing: it may be on its way to Shift+Tab.
    if (event.key === "Shift") return driver.keys.holdModifier(event.code, key.name);
    event.preventDefault();
    // Some hosts turn the page on an arrow key even after preventDefault().
    event.stopPropagation();
    if (!event.repeat) driver.press(event.code, key.name);
  });
  scope.addEventListener("keyup", ({ key, code }) => {
    // While Meta is down, macOS tells of no other key's release.
    if (key === "Meta") driver.keys.releaseAll();
    else driver.keys.release(code);
  });
  // The release of a key goes to wherever the focus went.
  scope.addEventListener("focusout", () => driver.keys.releaseAll());
}
