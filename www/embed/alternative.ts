// For readers who do not see the picture.

import { formatCount, h, setText, uniqueId } from "../core/dom.ts";
import type { Playback } from "../player/playback.ts";
import type { Player } from "../player/player.ts";

/** Says what is on the board, whenever time has come to rest. */
export function describeBoard({ board, stage }: Player, playback: Playback) {
  const description = h("p", { id: uniqueId(), class: "visually-hidden" });
  board.canvas.setAttribute("aria-describedby", description.id);
  stage.append(description);

  const update = () => {
    const observed = playback.tryRead((session) => session.observe());
    if (!observed) return;
    const { elements, empty } = playback.game;
    const present = elements.flatMap(({ name, label }) => {
      const count = observed.counts[name];
      return count && name !== empty ? `${formatCount(count)} ${label}` : [];
    });
    const contents = present.join(", ") || "nothing";
    setText(description, `At tick ${formatCount(observed.tick)} the board holds ${contents}.`);
  };
  playback.on("rest", update);
  update();
}

/** Captions that play by themselves must not talk over the article. */
export function speakOnlyWhileFocused(card: HTMLElement) {
  const regions = card.querySelectorAll("[aria-live]");
  const setAll = (politeness: string) => {
    for (const region of regions) region.setAttribute("aria-live", politeness);
  };
  card.addEventListener("focusin", () => setAll("polite"));
  card.addEventListener("focusout", () => setAll("off"));
  setAll("off");
}
