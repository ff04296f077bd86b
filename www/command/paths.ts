// Paths as the wasm holds them: text, in which only a slash parts folders.

import { isUtf8 } from "node:buffer";
import type { PlatformPath } from "node:path";

/** In a name that is not UTF-8, each high byte stands as this private character plus the byte. */
const ESCAPE = 0x10ff00;
const ESCAPED = /([\u{10ff80}-\u{10ffff}])/u;
const FIRST_HIGH_BYTE = 0x80;

export function fromBytes(name: Buffer) {
  if (isUtf8(name)) return name.toString();
  const codes = [...name].map((byte) => (byte < FIRST_HIGH_BYTE ? byte : ESCAPE + byte));
  return String.fromCodePoint(...codes);
}

export function toBytes(text: string) {
  const bytesOf = (part: string, place: number) =>
    place % 2 ? Buffer.of((part.codePointAt(0) ?? 0) - ESCAPE) : Buffer.from(part);
  return Buffer.concat(text.split(ESCAPED).map(bytesOf));
}

/** Windows takes either slash. A share's `\\server\share` stays one name, which `..` cannot enter. */
export function withSlashes(path: string, platform: PlatformPath) {
  if (platform.sep === "/") return path;
  const root = platform.parse(path).root.replace(/[\\/]$/, "");
  return root.replaceAll("/", "\\") + path.slice(root.length).replaceAll("\\", "/");
}
