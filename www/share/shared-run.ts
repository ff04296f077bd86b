import type { Game, Size, Span } from "../core/types.ts";
import type { Playback } from "../player/playback.ts";
import { fileStem } from "./markup.ts";

interface Contents {
  text: string;
  /** What follows the `#` in a link to it. */
  link: string;
}

/** The run as it was when the dialog opened, but for the shape that is chosen there. */
export class SharedRun {
  readonly game: Game;
  readonly tick: number;
  readonly title: string;
  readonly fileStem: string;
  readonly hasCaptions: boolean;
  /** The ticks of its GIF, unless the reader picks others. */
  readonly span: Span;
  /** In cells. */
  readonly boardSize: Size;
  /** Those that the run has not been on. Nothing of them is shared, unless `isWhole` is set. */
  otherBoards = 0;
  isWhole = false;

  readonly #playback: Playback;
  #whole!: Contents;
  #played!: Contents;

  constructor(playback: Playback) {
    const { game, info, state } = playback;
    this.game = game;
    this.tick = state.tick;
    this.title = info.title || `${game.label} scene`;
    this.fileStem = fileStem(this.title);
    this.hasCaptions = info.notes.length > 0;
    this.span = playback.read((session) => session.clip_span());
    this.boardSize = state.size;
    this.#playback = playback;
    this.refresh();
  }

  refresh() {
    const playback = this.#playback;
    this.#whole = playback.read((session) => ({
      text: session.plain_text(),
      link: session.link(),
    }));
    const cut = playback.read((session) => session.cut());
    this.#played = cut ?? this.#whole;
    this.otherBoards = cut?.boards_left_out ?? 0;
  }

  get text() {
    return this.#contents.text;
  }

  get fragment() {
    return this.#contents.link;
  }

  get #contents() {
    return this.isWhole ? this.#whole : this.#played;
  }
}
