/** Typed events. `Events` maps each name to its listeners' arguments. */
export class Emitter<Events extends Record<keyof Events, unknown[]>> {
  readonly #listeners: { [Name in keyof Events]?: Set<(...details: Events[Name]) => void> } = {};

  /** Returns the function that removes the listener. */
  on<Name extends keyof Events>(name: Name, listener: (...details: Events[Name]) => void) {
    const listeners = this.#listeners[name] ?? new Set();
    this.#listeners[name] = listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  protected emit<Name extends keyof Events>(name: Name, ...details: Events[Name]) {
    for (const listener of [...(this.#listeners[name] ?? [])]) listener(...details);
  }
}
