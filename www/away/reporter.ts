// In a worker: one playback, and what its mirror on the page has yet to hear of it.

import type { Game, Rect } from "../core/types.ts";
import type { Events } from "../player/open-scene.ts";
import type { Playback } from "../player/playback.ts";
import { linesOf } from "../player/window-lines.ts";
import { REPORTED } from "./calls.ts";

export interface View extends Rect {
  isOverview: boolean;
}

export type Report = ReturnType<Reporter["report"]>;

export class Reporter {
  readonly playback: Playback;
  /** Those who hear of one need only the last of its kind. */
  readonly #events = new Map<keyof Events, unknown[]>();
  #view: View | undefined;
  #isViewNew = false;
  #reportedText: string | undefined;
  #reportedGame: Game | undefined;

  constructor(playback: Playback, onNews: () => void) {
    this.playback = playback;
    for (const name of REPORTED) {
      playback.on(name, (...details: unknown[]) => {
        this.#events.set(name, details);
        onNews();
      });
    }
  }

  /** Without a view, the last one is drawn again. */
  look(view = this.#view) {
    this.#view = view;
    this.#isViewNew = true;
  }

  /** All that the mirror shows, and what has happened since the last report. */
  report() {
    const { playback } = this;
    const { game, info, text, state, notices, usableKeys, length, isPlaying, isDriving } = playback;
    const { seeking, window, recordedAnswer, takesClicks, fault, goal } = playback;
    const isRedrawn = (this.#isViewNew || this.#events.has("frame")) && !seeking;
    const report = {
      events: REPORTED.flatMap((name) => {
        const details = this.#events.get(name);
        return details ? { name, details } : [];
      }),
      scene: text === this.#reportedText ? undefined : { info, text, takesClicks },
      game: game === this.#reportedGame ? undefined : game,
      moment: {
        // The page is told of one window at a time.
        state: { ...state, windows: [] },
        ...{ notices, length, isPlaying, isDriving, recordedAnswer, fault, goal },
        seeking: seeking && { target: seeking.target, progress: seeking.progress },
      },
      isAnyKeyHeld: playback.keys.isAnyHeld,
      usableKeys,
      window: window && { ...window, lines: linesOf(window) },
      settings: playback.tryRead((session) => session.settings()),
      picture: isRedrawn && this.#view ? this.#draw(this.#view) : undefined,
    };
    this.#events.clear();
    [this.#reportedText, this.#reportedGame] = [text, game];
    this.#isViewNew &&= !isRedrawn;
    return report;
  }

  #draw(view: View) {
    const { x, y, width, height, isOverview } = view;
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
    this.playback.tryRead((session) => {
      session.set_view(x, y, width, height, isOverview);
      session.draw(context);
    });
    return { view, bitmap: canvas.transferToImageBitmap() };
  }
}
