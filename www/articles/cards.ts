import ARTICLES from "virtual:articles";
import { ArrowRight } from "lucide";
import { h, icon } from "../core/dom.ts";
import { thumbnail } from "../gallery/thumbnail.ts";
import { sceneNamed } from "./scene-named.ts";

export function articleCards(heading: "h2" | "h3") {
  const cards = ARTICLES.map(({ name, title, kicker, summary, cover }) => {
    const words = h(
      "div",
      { class: "card-text" },
      h("span", { class: "kicker" }, kicker),
      h(heading, {}, h("a", { href: `../articles/${name}.html` }, title)),
      h("p", {}, summary),
      h("span", { class: "onward" }, "Read the article", icon(ArrowRight)),
    );
    return h("li", { class: "card" }, thumbnail(sceneNamed(cover)), words);
  });
  return h("ul", { class: "cards articles" }, ...cards);
}
