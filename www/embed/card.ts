// One running scene, as a reader sees it.

import { Dices } from "lucide";
import { h, iconButton, shortened } from "../core/dom.ts";
import { word } from "../core/words.ts";
import type { Playback } from "../player/playback.ts";
import { Player } from "../player/player.ts";
import { sceneNotices } from "../player/readouts.ts";
import { describeBoard } from "./alternative.ts";
import { letReaderDrive } from "./driving.ts";
import { Experiment } from "./experiment.ts";
import { playgroundLink } from "./playground-link.ts";
import type { Runtime } from "./runtime.ts";

export class Card {
  readonly element: HTMLElement;
  readonly playback: Playback;
  readonly player: Player;
  readonly experiment: Experiment;
  readonly refreshLink: () => void;
  readonly #notices: HTMLElement;

  constructor(runtime: Runtime, host: HTMLElement, playback: Playback, isBare?: boolean) {
    const experiment = new Experiment(playback);
    const player = new Player(playback, {
      reset: () => experiment.reset(),
      change: (name, value) => experiment.choose(name, value),
    });
    player.transport.extras.append(iconButton(word("reroll"), Dices, () => experiment.reroll()));
    const [link, refreshLink] = playgroundLink(runtime, host, playback);
    this.playback = playback;
    this.player = player;
    this.experiment = experiment;
    this.refreshLink = refreshLink;
    this.#notices = h("div", { class: "notices" }, sceneNotices(playback));
    this.element = h(
      "div",
      { class: "card" },
      h("div", { class: "heading" }, title(playback), link),
      player.element,
      experiment.toggles,
      // Below the toggles, which must hold still under the pointer as it comes and goes.
      player.changedRules,
      this.#notices,
    );
    letReaderDrive(this.element, player, playback, isBare);
    describeBoard(player, playback);
  }

  /** Why the run cannot go on. One that fell short of its ration is only on its way to a worker. */
  get stop() {
    const { fell_short, stopped } = this.playback.state;
    return fell_short ? undefined : stopped;
  }

  get parts() {
    return { playback: this.playback, player: this.player, card: this.element };
  }

  observe() {
    return this.playback.tryRead((session) => session.observe());
  }

  notify(text: string, kind?: string) {
    this.#notices.append(h("p", { class: kind }, text));
  }
}

function title({ info, game }: Playback) {
  const name = info.title && h("b", {}, shortened(info.title));
  return h("p", { class: "title" }, name, " ", h("span", {}, game.label));
}
