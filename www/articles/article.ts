// Completes an article's page: its examples, its contents, and the way to the others.

import { h } from "../core/dom.ts";
import { siteHeader } from "../page/header.ts";
import { ARTICLES } from "./list.ts";
import { sceneNamed } from "./scene-named.ts";

function all(selector: string, within: ParentNode = document) {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

/** Gives a heading an address, and returns a link to it. */
function linkTo(heading: HTMLElement, text = heading.textContent) {
  heading.id ||= (heading.textContent.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
  return h("a", { href: `#${heading.id}` }, text);
}

function addExamples() {
  const figures = all("figure[data-scene]");
  const examples = figures.map((figure) => {
    const scene = `${sceneNamed(figure.dataset.scene ?? "")}\nautoplay\n`;
    const example = document.createElement("tick-scope");
    example.setAttribute("scene", scene);
    figure.prepend(example);
    return example;
  });
  return customElements
    .whenDefined("tick-scope")
    .then(() => Promise.all(examples.map(({ ready }) => ready)));
}

/** Sums up the article's own notes, so that the two never disagree. */
function listDifferences() {
  const rows = all(".differs").flatMap((note) => {
    const [heading] = all("h3", note.closest(".claim") ?? note);
    const cells = all("dd", note).map((side) => h("td", {}, ...side.cloneNode(true).childNodes));
    return heading ? h("tr", {}, h("th", { scope: "row" }, linkTo(heading)), ...cells) : [];
  });
  const columns = ["Where", "The wiki’s page", "The game"];
  const head = h("tr", {}, ...columns.map((name) => h("th", { scope: "col" }, name)));
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
  document.querySelector(".differences")?.append(table);
}

function listContents() {
  const items = all("article h2").map((heading) => h("li", {}, linkTo(heading)));
  const contents = h("nav", { class: "contents", "aria-label": "Contents" }, h("ol", {}, ...items));
  document.querySelector(".opening")?.after(contents);
}

function listOtherArticles() {
  const others = ARTICLES.filter(({ title }) => title !== all("h1")[0]?.textContent);
  const links = others.map(({ name, game, title, summary }) =>
    h(
      "a",
      { href: `./${name}.html` },
      h("span", { class: "kicker" }, game),
      h("b", {}, title),
      summary,
    ),
  );
  const nav = h("nav", { class: "others", "aria-label": "Other articles" }, ...links);
  document.querySelector("main")?.append(nav);
}

document.body.prepend(siteHeader("../", "Articles").element);
listDifferences();
listContents();
listOtherArticles();
for (const heading of all(".claim h3")) linkTo(heading);
// The examples take their heights only now, which moves the heading that an address names.
void addExamples().then(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
