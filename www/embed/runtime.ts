// What all the embeds of a page share: the wasm, and the playground's address.

import { gameOf } from "../core/wasm.ts";

/** The way from the script to the playground. The build fills it in. */
declare const PLAYGROUND: string;

const NO_PLAYGROUND = "none";
const PAGE_PROTOCOLS = ["https:", "http:", "file:"];

/** Lines that only the whole build reads, unless the scene is the sandbox's. */
const WRITTEN_RULES = /^\s*(element|change|group|shape|sprite|speed|counter)\s/im;

/** More of them would weigh more than the whole build. */
const MOST_SMALL_BUILDS = 2;

/** A small build does not compress its links, which grow with the scene. */
const LONGEST_SMALL_SCENE = 16_000;

type Load = () => Promise<void>;

export interface Sources {
  /** The script's own address. */
  script: string;
  /** Loads the build that runs any scene, and reads links. */
  whole: Load;
  /** Each loads a small build, by the name of its game. */
  games: Map<string, Load>;
}

export class Runtime {
  readonly #sources: Sources;
  readonly #wanted = new Set<Load>();
  readonly #loading = new Map<Load, Promise<void>>();

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  /**
   * Loads what can run this scene, or with no text any scene. Nothing is downloaded until a scene
   * needs it. After a failure, the next scene tries again.
   */
  async load(text = ""): Promise<void> {
    const { whole, games } = this.#sources;
    const game = gameOf(text);
    const isPlain = game === "sandbox" || !WRITTEN_RULES.test(text);
    const small = isPlain && text.length <= LONGEST_SMALL_SCENE ? games.get(game) : undefined;
    let load = small ?? whole;
    if (small && !this.#loading.has(small)) {
      this.#wanted.add(small);
      // The page's other scenes ask first, since the whole build may then serve them all.
      await new Promise((resolve) => setTimeout(resolve));
      if (this.#loading.has(whole) || this.#wanted.size > MOST_SMALL_BUILDS) load = whole;
    }
    const forget = (error: unknown) => {
      this.#loading.delete(load);
      throw error;
    };
    if (!this.#loading.has(load)) this.#loading.set(load, load().catch(forget));
    return this.#loading.get(load);
  }

  /** The element's own setting, or else the page's, or else the one beside the script. */
  playground(own: string | null): URL | undefined {
    const ofPage = document.querySelector<HTMLMetaElement>("meta[name=tickscope-base]")?.content;
    const setting = own?.trim() || ofPage?.trim();
    if (setting === NO_PLAYGROUND) return;
    const [path, base] = setting ? [setting, document.baseURI] : [PLAYGROUND, this.#sources.script];
    const address = URL.canParse(path, base) ? new URL(path, base) : undefined;
    return address && PAGE_PROTOCOLS.includes(address.protocol) ? address : undefined;
  }
}

/** Until then, an element's text may be missing or cut short. */
export function whenParsed(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState !== "loading") resolve(undefined);
    else document.addEventListener("readystatechange", resolve, { once: true });
  });
}
