// The dialog's pages, one for each place that a scene can go.

import { type Child, fill, formatCount, h } from "../core/dom.ts";
import { type Choice, segmentsControl } from "../player/fields.ts";
import { addressQuestion } from "./address.ts";
import { ClipPanel } from "./clip-panel.ts";
import type { Embedding } from "./embedding.ts";
import { isTooLong, type LinkBase, TOO_LONG } from "./link-base.ts";
import * as markup from "./markup.ts";
import { pageFileOffer } from "./page-file.ts";
import { readableLink } from "./readable-link.ts";
import type { SharedRun } from "./shared-run.ts";
import { downloadButton, hint, snippet, warning } from "./snippet.ts";

/** Discord's, which is the tightest in common use. */
const CHAT_MESSAGE_LENGTH = 2000;

export const DESTINATIONS = [
  { name: "link", label: "Link" },
  { name: "wiki", label: "Wiki" },
  { name: "markdown", label: "Markdown" },
  { name: "html", label: "HTML" },
  { name: "gif", label: "GIF" },
  { name: "png", label: "PNG" },
] as const satisfies Choice[];

export type Destination = (typeof DESTINATIONS)[number]["name"];

const WIKI_ROUTES: Choice[] = [
  { name: "upload", label: "Any wiki" },
  { name: "gadget", label: "With the gadget" },
  { name: "extension", label: "With the extension" },
];

/** Only for a scene that has come from one, since few wikis have it. */
const TEMPLATE_ROUTE: Choice = { name: "template", label: "With the template" };

export class Pages implements Record<Destination, () => Child[]> {
  readonly #run: SharedRun;
  readonly #base: LinkBase;
  readonly #gif: ClipPanel;
  readonly #png: ClipPanel;
  readonly #embedding: Embedding;
  /** That of the page which the scene has come from. */
  readonly #markup: string | undefined;
  readonly #routes: Choice[];
  #route: string;

  constructor(run: SharedRun, base: LinkBase, embedding: Embedding, markup?: string) {
    this.#embedding = embedding;
    this.#markup = markup;
    this.#routes = markup === TEMPLATE_ROUTE.name ? [...WIKI_ROUTES, TEMPLATE_ROUTE] : WIKI_ROUTES;
    this.#route = this.#routes.find(({ name }) => name === markup)?.name ?? "upload";
    this.#run = run;
    this.#base = base;
    this.#gif = new ClipPanel(run, base, "gif", () => this.#question());
    this.#png = new ClipPanel(run, base, "png", () => this.#question());
  }

  link() {
    const { text, tick, fileStem, fragment } = this.#run;
    const link = this.#base.link(fragment);
    const isLong = link.length > CHAT_MESSAGE_LENGTH;
    const file = new File([text], `${fileStem}.scene`, { type: "application/octet-stream" });
    const asLink = () => [
      snippet(`Link to tick ${formatCount(tick)}`, link, { rows: 8, isPrimary: !isLong }),
      hint(
        `${formatCount(link.length)} characters. The whole scene is in it: nothing is uploaded.`,
      ),
      isLong &&
        warning(
          `A Discord message holds only ${formatCount(CHAT_MESSAGE_LENGTH)} characters, so send ` +
            "the file there. In a wiki or a mail, the link works.",
        ),
    ];
    return [
      ...(isTooLong(link) ? [warning(`${TOO_LONG} Send a file in its place.`)] : asLink()),
      readableLink(this.#run, this.#base.address),
      h("h3", {}, "As a file"),
      pageFileOffer(this.#run, this.#base),
      h(
        "div",
        { class: "row" },
        downloadButton(file, isLong),
        hint("Plain text, which the playground and the command both open."),
      ),
    ];
  }

  wiki() {
    const body = h("div");
    const showRoute = (route: string) => {
      this.#route = route;
      routes.show(route);
      fill(body, ...this.#wikiRoute());
    };
    const routes = segmentsControl("Your wiki", this.#routes, showRoute);
    routes.element.classList.add("routes");
    showRoute(this.#route);
    return [routes.element, body, !this.#base.isUnsettled && this.#titledLink(markup.wikiLink)];
  }

  markdown() {
    const script = markup.scriptTag(this.#base.address);
    return [
      lead("A live example for MkDocs, mdBook and any site whose pages load Tickscope's script."),
      this.#embedding.show("Markdown", markup.markdownFence, { takesHeight: false }),
      this.#question() ??
        this.#embedding.sized(() => [
          h(
            "div",
            { class: "snippets" },
            snippet("The script, once for each page", script),
            this.#titledLink(markup.markdownLink),
          ),
        ]),
    ];
  }

  html() {
    const { address } = this.#base;
    const use = lead(
      "A live example for a page of your own. One script serves all the examples on it.",
    );
    // A page that the scene has come from has its script already.
    const isBack = this.#markup === "html";
    const question = this.#question();
    if (question && !isBack) return [use, question];
    const script = isBack ? "" : `${markup.scriptTag(address)}\n`;
    const element = this.#embedding.show(
      "HTML",
      (scene, placing) => script + markup.customElement(scene, placing),
    );
    if (question) return [use, element];
    const iframe = this.#embedding.sized((size) => [
      this.#linking("An iframe, where no script may run", (fragment) =>
        markup.iframe(address, fragment, this.#run.title, size),
      ),
    ]);
    return [
      use,
      ...(this.#markup === "iframe" ? [iframe, element] : [element, iframe]),
      this.#titledLink(markup.htmlLink),
      h("h3", {}, "As a page of its own"),
      pageFileOffer(this.#run, this.#base),
    ];
  }

  gif() {
    return [this.#gif.show("anywhere")];
  }

  png() {
    return [this.#png.show("anywhere")];
  }

  /** Ends the clips and the preview. They are made anew when they are next shown. */
  forget() {
    this.#embedding.end();
    this.#gif.forget();
    this.#png.forget();
  }

  /** What is shown in place of markup that holds the address, until there is one. */
  #question() {
    if (this.#base.isUnsettled)
      return addressQuestion(this.#base, pageFileOffer(this.#run, this.#base));
  }

  #wikiRoute() {
    switch (this.#route) {
      case "gadget":
        return [
          lead(
            "Paste this into the page. It plays there once an interface admin has installed the " +
              "Tickscope gadget, and shows as plain text until then.",
          ),
          this.#embedding.show("Wikitext", markup.gadgetBlock),
        ];
      case "extension":
        return [
          lead(
            "Paste this into the page. It plays there if the wiki's Special:Version lists the " +
              "Tickscope extension, which a server admin installs.",
          ),
          this.#embedding.show("Wikitext", markup.extensionTag),
        ];
      case "template":
        return [
          lead("Paste this into the page, in place of the template that the example came from."),
          this.#embedding.show("Wikitext", markup.templateCall, { takesHeight: false }),
        ];
      default:
        return [
          lead(
            "Download the GIF, upload it to the wiki, and paste the wikitext into the page. A " +
              "click on the picture then opens the live example. It needs no special rights.",
          ),
          this.#gif.show("wiki"),
        ];
    }
  }

  #titledLink(write: (title: string, url: string) => string) {
    return this.#linking("A link, behind the scene's title", (fragment) =>
      write(this.#run.title, this.#base.link(fragment)),
    );
  }

  /** Markup that holds a link, unless that would not open. */
  #linking(label: string, write: (fragment: string) => string) {
    const { fragment } = this.#run;
    return isTooLong(this.#base.link(fragment))
      ? warning(TOO_LONG)
      : snippet(label, write(fragment));
  }
}

function lead(text: string) {
  return h("p", { class: "lead" }, text);
}
