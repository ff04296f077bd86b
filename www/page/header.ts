// The header of every page of the site.

import { SunMoon } from "lucide";
import { h, iconButton } from "../core/dom.ts";
import logo from "./logo.svg";
import { recall, remember } from "./storage.ts";

const SECTIONS = { Playground: "", Gallery: "gallery/", Articles: "articles/", Manual: "manual/" };

/** `root` is the way from this page to the top of the site, such as `./` or `../`. */
export function siteHeader(root: string, current: keyof typeof SECTIONS) {
  const theme = recall("theme");
  if (theme) document.documentElement.dataset.theme = theme;

  const links = Object.entries(SECTIONS).map(([label, path]) =>
    h("a", { href: root + path, "aria-current": label === current && "page" }, label),
  );
  const mark = h("img", { src: logo, alt: "", width: 24, height: 24 });
  const actions = h("div", { class: "header-actions" }, iconButton("Light or dark", SunMoon, flip));
  const element = h(
    "header",
    { class: "site-header" },
    h("a", { class: "brand", href: root }, mark, "Tickscope"),
    h("nav", { "aria-label": "Site" }, ...links),
    actions,
  );
  return { element, actions };
}

function flip() {
  const { dataset } = document.documentElement;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? preferred) === "dark" ? "light" : "dark";
  remember("theme", dataset.theme);
}
