import { guard, onRestart, Session, Trap } from "./wasm.ts";

/** A session that outlives its wasm instance: it keeps its scene's text on this side. */
export class Run {
  #session: Session | undefined;
  #text: string;
  #trap: Trap | undefined;
  readonly #stopListening: () => void;

  /**
   * Throws if the scene is wrong. After a trap the run is back at tick 0, and `onRebuilt` is told
   * whether the trap was this run's own.
   */
  constructor(text: string, onRebuilt: (ownTrap?: Trap) => void) {
    const session = guard(() => new Session(text));
    this.#session = session;
    this.#text = guard(() => session.text());
    this.#stopListening = onRestart(() => {
      this.#session = undefined;
      queueMicrotask(() => {
        const trap = this.#trap;
        this.#trap = undefined;
        onRebuilt(trap);
      });
    });
  }

  /** The scene as it was last saved. */
  get text() {
    return this.#text;
  }

  /** The session must not be kept. After a trap this throws until `onRebuilt` has been told. */
  use<T>(call: (session: Session) => T): T {
    if (this.#trap) throw this.#trap;
    try {
      return guard(() => {
        this.#session ??= new Session(this.#text);
        return call(this.#session);
      });
    } catch (error) {
      if (error instanceof Trap) this.#trap = error;
      throw error;
    }
  }

  /** Call this after whatever may have altered the scene. It tells whether anything did. */
  save(): boolean {
    const before = this.#text;
    this.#text = this.use((session) => session.text());
    return this.#text !== before;
  }

  dispose() {
    this.#stopListening();
    this.#session?.free();
    this.#session = undefined;
  }
}
