// The page's keyboard shortcuts, and the dialog that lists them.

import { type Child, h } from "../core/dom.ts";
import { openDialog } from "../page/dialog.ts";
import { keyCap } from "../player/key-cap.ts";
import { isTakenByControl } from "../player/keys.ts";
import type { Playground } from "./playground.ts";

export interface Shortcut {
  /** Values of `KeyboardEvent.key`, letters as capitals, perhaps after `Ctrl+` or `Ctrl+Shift+`. */
  keys: string[];
  label: string;
  /** The first page does without it. */
  isForEditing?: boolean;
  run(): void;
}

const POINTER_HELP = {
  "Pan a large board": "Scroll, or drag with Select",
  "Zoom at the pointer": "Ctrl+scroll, or pinch",
  "Erase with any tool": "Right button",
  "Pick up with any tool": "Alt+click",
};

const CURSOR_HELP = {
  "Show the cursor, on the board": ["Enter"],
  "Move it": ["↑", "↓", "←", "→"],
  "Use the tool there": ["Enter", "Space"],
  "Paint as it moves": ["Shift"],
  Erase: ["Delete"],
  "Put it away": ["Escape"],
};

export class Shortcuts {
  readonly #all: Shortcut[] = [];
  readonly #playground: Playground;

  /** The game's own keys never get here. */
  constructor(playground: Playground) {
    this.#playground = playground;
    document.addEventListener("keydown", (event) => {
      if (event.defaultPrevented || event.altKey || isTakenByControl(event)) return;
      const pressed = nameOf(event);
      const shortcut = this.#usable.find(({ keys }) => keys.includes(pressed));
      if (!shortcut) return;
      event.preventDefault();
      shortcut.run();
    });
  }

  add(...shortcuts: Shortcut[]) {
    this.#all.push(...shortcuts);
  }

  get #usable() {
    return this.#all.filter(({ isForEditing }) => this.#playground.isEditing || !isForEditing);
  }

  showList() {
    const { game } = this.#playground.playback;
    const caps = (names: string[]) => [...new Set(names)].map((name) => h("kbd", {}, name));
    const played = game.keys.map(({ label, codes }) => entry(label, ...caps(codes.map(keyCap))));
    const own = this.#usable.map(({ label, keys }) => entry(label, ...caps(keys)));
    const pointed = Object.entries(POINTER_HELP).map(([label, how]) => entry(label, how));
    const keyed = Object.entries(CURSOR_HELP).map(([label, keys]) => entry(label, ...caps(keys)));
    const hint = "These come first while the scene has a player. When paused, a tap runs one tick.";
    const lists = h(
      "div",
      { class: "shortcuts" },
      h("section", {}, h("h3", {}, "Playground"), h("dl", {}, ...own)),
      h(
        "section",
        {},
        h("h3", {}, `Playing ${game.label}`),
        h("dl", {}, ...played),
        h("p", { class: "hint" }, hint),
        h("h3", {}, "Painting without a pointer"),
        h("dl", {}, ...keyed),
        h("h3", {}, "Pointer"),
        h("dl", {}, ...pointed),
      ),
    );
    const dialog = openDialog("Keyboard shortcuts", lists);
    dialog.classList.add("wide");
    lists.parentElement?.setAttribute("tabindex", "0");
  }
}

function entry(label: string, ...how: Child[]) {
  return h("div", {}, h("dt", {}, label), h("dd", {}, ...how));
}

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) {
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}
