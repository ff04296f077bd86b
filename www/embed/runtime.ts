// What all the embeds of a page share: the wasm, and the playground's address.

import type { InitInput } from "../core/types.ts";
import { loadWasm } from "../core/wasm.ts";

/** The way from the script to the playground. The build fills it in. */
declare const PLAYGROUND: string;

const NO_PLAYGROUND = "none";
const PAGE_PROTOCOLS = ["https:", "http:", "file:"];

export interface Sources {
  /** The script's own address. */
  script: string;
  wasm: () => Promise<InitInput>;
}

export class Runtime {
  readonly #sources: Sources;
  #loading: Promise<void> | undefined;

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  /** Nothing is downloaded until a scene needs it. After a failure, the next scene tries again. */
  load(): Promise<void> {
    this.#loading ??= this.#sources
      .wasm()
      .then(loadWasm)
      .catch((error) => {
        this.#loading = undefined;
        throw error;
      });
    return this.#loading;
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
