// The dialog that starts a blank board.

import { formatCount, h, setText, uniqueId } from "../core/dom.ts";
import type { Game, Size } from "../core/types.ts";
import { openDialog } from "../page/dialog.ts";
import { games, isSound } from "../page/wasm.ts";
import { labelled } from "../player/fields.ts";
import type { Playground } from "./playground.ts";
import { aboutGame, blankScene, blankSize, firstBrush } from "./starters.ts";
import { tile } from "./things.ts";

/** A board's width and height, and a word on a size that a game does not allow. */
export class SizeFields {
  readonly #width = h("input", { type: "number", min: 1 });
  readonly #height = h("input", { type: "number", min: 1 });
  readonly elements = [labelled("Width", this.#width), labelled("Height", this.#height)];
  readonly error = h("p", { class: "error", role: "alert" });

  constructor(placeholder = "") {
    for (const input of [this.#width, this.#height]) {
      input.placeholder = placeholder;
      input.addEventListener("input", () => setText(this.error, ""));
    }
  }

  show({ width, height }: Size) {
    this.#width.valueAsNumber = width;
    this.#height.valueAsNumber = height;
    setText(this.error, "");
  }

  /** An empty field takes its number from `usual`. */
  read({ label, max_size: most }: Game, usual: Size): Size | undefined {
    const side = (input: HTMLInputElement, name: keyof Size) => {
      const number = input.value || input.validity.badInput ? input.valueAsNumber : usual[name];
      if (Number.isInteger(number) && number >= 1 && number <= most[name]) return number;
      setText(
        this.error,
        `In ${label}, the ${name} is from 1 to ${formatCount(most[name])} cells.`,
      );
      input.focus();
    };
    const width = side(this.#width, "width");
    const height = width && side(this.#height, "height");
    return width && height ? { width, height } : undefined;
  }

  /** For a size whose sides are allowed, and that the game refuses all the same. */
  refuse({ label }: Game, { width, height }: Size) {
    const size = `${formatCount(width)} by ${formatCount(height)}`;
    setText(this.error, `${size} is too many cells for ${label}. Make one side shorter.`);
  }
}

export function openNewSceneDialog(playground: Playground) {
  const fields = new SizeFields("usual");
  const withPlayer = h("input", { type: "checkbox", role: "switch", checked: true });

  function card(game: Game) {
    const onclick = () => start(game);
    const id = uniqueId();
    const attributes = { type: "button", class: "button", "aria-describedby": id, onclick };
    const button = h("button", attributes, tile(game, firstBrush(game)), game.label);
    if (game.name === playground.playback.game.name) button.autofocus = true;
    return h("div", {}, button, h("span", { id, class: "hint" }, aboutGame(game)));
  }

  async function start(game: Game) {
    const size = fields.read(game, blankSize(game));
    if (!size) return;
    const text = blankScene(game, size, withPlayer.checked);
    if (!isSound(text)) return fields.refuse(game, size);
    dialog.close();
    await playground.open(text, { play: false });
    playground.moment.when = "start";
    playground.panel.show(/^element /m.test(text) ? "scene" : "paint");
  }

  const dialog = openDialog(
    "New board",
    h("div", { class: "new-options" }, ...fields.elements, labelled("With a player", withPlayer)),
    fields.error,
    h("div", { class: "game-cards" }, ...games().map(card)),
    h("p", { class: "hint" }, "Pick a game to start. Undo brings back the scene that is open now."),
  );
}
