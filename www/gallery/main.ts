import { Search } from "lucide";
import { articleCards } from "../articles/cards.ts";
import { button, fill, h, icon, setText } from "../core/dom.ts";
import { GALLERY } from "../page/scenes.ts";
import { games } from "../page/wasm.ts";
import { segmentsControl } from "../player/fields.ts";
import { comparisonCard, sceneCard } from "./cards.ts";
import { keepPlace } from "./place.ts";
import { describe, SANDBOX, search, WRITTEN, wordsOf } from "./search.ts";
import { startPage } from "./start.ts";

const ALL = { name: "", label: "All" };

function build(main: Element) {
  const entries = GALLERY.map(describe).map((entry) => ({ ...entry, card: sceneCard(entry) }));
  const shelves = [...games(), WRITTEN].filter(({ name }) =>
    entries.some((it) => it.shelf === name),
  );

  const { searchParams } = new URL(location.href);
  const asked = searchParams.get("game")?.toLowerCase().replace(SANDBOX, WRITTEN.name);
  let chosen = shelves.find(({ name }) => name === asked)?.name ?? ALL.name;
  const query = h("input", {
    type: "search",
    value: searchParams.get("q"),
    placeholder: "Search for an element or a rule",
    "aria-label": "Search",
    oninput: () => filter(chosen),
  });
  const picker = segmentsControl("Shelf", [ALL, ...shelves], (shelf) => filter(shelf));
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

  function filter(shelf: string) {
    chosen = shelf;
    show();
    save();
    // From far down the list, the first results would be out of sight.
    if (top.getBoundingClientRect().top < 0) top.scrollIntoView();
  }

  function show() {
    const isSearch = wordsOf(query.value).length > 0;
    const shelved = entries.filter(({ shelf }) => !chosen || shelf === chosen);
    const found = isSearch ? search(shelved, query.value) : shelved;
    if (found.length === 0) fill(results, nothingFound());
    else if (isSearch) fill(results, matches(found));
    else fill(results, ...shelves.map((shelf) => section(shelf, found)));
    featured.hidden = Boolean(chosen) || isSearch;
    picker.show(chosen);
    setText(count, `${found.length} ${found.length === 1 ? "scene" : "scenes"}`);
  }

  /** One list, so that the best comes first whatever its game. */
  function matches(found: typeof entries) {
    const heading = h("h2", { class: "visually-hidden" }, "Matches");
    const cards = h("ul", { class: "cards" }, ...found.map(({ card }) => card));
    return h("section", { class: "game mixed matches" }, heading, cards);
  }

  function section({ name, label }: typeof ALL, found: typeof entries) {
    const cards = found.filter(({ shelf }) => shelf === name).map(({ card }) => card);
    const isWritten = name === WRITTEN.name;
    return (
      cards.length > 0 &&
      h(
        "section",
        { class: isWritten ? "game mixed" : "game" },
        h("h2", {}, label, " ", h("span", {}, String(cards.length))),
        isWritten && aboutWrittenRules(),
        h("ul", { class: "cards" }, ...cards),
      )
    );
  }

  function nothingFound() {
    const clear = () => {
      query.value = "";
      query.focus();
      filter(ALL.name);
    };
    const text = h("p", {}, `No scene matches “${query.value.trim()}”.`);
    return h("div", { class: "nothing" }, text, button("Show all scenes", clear));
  }

  show();
  const save = keepPlace(() => {
    const parts = Object.entries({ q: query.value.trim(), game: chosen });
    return new URLSearchParams(parts.filter(([, value]) => value));
  });
}

function aboutWrittenRules() {
  return h(
    "p",
    {},
    "These scenes bring rules of their own, in a few lines that you can read and change. ",
    h("a", { href: "../manual/rules.html" }, "How to write rules"),
  );
}

void startPage("Gallery", build);
