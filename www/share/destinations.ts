// The dialog's pages, one for each place that a scene can go.

import { type Child, fill, formatCount, h } from "../core/dom.ts";
import { type Choice, segmentsControl, switchControl } from "../player/fields.ts";
import { addressQuestion } from "./address.ts";
import { ClipPanel } from "./clip-panel.ts";
import type { LinkBase } from "./link-base.ts";
import * as markup from "./markup.ts";
import { pageFileOffer } from "./page-file.ts";
import { readableLink } from "./readable-link.ts";
import type { SharedRun } from "./shared-run.ts";
import { downloadButton, hint, snippet, warning } from "./snippet.ts";

/** Discord's, which is the tightest in common use. */
const CHAT_MESSAGE_LENGTH = 2000;
const SCENE_ROWS = 13;

export const DESTINATIONS = [
  { name: "link", label: "Link" },
  { name: "wiki", label: "Wiki" },
  { name: "markdown", label: "Markdown" },
  { name: "html", label: "HTML" },
  { name: "gif", label: "GIF" },
  { name: "png", label: "PNG" },
] as const satisfies Choice[];

export type Destination = (typeof DESTINATIONS)[number]["name"];

type Writer = (scene: string, height?: number) => string;

const WIKI_ROUTES: Choice[] = [
  { name: "upload", label: "Any wiki" },
  { name: "gadget", label: "With the gadget" },
  { name: "extension", label: "With the extension" },
];

export class Pages implements Record<Destination, () => Child[]> {
  readonly #run: SharedRun;
  readonly #base: LinkBase;
  readonly #gif: ClipPanel;
  readonly #png: ClipPanel;
  #route = "upload";
  readonly #options = { isPacked: false, reservesHeight: true };

  constructor(run: SharedRun, base: LinkBase) {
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
    return [
      snippet(`Link to tick ${formatCount(tick)}`, link, { rows: 8, isPrimary: !isLong }),
      hint(
        `${formatCount(link.length)} characters. The whole scene is in it: nothing is uploaded.`,
      ),
      isLong &&
        warning(
          `A Discord message holds only ${formatCount(CHAT_MESSAGE_LENGTH)} characters, so send ` +
            "the file there. In a wiki or a mail, the link works.",
        ),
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
    const routes = segmentsControl("Your wiki", WIKI_ROUTES, showRoute);
    routes.element.classList.add("routes");
    showRoute(this.#route);
    return [routes.element, body];
  }

  markdown() {
    const { title, fragment } = this.#run;
    const link = markup.markdownLink(title, this.#base.link(fragment));
    return [
      lead("A live example for MkDocs, mdBook and any site whose pages load Tickscope's script."),
      this.#embedding("Markdown", markup.markdownFence, { takesHeight: false }),
      this.#question() ??
        h(
          "div",
          { class: "snippets" },
          snippet("The script, once for each page", markup.scriptTag(this.#base.address)),
          snippet("A link, where no script may run", link),
        ),
    ];
  }

  html() {
    const { fragment, title } = this.#run;
    const { address } = this.#base;
    const use = lead(
      "A live example for a page of your own. One script serves all the examples on it.",
    );
    const question = this.#question();
    if (question) return [use, question];
    return [
      use,
      this.#embedding(
        "HTML",
        (scene, height) => `${markup.scriptTag(address)}\n${markup.customElement(scene, height)}`,
      ),
      snippet(
        "An iframe, where no script may run",
        markup.iframe(address, fragment, title, this.#run.embedSize),
      ),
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

  forgetClips() {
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
          this.#embedding("Wikitext", markup.gadgetBlock),
        ];
      case "extension":
        return [
          lead(
            "Paste this into the page. It plays there if the wiki's Special:Version lists the " +
              "Tickscope extension, which a server admin installs.",
          ),
          this.#embedding("Wikitext", markup.extensionTag),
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

  /** Markup around the scene's text, or around a link's fragment. */
  #embedding(label: string, write: Writer, { takesHeight = true } = {}) {
    const { text, fragment, tick } = this.#run;
    const options = this.#options;
    const box = h("div");
    const show = () => {
      const scene = options.isPacked ? fragment : text.trimEnd();
      const reserves = takesHeight && options.reservesHeight;
      const written = write(scene, reserves ? this.#run.embedSize.height : undefined);
      fill(box, snippet(label, written, { rows: SCENE_ROWS, isPrimary: true }));
    };
    const offer = (option: keyof typeof options, words: string) => {
      const control = switchControl(words, (value) => {
        options[option] = value === "on";
        show();
      });
      control.show(options[option] ? "on" : "off");
      control.element.classList.add("option");
      return control.element;
    };
    show();
    const start = tick > 0 ? `starts at tick ${formatCount(tick)} and ` : "";
    return h(
      "div",
      {},
      box,
      offer("isPacked", `Pack the scene into one word, which ${start}is safe in templates`),
      takesHeight &&
        offer("reservesHeight", "Reserve its height, so that the page does not jump as it loads"),
    );
  }
}

function lead(text: string) {
  return h("p", { class: "lead" }, text);
}
