// One running scene, as a reader sees it.

import { ArrowUpRight, Dices } from "lucide";
import { formatCount, h, icon, iconButton } from "../core/dom.ts";
import { mindsMotion, Playback } from "../player/playback.ts";
import { Player } from "../player/player.ts";
import { sceneNotices } from "../player/readouts.ts";
import { describeBoard } from "./alternative.ts";
import { letReaderDrive } from "./driving.ts";
import { Experiment } from "./experiment.ts";
import type { Start } from "./source.ts";

const OPEN = "Open in playground";

export class Card {
  readonly element: HTMLElement;
  readonly playback: Playback;

  readonly #playground: () => URL | undefined;
  readonly #link = h(
    "a",
    { class: "open", target: "_blank", rel: "noopener", title: OPEN, "aria-label": OPEN },
    h("span", { class: "long" }, OPEN),
    h("span", { class: "short" }, "Playground"),
    icon(ArrowUpRight),
  );

  /** Throws if the scene is wrong. */
  constructor(start: Start, playground: () => URL | undefined) {
    const playback = new Playback(start.text);
    this.playback = playback;
    this.#playground = playground;

    const experiment = new Experiment(playback);
    const player = new Player(playback, {
      reset: () => experiment.reset(),
      change: (name, value) => experiment.choose(name, value),
    });
    player.transport.extras.append(iconButton("Reroll", Dices, () => experiment.reroll()));
    const notices = h("div", { class: "notices" }, sceneNotices(playback));
    this.element = h(
      "div",
      { class: "card" },
      h("div", { class: "heading" }, title(playback), this.#link),
      player.element,
      experiment.toggles,
      // Below the toggles, which must hold still under the pointer as it comes and goes.
      player.changedRules,
      notices,
    );
    letReaderDrive(this.element, player, playback);
    describeBoard(player, playback);

    // A link takes too long to make for every tick, so a playing one is made as it is reached for.
    playback.on("rest", () => this.refreshLink());
    for (const type of ["pointerdown", "focus", "click", "contextmenu"]) {
      this.#link.addEventListener(type, () => this.refreshLink());
    }
    this.refreshLink();
    void this.#begin(start, notices);
  }

  refreshLink() {
    const address = this.#playground();
    this.#link.hidden = !address;
    const fragment = address && this.playback.tryRead((session) => session.link());
    if (!address || !fragment) return;
    address.hash = fragment;
    this.#link.href = address.href;
  }

  async #begin({ tick, hash }: Start, notices: HTMLElement) {
    const { playback } = this;
    if (tick > 0 && !(await playback.seek(tick))) return;
    if (hash && playback.tryRead((session) => session.observe().hash) !== hash) {
      const text = `Tick ${formatCount(tick)} is not what this example's author saw`;
      notices.append(notice(`${text}: a rule has probably been corrected since.`));
    }
    if (playback.info.autoplay && !mindsMotion()) playback.play();
  }
}

function title({ info, game }: Playback) {
  const name = info.title && h("b", {}, info.title);
  return h("p", { class: "title" }, name, " ", h("span", {}, game.label));
}

function notice(text: string) {
  return h("p", {}, text);
}
