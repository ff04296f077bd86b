// What crosses to a worker and back. Its sessions and their tasks are known by number.

/** The events of a playback that its mirror repeats, in this order. */
export const REPORTED = [
  "undoable",
  "open",
  "edit",
  "tick",
  "sounds",
  "frame",
  "status",
  "rest",
] as const;

/** A method of a session or a task. An argument that is one of those is a `Handle`. */
export type Call = [on: number, method: string, details: unknown[]];

export interface Handle {
  handle: number;
}

/** An error, which would lose its place on the way. */
export interface Mistake {
  message: string;
  line?: number;
  column?: number;
  cause?: unknown;
  isTrap?: boolean;
}

export interface Answer {
  value?: unknown;
  /** Fields of the value: see packing.ts. */
  packed?: Map<string, ArrayBuffer>;
  /** The call has made a task. */
  task?: number;
  mistake?: Mistake;
}

export function keyOf(call: Call) {
  return JSON.stringify(call);
}

export function invoke(target: object, method: string, details: unknown[]): unknown {
  return Reflect.apply(Reflect.get(target, method), target, details);
}
