// <tick-scope>: its attributes, its life on a page, and what a script can ask of it.

import { messageOf } from "../core/instances.ts";
import type { Observation } from "../core/types.ts";
import type { Verdicts } from "./away.ts";
import type { Card } from "./card.ts";
import { type Request, showFailure } from "./example.ts";
import { holdPlace } from "./frame.ts";
import { whenParsed } from "./runtime.ts";
import { isSame, SHAPES, type Source, sourceOf } from "./source.ts";

export const TAG = "tick-scope";

/** Up to so many embeds of a page start at once. If there are more, each waits until it is near. */
const MOST_EAGER = 50;

export interface TickScopeElement extends HTMLElement {
  /** Resolves once the first frame, or an error, is shown. */
  readonly ready: Promise<void>;
  /** What `tickscope run --json` prints for this tick. Null while there is no run. */
  observe(): Observation | null;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Resolves to whether it got there. */
  seek(tick: number): Promise<boolean>;
  /** As a reader's toggle, for any setting. */
  set(name: string, value: string | number | boolean): Promise<void>;
  /** What `tickscope check` finds. */
  verdict(): Promise<Verdicts>;
}

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: TickScopeElement;
  }
}

/** What a script offers its element. A newer script's may take over, so this seldom changes. */
export interface Release {
  show(request: Request): Promise<void>;
  judge(source: Source): Promise<Verdicts>;
  /** The release that the server has now, if that is another. */
  newer?(): Promise<Release | undefined>;
}

export function defineElement(release: Release) {
  const onPage = new Set<HTMLElement>();

  class TickScope extends HTMLElement implements TickScopeElement {
    static readonly observedAttributes = ["scene", "link", "src", "playground", ...SHAPES];

    #card: Card | undefined;
    /** The source that is shown or on its way. A newer one overtakes it. */
    #wanted: Source | undefined;
    #ending: AbortController | undefined;
    #ready = Promise.resolve();
    /** How many things `ready` is waiting for. */
    #pending = 0;
    #isAsked = false;
    #endWait: (() => void) | undefined;

    constructor() {
      super();
      const anyText = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => this.#refresh()).observe(this, anyText);
    }

    get ready() {
      this.#ask();
      return this.#ready;
    }

    observe() {
      this.#ask();
      return this.#card?.observe() ?? null;
    }

    play() {
      return this.#use(({ playback }) => playback.play());
    }

    pause() {
      return this.#use(({ playback }) => playback.pause());
    }

    seek(tick: number) {
      return this.#use(({ playback }) => {
        if (Number.isInteger(tick) && tick >= 0) return playback.seek(tick);
        throw new RangeError(`${tick} is no tick`);
      });
    }

    set(name: string, value: unknown) {
      return this.#use(({ experiment }) => experiment.choose(String(name), String(value)));
    }

    async verdict() {
      await whenParsed();
      return release.judge(sourceOf(this));
    }

    connectedCallback() {
      // A browser that translates the page would rewrite the scene's text.
      this.translate = false;
      onPage.add(this);
      this.#refresh();
    }

    attributeChangedCallback() {
      this.#card?.refreshLink();
      this.#refresh();
    }

    disconnectedCallback() {
      // A move within the page comes back before this, and keeps its run.
      queueMicrotask(() => {
        if (this.isConnected) return;
        onPage.delete(this);
        this.#wanted = undefined;
        this.#ending?.abort();
        this.shadowRoot?.replaceChildren();
      });
    }

    #ask() {
      this.#isAsked = true;
      this.#endWait?.();
    }

    /** It acts at once if it can. */
    async #use<T>(act: (card: Card) => T | Promise<T>): Promise<T> {
      if (this.#pending > 0) await this.ready;
      if (!this.#card) throw new Error("this example has no run");
      const result = await act(this.#card);
      await this.#ready;
      return result;
    }

    #refresh() {
      if (this.isConnected) this.#delay(this.#update());
    }

    #delay(work: Promise<void>) {
      this.#pending += 1;
      this.#ready = Promise.all([this.#ready, work]).then(() => {
        this.#pending -= 1;
      });
    }

    async #update() {
      await whenParsed();
      const source = sourceOf(this);
      if (!this.isConnected || isSame(source, this.#wanted)) return;
      this.#wanted = source;
      this.#ending?.abort();
      if (onPage.size > MOST_EAGER && !this.#isAsked) await this.#wait();
      if (source === this.#wanted) await this.#show(release, source);
    }

    /** Ends what was shown or on its way. */
    #begin() {
      this.#ending?.abort();
      this.#ending = new AbortController();
      return this.#ending.signal;
    }

    #wait() {
      const signal = this.#begin();
      holdPlace(this);
      return new Promise<void>((resolve) => {
        const nearing = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && end(), {
          rootMargin: "100%",
        });
        const end = () => {
          nearing.disconnect();
          resolve();
        };
        this.#endWait = end;
        signal.addEventListener("abort", end);
        nearing.observe(this);
      });
    }

    #show(by: Release, source: Source): Promise<void> {
      const signal = this.#begin();
      signal.addEventListener("abort", () => {
        this.#card = undefined;
      });
      const onFailure = async (error: unknown, text: string) => {
        const place = { host: this, signal: this.#begin() };
        const { line, column, cause } = Object(error);
        // The files that this script names may have made way for a later release's.
        const newer = cause === undefined && (await by.newer?.());
        if (place.signal.aborted) return;
        if (newer) return this.#show(newer, source);
        await showFailure(place, error, text);
        if (!place.signal.aborted) this.#tell("error", { message: messageOf(error), line, column });
      };
      const onCard = (card: Card) => this.#follow(card);
      const onDelay = (move: Promise<void>) => this.#delay(move);
      return by.show({ host: this, signal, source, newer: by.newer, onCard, onDelay, onFailure });
    }

    #follow(card: Card) {
      const { playback } = card;
      let [tick, isPlaying, trouble] = [playback.state.tick, false, ""];
      const tellOfChanges = () => {
        const { state, seeking } = playback;
        const message = playback.fault ?? card.stop ?? "";
        const isNewTick = !seeking && state.tick !== tick;
        const isNewTrouble = message && message !== trouble;
        const isToggled = playback.isPlaying !== isPlaying;
        [tick, isPlaying, trouble] = [seeking ? tick : state.tick, playback.isPlaying, message];
        if (isToggled && isPlaying) this.#tell("play", { tick });
        if (isNewTick) this.#tell("tick", { tick });
        if (isToggled && !isPlaying) this.#tell("pause", { tick });
        if (isNewTrouble) this.#tell("error", { message });
      };
      this.#card = card;
      playback.on("tick", tellOfChanges);
      playback.on("status", tellOfChanges);
      tellOfChanges();
    }

    #tell(type: string, detail: object) {
      this.dispatchEvent(new CustomEvent(type, { detail }));
    }
  }
  customElements.define(TAG, TickScope);
}
