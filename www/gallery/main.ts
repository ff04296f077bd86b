import { Search } from "lucide";
import { articleCards } from "../articles/cards.ts";
import { button, fill, h, icon, setText } from "../core/dom.ts";
import { GALLERY } from "../page/scenes.ts";
import { games } from "../page/wasm.ts";
import { segmentsControl } from "../player/fields.ts";
import { throttle } from "../playground/throttle.ts";
import { comparisonCard, sceneCard } from "./cards.ts";
import { describe, search } from "./search.ts";
import { startPage } from "./start.ts";

const ALL_GAMES = { name: "", label: "All" };
/** Safari refuses more than 100 changes of address in 30 seconds. */
const SAVE_REST_MS = 400;

function build(main: Element) {
  const entries = GALLERY.map(describe).map((entry) => ({ ...entry, card: sceneCard(entry) }));

  const { searchParams } = new URL(location.href);
  const asked = searchParams.get("game")?.toLowerCase();
  let chosen = games().find(({ name }) => name === asked)?.name ?? ALL_GAMES.name;
  const query = h("input", {
    type: "search",
    value: searchParams.get("q"),
    placeholder: "Search for an element or a rule",
    "aria-label": "Search",
    oninput: () => filter(chosen),
  });
  const picker = segmentsControl("Game", [ALL_GAMES, ...games()], (game) => filter(game));
  const count = h("p", { role: "status" });
  const results = h("div");
  const featured = h(
    "section",
    { class: "featured" },
    h("h2", { class: "visually-hidden" }, "Featured"),
    articleCards("h3"),
    comparisonCard(),
  );
  const box = h("div", { class: "search-box" }, icon(Search), query);
  const top = h("div");
  main.append(
    top,
    h("search", { class: "filters" }, box, picker.element, count),
    featured,
    results,
  );

  const save = throttle(() => {
    const parts = Object.entries({ q: query.value.trim(), game: chosen }).filter(([, it]) => it);
    const address = new URL(location.href);
    address.search = String(new URLSearchParams(parts));
    history.replaceState(null, "", address);
  }, SAVE_REST_MS);

  function filter(game: string) {
    chosen = game;
    show();
    save();
    // From far down the list, the first results would be out of sight.
    if (top.getBoundingClientRect().top < 0) top.scrollIntoView();
  }

  function show() {
    const found = search(entries, query.value).filter(({ game }) => !chosen || game === chosen);
    const sections = games().flatMap(({ name, label }) => {
      const cards = found.filter(({ game }) => game === name).map(({ card }) => card);
      if (cards.length === 0) return [];
      const heading = h("h2", {}, label, " ", h("span", {}, String(cards.length)));
      return h("section", { class: "game" }, heading, h("ul", { class: "cards" }, ...cards));
    });
    fill(results, ...sections, found.length === 0 && nothingFound());
    featured.hidden = Boolean(chosen || query.value.trim());
    picker.show(chosen);
    setText(count, `${found.length} ${found.length === 1 ? "scene" : "scenes"}`);
  }

  function nothingFound() {
    const clear = () => {
      query.value = "";
      query.focus();
      filter(ALL_GAMES.name);
    };
    const text = h("p", {}, `No scene matches “${query.value.trim()}”.`);
    return h("div", { class: "nothing" }, text, button("Show all scenes", clear));
  }

  show();
}

void startPage("Gallery", build);
