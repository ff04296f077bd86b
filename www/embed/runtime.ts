// What all the embeds of a page share: the wasm, the page's thread, and the playground's address.

import { gameOf } from "../core/instances.ts";
import { hostsSetting } from "../core/words.ts";

const NO_PLAYGROUND = "none";
const PAGE_PROTOCOLS = ["https:", "http:", "file:"];

/** More of them would weigh more than the whole build. */
const MOST_SMALL_BUILDS = 2;

/** A small build does not compress its links, which grow with the scene. */
const LONGEST_SMALL_SCENE = 16_000;

type Load = () => Promise<void>;

export interface Sources {
  /** The playground that goes with the script: the way there, and the script's own address. */
  playground: [path: string, base: string];
  /** The build that runs any scene, and reads links. */
  wasm: () => Promise<Response | ArrayBuffer>;
  /** The address of worker.ts, or what starts it. */
  worker: string | (new () => Worker);
  /** Each loads a small build, by the name of its game. */
  games?: Map<string, { load: Load; lacks: RegExp }>;
}

export class Runtime {
  readonly sources: Sources;
  /** Whether a tick on the page's thread gets only a share of its budget. That needs workers. */
  isRationed = true;
  readonly #wanted = new Set<Load>();
  readonly #loading = new Map<Load, Promise<void>>();
  #lastTurn: Promise<unknown> | undefined;

  constructor(sources: Sources) {
    this.sources = sources;
  }

  /**
   * Loads what can run this scene, or with no text any scene. Nothing is downloaded until a scene
   * needs it. After a failure, the next scene tries again.
   */
  async load(text = ""): Promise<void> {
    const whole = this.#whole;
    const build = text.length <= LONGEST_SMALL_SCENE && this.sources.games?.get(gameOf(text));
    let load = build && !build.lacks.test(text) ? build.load : whole;
    if (load !== whole && !this.#loading.has(load)) {
      this.#wanted.add(load);
      // The page's other scenes ask first, since the whole build may then serve them all.
      await nextTask();
      if (this.#loading.has(whole) || this.#wanted.size > MOST_SMALL_BUILDS) load = whole;
    }
    const forget = (error: unknown) => {
      this.#loading.delete(load);
      throw error;
    };
    if (!this.#loading.has(load)) this.#loading.set(load, load().catch(forget));
    return this.#loading.get(load);
  }

  /** Resolves in a task of the caller's own, so that many embeds' work never adds up. */
  turn() {
    this.#lastTurn = Promise.resolve(this.#lastTurn).then(nextTask);
    return this.#lastTurn;
  }

  /** What is done in a worker. */
  away() {
    return import("./away.ts");
  }

  /** The element's own setting, or else the page's, or else the one beside the script. */
  playground(own?: string | null): URL | undefined {
    const setting = own?.trim() || hostsSetting("base");
    if (setting === NO_PLAYGROUND) return;
    const [path, base] = setting ? [setting, document.baseURI] : this.sources.playground;
    const address = URL.canParse(path, base) ? new URL(path, base) : undefined;
    return address && PAGE_PROTOCOLS.includes(address.protocol) ? address : undefined;
  }

  readonly #whole = async () => {
    const [wasm, { loadWasm }] = await Promise.all([
      this.sources.wasm(),
      import("../core/wasm.ts"),
    ]);
    await loadWasm(wasm);
  };
}

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

/** Until then, an element's text may be missing or cut short. */
export function whenParsed(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState !== "loading") resolve(undefined);
    else document.addEventListener("readystatechange", resolve, { once: true });
  });
}
