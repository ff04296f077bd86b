import { ArrowRight } from "lucide";
import { sceneNamed } from "../articles/scene-named.ts";
import { h, icon } from "../core/dom.ts";
import type { Departure } from "../core/types.ts";
import { gameNamed } from "../page/wasm.ts";
import { type Entry, SANDBOX } from "./search.ts";
import { thumbnail } from "./thumbnail.ts";

const MARKS: Record<Departure["kind"], string> = {
  wiki: "The wiki’s rules",
  number: "Changed rules",
  written: "Written rules",
};

export function sceneCard({ name, game, text, title, caption, departures }: Entry) {
  const marks = [...new Set(departures.map(({ kind }) => MARKS[kind]))];
  const reasons = departures.map((departure) => departure.text).join("; ");
  const words = h(
    "div",
    { class: "card-text" },
    h("span", { class: "kicker" }, gameNamed(game).label),
    h("h3", {}, h("a", { href: `../?scene=${name}`, title: reasons || undefined }, title)),
    h("p", {}, caption),
    game !== SANDBOX &&
      marks.length > 0 &&
      h("span", { class: "mark" }, `${marks.join(" · ")}, not the game’s`),
  );
  return h("li", { class: "card" }, thumbnail(text), words);
}

/** One forest and one seed, under the wiki page's rules and under the engine's. */
export function comparisonCard() {
  const forest = sceneNamed("fire-spreads");
  const under = (rules: string) => `${forest}\nset fire-rules ${rules}\n`;
  const href = "../?scene=fire-spreads&compare=fire-rules:2.93";
  const sides = ["As documented", "As MegaZeux 2.93 runs it"].map((side) => h("span", {}, side));
  return h(
    "div",
    { class: "card comparison" },
    h(
      "div",
      { class: "card-text" },
      h("h3", {}, h("a", { href }, "One forest, two Fires")),
      h(
        "p",
        {},
        "The wiki’s Fire goes out each time it spreads. The engine’s does so one time in nine. " +
          "The board and the seed are the same.",
      ),
      h("span", { class: "onward" }, "Compare them tick by tick", icon(ArrowRight)),
    ),
    h(
      "div",
      { class: "sides" },
      h("p", {}, ...sides),
      thumbnail(under("documented"), under("2.93")),
    ),
  );
}
