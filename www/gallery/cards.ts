import { ArrowRight } from "lucide";
import { sceneNamed } from "../articles/scene-named.ts";
import { h, icon } from "../core/dom.ts";
import type { Entry } from "./search.ts";
import { thumbnail } from "./thumbnail.ts";

export function sceneCard({ name, text, title, caption }: Entry) {
  const link = h("a", { href: `../?scene=${name}` }, title);
  const words = h("div", { class: "card-text" }, h("h3", {}, link), h("p", {}, caption));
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
