// What a reader may vary: the scene's toggles, and the seed.

import { h } from "../core/dom.ts";
import { messageOf } from "../core/instances.ts";
import { word } from "../core/words.ts";
import type { Playback } from "../player/playback.ts";
import { MOST_SWITCHES, settingControl } from "../player/slider.ts";

/**
 * A toggle holds for the whole run, which replays to the same tick. Each new run, by Reset, Reroll
 * or a loop, is the author's scene again, with the reader's toggles and seed.
 */
export class Experiment {
  readonly toggles = h("div", { class: "toggles", role: "group", "aria-label": word("settings") });

  readonly #playback: Playback;
  #authorsText: string;
  #authorsSeed: string;
  #choices = new Map<string, string>();
  /** The text that this run began with. */
  #startText: string;

  constructor(playback: Playback) {
    this.#playback = playback;
    this.#authorsText = playback.text;
    this.#authorsSeed = playback.info.seed;
    this.#startText = playback.text;
    for (const name of playback.info.toggles.slice(0, MOST_SWITCHES)) this.#addToggle(name);

    playback.on("tick", () => {
      const { state, info, isPlaying, isDriving, text } = playback;
      const isAboutToLoop = isPlaying && !isDriving && state.tick === info.loop_tick;
      if (isAboutToLoop && text !== this.#startText) this.reset();
    });
  }

  /** For a run that goes on in another playback. */
  continueFrom(before: Experiment) {
    this.#authorsText = before.#authorsText;
    this.#authorsSeed = before.#authorsSeed;
    this.#choices = before.#choices;
    this.#startText = before.#startText;
  }

  reset() {
    const { info, text } = this.#playback;
    if (text === this.#startText) void this.#playback.seek(0);
    else this.#restart(info.seed);
  }

  reroll() {
    this.#restart(undefined);
  }

  /** Resolves once the run is back at its tick, and rejects with what the scene refuses. */
  async choose(name: string, value: string) {
    const before = this.#choices;
    // It counts at once, since Reset may come before the replay has ended.
    this.#choices = new Map(before).set(name, value);
    try {
      await this.#playback.replayWith(name, value);
    } catch (error) {
      this.#choices = before;
      // A small build does not word its refusals.
      throw new Error(messageOf(error) || `${name} cannot be ${value}`);
    }
  }

  #restart(seed: string | undefined) {
    void this.#playback.replace((session) => {
      session.load(this.#authorsText);
      if (seed !== this.#authorsSeed) session.reseed(seed);
      for (const [name, value] of this.#choices) session.set(name, value);
      return 0;
    });
    this.#startText = this.#playback.text;
  }

  #addToggle(name: string) {
    const playback = this.#playback;
    const setting = playback.game.settings.find(({ field }) => field.name === name);
    if (!setting) return;
    const control = settingControl(setting, (value) => {
      const input = control.element.querySelector<HTMLInputElement>("input:last-child");
      input?.setCustomValidity("");
      this.choose(name, value).catch((error) => {
        input?.setCustomValidity(messageOf(error));
        input?.reportValidity();
      });
    });
    const show = () => {
      const state = playback.setting(name);
      if (state) control.show(state.value, state.original);
    };
    playback.on("frame", show);
    show();
    this.toggles.append(control.element);
  }
}
