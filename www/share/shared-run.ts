import { clamp } from "../core/geometry.ts";
import type { Game, Size, Span } from "../core/types.ts";
import type { Playback } from "../player/playback.ts";
import type { LinkBase } from "./link-base.ts";
import { fileStem } from "./markup.ts";

/** An embed's own measures, in CSS pixels. */
const EMBED = { narrowest: 360, widest: 640, zoom: 3, controls: 150, toggle: 32, caption: 56 };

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
  readonly frameSize: Size;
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
    this.frameSize = frameSize(playback);
  }

  get base() {
    return this.#base.address;
  }

  link(fragment = this.fragment) {
    return `${this.base}#${fragment}`;
  }
}

/** An iframe cannot take its height from what it holds. */
function frameSize({ info, state: { camera } }: Playback): Size {
  const fitting = EMBED.widest / camera.width;
  const zoom = fitting < 1 ? fitting : Math.min(Math.floor(fitting), EMBED.zoom);
  const below =
    EMBED.controls + info.toggles.length * EMBED.toggle + (info.notes.length && EMBED.caption);
  return {
    width: clamp(camera.width * zoom, EMBED.narrowest, EMBED.widest),
    height: Math.round(Math.min(camera.height * zoom, EMBED.widest)) + below,
  };
}
