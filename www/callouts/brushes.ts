// The things that a scene lets its reader drop on the board.

import { fill, h } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import { picture } from "../core/pictures.ts";
import type { Game, Point } from "../core/types.ts";
import { word } from "../core/words.ts";
import type { Playback } from "../player/playback.ts";

export class Brushes extends Emitter<{ change: [] }> {
  readonly element = h("div", { class: "brushes", role: "group", "aria-label": word("brushes") });
  readonly #playback: Playback;
  #buttons = new Map<string, HTMLElement>();
  #thing: string | undefined;
  #shape = "";

  constructor(playback: Playback) {
    super();
    this.#playback = playback;
    playback.on("edit", () => this.#build());
    this.#build();
  }

  /** The one in hand. */
  get thing() {
    return this.#thing;
  }

  /** A trail of loose things is never what was meant. */
  get trails() {
    return !elementOf(this.#playback.game, this.#thing)?.loose;
  }

  #build() {
    const { game, info, takesClicks } = this.#playback;
    const shape = JSON.stringify([game.declarations, info.brushes]);
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.#buttons = new Map(info.brushes.map((thing) => [thing, this.#button(thing)]));
    fill(this.element, h("span", {}, word("brushes")), ...this.#buttons.values());
    this.element.hidden = this.#buttons.size === 0;
    // A click that the rules answer comes first.
    this.#take(takesClicks ? undefined : info.brushes[0]);
  }

  #button(thing: string) {
    const { game } = this.#playback;
    const onclick = () => this.#take(thing === this.#thing ? undefined : thing);
    const attributes = { type: "button", class: "button quiet", title: thing, onclick };
    return h("button", attributes, picture(game, thing), elementOf(game, thing)?.label);
  }

  #take(thing: string | undefined) {
    this.#thing = thing;
    for (const [own, button] of this.#buttons) button.ariaPressed = String(own === thing);
    this.emit("change");
  }
}

/** Nothing that a reader drops takes the player's place. Undefined while the cell cannot be read. */
export function holdsPlayer(playback: Playback, { x, y }: Point) {
  const player = elementOf(playback.game, playback.game.player);
  if (!player) return false;
  const id = playback.tryRead((session) => session.element_at(x, y));
  return id === undefined ? undefined : id === player.id;
}

function elementOf(game: Game, thing = "") {
  return game.elements.find(({ name }) => name === thing.split(" ")[0]);
}
