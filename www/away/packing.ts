// A long table crosses to the page as bytes, which costs it nothing until someone reads the table.
// A robot can fill a run's counters and strings with hundreds of megabytes.

import type { Answer } from "./calls.ts";

/** In characters of JSON. */
const LONGEST_UNPACKED = 100_000;

export function pack(answer: Answer): Answer {
  const { value } = answer;
  if (!(value instanceof Object) || Array.isArray(value)) return answer;
  const packed = new Map<string, ArrayBuffer>();
  for (const [name, field] of Object.entries(value)) {
    const json = JSON.stringify(field) ?? "";
    if (json.length <= LONGEST_UNPACKED) continue;
    packed.set(name, new TextEncoder().encode(json).buffer);
    Reflect.set(value, name, undefined);
  }
  return { value, packed };
}

export function unpack({ packed, ...answer }: Answer): Answer {
  for (const [name, bytes] of packed ?? []) {
    let field: unknown;
    const get = () => (field ??= JSON.parse(new TextDecoder().decode(bytes)));
    Object.defineProperty(answer.value, name, { get });
  }
  return answer;
}
