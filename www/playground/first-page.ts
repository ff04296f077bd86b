// The page before Edit is pressed. As in an embed, a reader's play lasts until Reset, and their
// switches and seed outlast it.

import { Brushes, holdsPlayer } from "../callouts/brushes.ts";
import { h } from "../core/dom.ts";
import type { GameElement, Point } from "../core/types.ts";
import { games } from "../page/wasm.ts";
import { drag, type Press, type Stroke } from "./gestures.ts";
import type { Playground } from "./playground.ts";
import { TUTORIAL } from "./rules.ts";
import { sparkOf, starterScene, subjectOf } from "./starters.ts";
import { trail } from "./tools/strokes.ts";

export class FirstPage {
  readonly lede = lede();
  readonly brushes: Brushes;
  readonly #playground: Playground;
  /** The text that this run began with. */
  #startText: string | undefined;
  #spark: string | undefined;
  #subject: GameElement | undefined;

  constructor(playground: Playground) {
    this.#playground = playground;
    const { playback, desk, player } = playground;
    this.brushes = new Brushes(playback);
    player.element.querySelector(".watches")?.after(this.brushes.element);
    const findSubject = () => {
      this.#subject = playground.isEditing ? undefined : subjectOf(playback);
    };
    const begin = () => {
      this.#startText = undefined;
      if (playground.isEditing) desk.trial = undefined;
      else desk.trial ??= { authorsText: playback.text, choices: {} };
      this.#spark = playground.isEditing ? undefined : sparkOf(playback);
      findSubject();
    };
    playback.on("answer", () => this.#subject ?? findSubject());
    playground.on("mode", begin);
    desk.on("switch", begin);
    playback.on("open", () => {
      desk.trial = undefined;
      begin();
    });

    playback.on("tick", () => {
      const { state, info, isPlaying, isDriving, text } = playback;
      const isAboutToLoop = isPlaying && !isDriving && state.tick === info.loop_tick;
      const start = this.#startText ?? desk.trial?.authorsText ?? text;
      if (isAboutToLoop && text !== start) void this.reset();
    });
  }

  /** The element that the scene is about, if that is one that spreads. */
  get spark() {
    return this.#spark;
  }

  /** The element whose rules a reader is invited to change. */
  get subject() {
    return this.#subject;
  }

  /** What a press on the board puts. The author's brushes come first. */
  get inHand() {
    return this.#playground.playback.info.brushes.length > 0 ? this.brushes.thing : this.#spark;
  }

  /** Starts again: with the same seed, with the given one, or for `null` with a fresh one. */
  async reset(seed: string | null = this.#playground.playback.info.seed) {
    const playground = this.#playground;
    const { playback, desk } = playground;
    const { trial } = desk;
    const isAsItBegan = playback.text === (this.#startText ?? trial?.authorsText);
    if (!trial || (isAsItBegan && seed === playback.info.seed)) return void playback.seek(0);
    await playground.revise((session) => {
      // A wrong seed is refused here, before anything is lost.
      session.reseed(seed ?? undefined);
      const chosen = session.info().seed;
      session.load(trial.authorsText);
      if (session.info().seed !== chosen) session.reseed(chosen);
      for (const [name, value] of Object.entries(trial.choices)) session.set(name, value);
      return 0;
    });
    this.#startText = playback.text;
  }

  start(press: Press): Stroke {
    const { playback, player } = this.#playground;
    const { board } = player;
    const thing = this.inHand;
    if (playback.takesClicks && !this.brushes.thing) {
      return drag(board, press, () => playback.click(board.cellAt(press)));
    }
    if (!thing) return drag(board, press);
    const takes = (cell: Point) => !holdsPlayer(playback, cell);
    return trail(this.#playground, press, { when: "now", thing, takes });
  }
}

function lede() {
  const links = games().flatMap(({ name, label }) => {
    const scene = starterScene(name);
    return scene ? h("a", { href: `./?scene=${scene}` }, label) : [];
  });
  const claim = h("strong", {}, "Live, exact examples of game rules, for wikis: ");
  const own = ["or ", h("a", { href: TUTORIAL }, "your own"), "."];
  return h("p", { class: "lede" }, claim, ...links.flatMap((link) => [link, ", "]), ...own);
}
