// One scene under several values of a setting, side by side. The first has the clock, the keys and
// the controls, and the others follow it.

import { h, setText } from "../core/dom.ts";
import type { Session } from "../core/wasm.ts";
import { word } from "../core/words.ts";
import type { Playback } from "../player/playback.ts";
import { Player } from "../player/player.ts";
import { describeBoard } from "./alternative.ts";
import type { Card } from "./card.ts";
import { addExtras, type Parts } from "./extras.ts";
import type { Place } from "./frame.ts";
import { open } from "./opening.ts";
import type { Runtime } from "./runtime.ts";
import type { Variants } from "./shape.ts";
import styles from "./variants.css?inline";

const SEED = "seed";

/** Gives the playback the first value, and opens one for each of the others. */
export async function openVariants(
  runtime: Runtime,
  place: Place,
  first: Playback,
  { name, values }: Variants,
) {
  const { text, info } = first;
  const opening = values.slice(1).map(() => open(runtime, place, text, first.isAway));
  const others = await Promise.all(opening);
  for (const [index, playback] of [first, ...others].entries()) {
    await runtime.turn();
    place.signal.throwIfAborted();
    // They all seek in one task.
    playback.firstSliceMs /= values.length;
    await playback.replace((session) => {
      vary(session, name, values[index]);
      // The captions were written for these variants.
      if (info.notes_until == null) session.keep_notes();
      return 0;
    });
  }
  return others;
}

function vary(session: Session, name: string, value = "") {
  if (name === SEED) session.reseed(value);
  else session.set_from_start(name, value);
}

export async function arrangeVariants(
  { element, playback: first, player, experiment }: Card,
  parts: Parts,
  { name, values }: Variants,
  others: Playback[],
  onFailure: (error: unknown) => void,
) {
  const columns = h("div", { class: "variants" });
  player.element.replaceWith(columns);
  columns.append(labelled(player, first, name));
  // What is about the whole card stands below all the boards.
  const caption = player.element.querySelector(".caption");
  columns.after(h("div", { class: "player common" }, caption, player.transport.element));
  player.changedRules.remove();
  experiment.toggles.children[first.info.toggles.indexOf(name)]?.remove();
  if (name === SEED) player.transport.extras.firstElementChild?.remove();
  parts.addStyles(`${styles}.frame{--variants:${values.length}}`);

  const adding = others.map((playback, index) => {
    const own = new Player(playback);
    for (const name of ["tabindex", "role", "aria-label"]) own.board.element.removeAttribute(name);
    own.board.element.addEventListener("click", ({ clientX, clientY }) => {
      // The same place on the first board, so that it does there whatever a click does.
      const [from, to] = [own, player].map(({ board }) => board.element.getBoundingClientRect());
      if (!from || !to) return;
      const spot = { clientX: clientX - from.x + to.x, clientY: clientY - from.y + to.y };
      player.board.element.dispatchEvent(new MouseEvent("click", spot));
      player.board.element.focus({ preventScroll: true });
    });
    own.element.querySelector(".caption")?.remove();
    own.transport.element.remove();
    own.changedRules.remove();
    describeBoard(own, playback);
    columns.append(labelled(own, playback, name));
    follow(playback, first, (session) => vary(session, name, values[index + 1]));
    return addExtras({ ...parts, playback, player: own, card: element }, onFailure);
  });
  await Promise.all(adding);
}

/** Keeps a variant at the first one's tick, and gives it the reader's keys and toggles too. */
function follow(variant: Playback, first: Playback, change: (session: Session) => void) {
  let tick = 0;
  first.on("edit", () => {
    tick = first.seeking?.target ?? first.state.tick;
    void variant.replace((session) => {
      session.load(first.text);
      change(session);
      if (first.info.notes_until == null) session.keep_notes();
      return tick;
    });
  });
  first.on("frame", () => {
    const wanted = first.seeking?.target ?? first.state.tick;
    // Also one that has stopped, which then stays where it is.
    if (wanted !== tick) void variant.seek(wanted);
    tick = wanted;
  });
}

function labelled({ element }: Player, playback: Playback, name: string) {
  const [value, rules] = [h("b"), h("span", { class: "departures" })];
  const field = playback.game.settings.find((setting) => setting.field.name === name)?.field;
  const show = () => {
    const stated = field ? (playback.setting(name)?.value ?? "") : playback.info.seed;
    setText(value, stated === "on" || stated === "off" ? word(stated) : stated);
    const clauses = playback.info.departures.map(({ text }) => text).join("; ");
    setText(rules, clauses && `${word("not-games-rules")} ${clauses}.`);
  };
  playback.on("edit", show);
  show();
  const label = h("p", { class: "variant-label" }, `${field?.label ?? word("seed")}: `, value);
  return h("div", { class: "variant" }, label, element, rules);
}
