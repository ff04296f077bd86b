// The playground's twin, if it has one, and the `compare` parameter of its address.

import { X } from "lucide";
import { iconButton } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import type { ClientPoint } from "../player/board.ts";
import { overflows } from "../player/roaming.ts";
import { fittingZoom } from "../player/viewport.ts";
import { drag, listenForGestures } from "../playground/gestures.ts";
import type { Playground } from "../playground/playground.ts";
import { Outline } from "../playground/selection.ts";
import { Examined } from "./examined.ts";
import { Twin, type Variation } from "./twin.ts";

const PARAMETER = "compare";
const HEADING_HEIGHT = 32;

export class Comparison extends Emitter<{ change: [] }> {
  readonly examined: Examined;
  readonly #playground: Playground;
  #twin: Twin | undefined;
  /** A worker takes a while to make a twin, and there must be only one. */
  #showing = Promise.resolve();

  constructor(playground: Playground) {
    super();
    this.#playground = playground;
    this.examined = new Examined(playground);
    new ResizeObserver(() => this.#arrange()).observe(playground.stages);
    playground.playback.on("move", () => {
      const variation = this.#twin?.variation;
      this.end();
      if (variation) void this.show(variation);
    });
    let isAddressNew = true;
    window.addEventListener("popstate", () => {
      isAddressNew = true;
    });
    playground.playback.on("open", () => {
      const asked = isAddressNew ? new URLSearchParams(location.search).get(PARAMETER) : null;
      isAddressNew = false;
      // Opening clears the notices, and a wrong parameter needs one.
      if (asked !== null) queueMicrotask(() => this.#openAsked(asked));
    });
  }

  get twin() {
    return this.#twin;
  }

  /** Starts the comparison, or changes it. A wrong variation becomes a notice. */
  show(variation: Variation) {
    this.#showing = this.#showing.then(() => this.#show(variation));
    return this.#showing;
  }

  async #show(variation: Variation) {
    try {
      if (this.#twin) await this.#twin.vary(variation);
      else this.#twin = await this.#createTwin(variation);
    } catch (error) {
      this.#playground.notifyOfError(error, "That cannot be compared: ");
    }
    this.#announce();
  }

  end() {
    this.#twin?.dispose();
  }

  async #openAsked(asked: string) {
    const [name = "", ...value] = asked.toLowerCase().replaceAll("_", "-").split(":");
    await this.show({ name: name.trim(), value: value.join(":").trim() });
    // The page opens its first tab once the scene is there.
    if (this.#twin) requestAnimationFrame(() => this.#playground.panel.show("what-if"));
  }

  async #createTwin(variation: Variation) {
    const { playback, player, stages, selection, panel } = this.#playground;
    const twin = await Twin.open(playback, player.board, variation, { showsSurroundings: true });
    const { board } = twin;
    board.element.dataset.tool = "select";
    board.on("draw", () => board.element.classList.toggle("overflows", overflows(board)));
    listenForGestures(board, (event) => drag(board, event, () => this.#examine(twin, event)));
    const outline = new Outline(board, "outline selected");
    const showSelection = () => {
      const { subject } = selection;
      outline.show(subject && twin.playback.tryRead((session) => session.inspect(subject))?.bounds);
    };
    board.on("draw", showSelection);
    const stopShowing = selection.on("change", showSelection);
    twin.playback.on("rest", () => playback.isPlaying || panel.refresh());
    twin.heading.append(iconButton("Stop comparing", X, () => this.end()));
    twin.on("dispose", () => {
      stopShowing();
      this.#twin = undefined;
      this.#announce();
    });
    stages.append(twin.element);
    return twin;
  }

  /** Of the tabs, only Why reads the twin. */
  async #examine({ board, playback }: Twin, pointer: ClientPoint) {
    const { selection, panel } = this.#playground;
    const { x, y } = board.pixelAt(pointer);
    const subject = (await playback.ask((session) => session.subject_at(x, y))) ?? undefined;
    this.examined.choose("twin");
    selection.select(subject);
    if (subject) panel.show("why");
  }

  /** One above the other, where that shows the boards larger. */
  #arrange() {
    const { stages, playback } = this.#playground;
    const { camera } = playback.state;
    const zoom = (columns: number, rows: number) =>
      fittingZoom(camera, {
        width: (stages.clientWidth / columns) * devicePixelRatio,
        height: (stages.clientHeight / rows - HEADING_HEIGHT) * devicePixelRatio,
      });
    stages.classList.toggle("stacked", Boolean(this.#twin) && zoom(1, 2) > zoom(2, 1));
  }

  #announce() {
    this.#arrange();
    const { query } = this.#playground;
    const { name, value } = this.#twin?.variation ?? {};
    if (name) query.set(PARAMETER, `${name}:${value}`);
    else query.delete(PARAMETER);
    this.#playground.saveAddress();
    this.emit("change");
    this.examined.follow(this.#twin);
  }
}
