// For readers who do not see the picture.

import { formatCount, h, setText, uniqueId } from "../core/dom.ts";
import { word } from "../core/words.ts";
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
    const holds = word(
      "board-holds",
      formatCount(observed.tick),
      present.join(", ") || word("nothing"),
    );
    setText(description, observed.changed_rules ? `${holds} ${word("other-rules")}` : holds);
  };
  playback.on("rest", update);
  update();
}
