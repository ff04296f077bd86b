import type { Game, Size, Span } from "../core/types.ts";
import type { Playback } from "../player/playback.ts";
import { embedSize } from "./embed-size.ts";
import type { LinkBase } from "./link-base.ts";
import { fileStem } from "./markup.ts";

/** The run as it was when the dialog opened. */
export class SharedRun {
  readonly game: Game;
  readonly text: string;
  readonly tick: number;
  readonly title: string;
  readonly fileStem: string;
  readonly fragment: string;
  /** The ticks of its GIF, unless the reader picks others. */
  readonly span: Span;
  /** In cells. */
  readonly boardSize: Size;
  readonly embedSize: Size;
  readonly #base: LinkBase;

  constructor(playback: Playback, base: LinkBase) {
    const { game, info, state } = playback;
    this.#base = base;
    this.game = game;
    this.text = playback.read((session) => session.text());
    this.tick = state.tick;
    this.title = info.title || `${game.label} scene`;
    this.fileStem = fileStem(this.title);
    this.fragment = playback.read((session) => session.link());
    this.span = playback.read((session) => session.clip_span());
    this.boardSize = state.size;
    this.embedSize = embedSize(playback);
  }

  get base() {
    return this.#base.address;
  }

  link(fragment = this.fragment) {
    return `${this.base}#${fragment}`;
  }
}
