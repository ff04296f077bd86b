// The address that links point to. A reader's choice outlasts the visit.

import { recall, remember } from "../page/storage.ts";
import type { Playground } from "../playground/playground.ts";

const STORAGE_NAME = "link-base";
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export class LinkBase {
  /** What the site's host has set, or else the page's own address. */
  readonly standard: string;
  readonly #playground: Playground;

  constructor(playground: Playground) {
    this.#playground = playground;
    this.standard = playground.linkBase;
    playground.linkBase = readAddress(recall(STORAGE_NAME) ?? "") ?? this.standard;
  }

  get address() {
    return this.#playground.linkBase;
  }

  /** Whether links to it would open on this computer alone. */
  get isLocal() {
    return LOOPBACK.test(new URL(this.address).hostname);
  }

  /** Empty text goes back to the standard. Text that is no web address changes nothing. */
  choose(text: string): boolean {
    const address = text.trim() ? readAddress(text) : this.standard;
    if (!address) return false;
    this.#playground.linkBase = address;
    remember(STORAGE_NAME, address === this.standard ? "" : address);
    return true;
  }
}

/** Takes an address as people type it, or any link to a playground. */
function readAddress(text: string): string | undefined {
  const typed = text.trim();
  const whole = typed.includes("://") ? typed : `https://${typed}`;
  if (/^[^/]*\s/.test(typed) || !URL.canParse(whole)) return;
  const { protocol, origin, pathname } = new URL(whole);
  if (protocol !== "http:" && protocol !== "https:") return;
  const isBareFolder = /\/[^/.]+$/.test(pathname);
  return origin + pathname + (isBareFolder ? "/" : "");
}
