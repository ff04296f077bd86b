// The dialog that starts a blank board.

import { h } from "../core/dom.ts";
import type { Game, Size } from "../core/types.ts";
import { openDialog } from "../page/dialog.ts";
import { gameNamed, games } from "../page/wasm.ts";
import { labelled, segmentsControl } from "../player/fields.ts";
import type { Playground } from "./playground.ts";
import { blankScene, blankSize } from "./starters.ts";

/** A board's width and height, within what a game allows. */
export class SizeFields {
  readonly #width = h("input", { type: "number", min: 1, required: true });
  readonly #height = h("input", { type: "number", min: 1, required: true });
  readonly elements = [labelled("Width", this.#width), labelled("Height", this.#height)];

  get size(): Size {
    return { width: this.#width.valueAsNumber, height: this.#height.valueAsNumber };
  }

  show({ width, height }: Size, game: Game) {
    Object.assign(this.#width, { value: width, max: game.max_size.width });
    Object.assign(this.#height, { value: height, max: game.max_size.height });
  }
}

export function openNewSceneDialog(playground: Playground) {
  let { game } = playground.playback;
  const fields = new SizeFields();
  const withPlayer = h("input", { type: "checkbox", role: "switch", checked: true });
  const picker = segmentsControl("Game", games(), (name) => choose(gameNamed(name)));

  function choose(chosen: Game) {
    game = chosen;
    picker.show(game.name);
    fields.show(blankSize(game), game);
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    dialog.close();
    const text = blankScene(game, fields.size, withPlayer.checked);
    if (await playground.open(text)) playground.panel.show("paint");
  }

  const submit = h("button", { class: "button primary" }, "Start painting");
  const form = h(
    "form",
    { onsubmit },
    picker.element,
    ...fields.elements,
    labelled("With a player", withPlayer),
    h("p", { class: "hint" }, "Undo brings back the scene that is open now."),
    h("div", { class: "row form-actions" }, submit),
  );
  choose(game);
  const dialog = openDialog("New board", form);
  dialog.classList.add("narrow");
}
