// Which board Why reads while two are compared.

import { Emitter } from "../core/emitter.ts";
import type { Session } from "../core/wasm.ts";
import { segmentsControl } from "../player/fields.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { GAME_RULES, type Twin } from "./twin.ts";

const BOARDS = [
  { name: "own", label: "This scene" },
  { name: "twin", label: "The compared one" },
];

export class Examined extends Emitter<{ change: [] }> {
  readonly #playground: Playground;
  #twin: Twin | undefined;
  #isTwin = false;

  constructor(playground: Playground) {
    super();
    this.#playground = playground;
    playground.player.board.element.addEventListener("pointerdown", () => this.choose("own"));
  }

  get playback() {
    return (this.#isTwin && this.#twin?.playback) || this.#playground.playback;
  }

  /** Whether its rules were read from the text as it is now, and not as it was last typed. */
  get hasPresentLines() {
    return this.#isTwin && this.#twin?.variation.name === GAME_RULES.name;
  }

  /** Call it whenever the comparison starts, changes or ends. */
  follow(twin: Twin | undefined) {
    this.#twin = twin;
    this.#isTwin &&= Boolean(twin);
    this.#announce();
  }

  choose(board: string) {
    if (this.#isTwin === (board === "twin")) return;
    this.#isTwin = !this.#isTwin;
    this.#announce();
  }

  ask<T>(question: (session: Session) => T) {
    return this.playback.ask(question);
  }

  /** A view with the choice of a board above it. */
  above(view: TabView): TabView {
    const picker = segmentsControl("Board", BOARDS, (board) => this.choose(board));
    picker.element.classList.add("view-picker");
    view.element.prepend(picker.element);
    const update = () => {
      picker.element.hidden = !this.#twin;
      picker.show(this.#isTwin ? "twin" : "own");
      view.update?.();
    };
    return { ...view, update };
  }

  #announce() {
    const { stages, panel } = this.#playground;
    stages.classList.toggle("twin-examined", this.#isTwin);
    this.emit("change");
    panel.refresh();
  }
}
