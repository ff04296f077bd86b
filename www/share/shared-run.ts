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

  static async of(playback: Playback) {
    const span = await playback.ask((session) => session.clip_span());
    if (!span) throw new Error("the run has started again");
    const run = new SharedRun(playback, span);
    await run.refresh();
    return run;
  }

  private constructor(playback: Playback, span: Span) {
    const { game, info, state } = playback;
    this.game = game;
    this.tick = state.tick;
    this.title = info.title || `${game.label} scene`;
    this.fileStem = fileStem(this.title);
    this.hasCaptions = info.longest_note != null;
    this.span = span;
    this.boardSize = state.size;
    this.#playback = playback;
  }

  async refresh() {
    const contents = await this.#playback.ask((session) => ({
      whole: { text: session.plain_text(), link: session.link() },
      cut: session.cut(),
    }));
    if (!contents) throw new Error("the run has started again");
    const { whole, cut } = contents;
    this.#whole = whole;
    this.#played = cut ?? whole;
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
