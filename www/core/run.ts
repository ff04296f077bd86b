import { guard, onRestart, sessionFor, Trap } from "./instances.ts";
import type { Session } from "./wasm.ts";

/** A session that outlives its wasm instance: it keeps its scene's text on this side. */
export class Run {
  #session: Session | undefined;
  #text: string;
  /** Set from a trap until the owner has been told of it. */
  #loss: { trap: Trap; isOwn: boolean } | undefined;
  readonly #stopListening: () => void;

  /**
   * Throws if the scene is wrong. After any trap the run is back at tick 0, and `onRebuilt` is
   * called, with the trap if it was this run's own.
   */
  constructor(text: string, onRebuilt: (ownTrap?: Trap) => void = () => {}) {
    const session = guard(() => new (sessionFor(text))(text));
    this.#session = session;
    this.#text = guard(() => session.text());
    this.#stopListening = onRestart((trap) => {
      this.#session = undefined;
      this.#loss ??= { trap, isOwn: false };
      queueMicrotask(() => {
        const loss = this.#loss;
        this.#loss = undefined;
        if (loss) onRebuilt(loss.isOwn ? loss.trap : undefined);
      });
    });
  }

  /** The scene as it was last saved. */
  get text() {
    return this.#text;
  }

  /** The session must not be kept. After a trap this throws until the owner has been told. */
  use<T>(call: (session: Session) => T): T {
    if (this.#loss) throw this.#loss.trap;
    try {
      return guard(() => {
        this.#session ??= new (sessionFor(this.#text))(this.#text);
        return call(this.#session);
      });
    } catch (error) {
      if (error instanceof Trap) this.#loss = { trap: error, isOwn: true };
      throw error;
    }
  }

  /** Call this after whatever may have altered the scene. It tells whether anything did. */
  save(): boolean {
    const before = this.#text;
    this.#text = this.use((session) => session.save());
    return this.#text !== before;
  }

  dispose() {
    this.#stopListening();
    this.#loss = undefined;
    this.#session?.free();
    this.#session = undefined;
  }
}
