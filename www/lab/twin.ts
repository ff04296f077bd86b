// A scene's twin: the same but for one setting or the seed, kept in step on a board of its own.

import "./twin.css";
import { h, setText } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import type { Session } from "../core/wasm.ts";
import { Board, type BoardOptions } from "../player/board.ts";
import type { Playback } from "../player/playback.ts";
import { Overlays } from "../playground/overlays.ts";
import { markDifferences } from "./differences.ts";

/** `name` is `seed` or a setting's, or else the whole is `GAME_RULES`. */
export interface Variation {
  name: string;
  value: string;
}

/** The game's own rules, in place of the scene's `change` blocks. */
export const GAME_RULES: Variation = { name: "rules", value: "game" };

/** A board keeps its layer for the next comparison. */
const layers = new WeakMap<Board, Overlays>();

export class Twin extends Emitter<{ dispose: [] }> {
  /** A stage, to stand beside the original's. */
  readonly element: HTMLElement;
  /** The strip above the twin's board. */
  readonly heading: HTMLElement;
  readonly playback: Playback;
  readonly board: Board;

  readonly #original: Playback;
  readonly #labels = [h("span"), h("span")] as const;
  readonly #layers: Overlays[];
  readonly #endings: (() => void)[] = [];
  readonly #courses = new Map<Playback, { key: unknown[]; course: string | undefined }>();
  #variation: Variation;
  #marksDifferences = true;

  /** Rejects if the game has no such setting or value. It ends when another scene is opened. */
  static async open(
    original: Playback,
    board: Board,
    variation: Variation,
    options?: BoardOptions,
  ) {
    const playback = await original.another();
    try {
      await shadow(playback, original, variation);
    } catch (error) {
      playback.dispose();
      throw error;
    }
    return new Twin(original, playback, board, variation, options);
  }

  private constructor(
    original: Playback,
    playback: Playback,
    board: Board,
    variation: Variation,
    options?: BoardOptions,
  ) {
    super();
    this.#original = original;
    this.#variation = variation;
    this.playback = playback;
    this.board = new Board(this.playback, options);
    const originalHeading = h("div", { class: "stage-heading" }, this.#labels[0]);
    board.element.before(originalHeading);
    this.heading = h("div", { class: "stage-heading" }, this.#labels[1]);
    this.element = h("div", { class: "stage twin" }, this.heading, this.board.element);

    this.#layers = [
      this.#join(original, board, this.playback, this.board),
      this.#join(this.playback, this.board, original, board),
    ];
    this.#endings.push(
      original.on("open", () => this.dispose()),
      original.on("dispose", () => this.dispose()),
      original.on("edit", () => this.#followEdit()),
      original.on("frame", () => this.#followTick()),
      this.playback.on("frame", () => this.#show()),
      () => originalHeading.remove(),
    );
    this.board.look = board.look;
    this.#show();
  }

  get variation() {
    return this.#variation;
  }

  /** A wrong one is rejected, and changes nothing. */
  async vary(variation: Variation) {
    await shadow(this.playback, this.#original, variation);
    this.#variation = variation;
    this.#show();
  }

  set marksDifferences(marksDifferences: boolean) {
    this.#marksDifferences = marksDifferences;
    this.#show();
  }

  get isInStep() {
    return this.playback.state.tick === this.#original.state.tick;
  }

  /** Asks both sessions something. A trap gives nothing. */
  read<T>(ask: (original: Session, twin: Session) => T): T | undefined {
    return this.#original.tryRead((original) => this.playback.read((twin) => ask(original, twin)));
  }

  dispose() {
    for (const end of this.#endings.splice(0)) end();
    this.playback.dispose();
    this.element.remove();
    this.emit("dispose");
  }

  /** Has one board mark its differences from the other, and pass on its pan and zoom. */
  #join(own: Playback, board: Board, other: Playback, otherBoard: Board) {
    const layer = layers.get(board) ?? new Overlays(board);
    layers.set(board, layer);
    this.#endings.push(
      layer.add((context) => {
        if (this.#marksDifferences && this.isInStep) markDifferences(context, board, own, other);
      }),
      board.on("draw", () => {
        if (otherBoard.look !== board.look) otherBoard.look = board.look;
      }),
    );
    return layer;
  }

  async #followEdit() {
    // Unless the game refuses the edited scene with this change, when there is no twin of it.
    await shadow(this.playback, this.#original, this.#variation).catch(() => this.dispose());
  }

  #followTick() {
    if (!this.isInStep || this.playback.seeking) void this.playback.seek(this.#original.state.tick);
  }

  #show() {
    setText(this.#labels[0], this.#describe(this.#original));
    setText(this.#labels[1], this.#describe(this.playback));
    for (const layer of this.#layers) layer.redraw();
  }

  /** It is kept until the scene or the value changes, since asking may build the scene anew. */
  #courseIn(playback: Playback) {
    const { name } = this.#variation;
    const key = [playback.text, name, playback.setting(name)?.value];
    const known = this.#courses.get(playback);
    if (known?.key.every((part, index) => part === key[index])) return known.course;
    const course = playback.tryRead((session) => session.course_of(name));
    if (course !== undefined || !playback.isAway) this.#courses.set(playback, { key, course });
    return course;
  }

  #describe(playback: Playback) {
    const { name } = this.#variation;
    const { game, info, state, seeking } = playback;
    const field = game.settings.find((listed) => listed.field.name === name)?.field;
    const course = this.#courseIn(playback);
    const whose = playback === this.playback ? "The game's rules" : "This scene's rules";
    const isOfRules = name === GAME_RULES.name && !field;
    const departs = info.departures.some(({ kind }) => !isOfRules || kind !== "written");
    const parts = [
      isOfRules ? whose : field ? `${field.label}: ${course ?? "…"}` : `Seed: ${info.seed}`,
      departs && (isOfRules ? "with changed settings" : "not the game's rules"),
      state.stopped && "stopped",
      seeking && playback === this.playback && "catching up…",
    ];
    return parts.filter(Boolean).join(" · ");
  }
}

/** Resolves once the twin has the scene, and is on its way to the tick. */
async function shadow(twin: Playback, original: Playback, { name, value }: Variation) {
  await twin.edit((own) => original.read((other) => own.shadow(other, name, value)));
  void twin.seek(original.state.tick);
}
