// The address that links point to. A reader's choice outlasts the visit.

import { Emitter } from "../core/emitter.ts";
import { recall, remember } from "../page/storage.ts";
import type { Playground } from "../playground/playground.ts";

const STORAGE_NAME = "link-base";

/** Hosts that mean something only on this computer, or within its network. */
const PRIVATE_HOSTS = [
  /^(0|10|127)(\.\d+){3}$/,
  /^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
  /^\[(::1?|(f[cd]..|fe[89ab].):.*)\]$/,
  /^[^.:]*$/,
  /\.(localhost|local|lan|internal|home\.arpa)$/,
];

/** In characters. Chrome opens no longer address. */
const LONGEST_LINK = 2 * 1024 * 1024;

export const TOO_LONG = "This scene's link would be over 2 MiB, which Chrome does not open.";

export function isTooLong(link: string) {
  return link.length > LONGEST_LINK;
}

export class LinkBase extends Emitter<{ change: [] }> {
  /** What the site's host has set, or else the page's own address. */
  readonly standard: string;
  /** What the person has named in its place. */
  chosen: string | undefined;
  readonly #playground: Playground;

  constructor(playground: Playground) {
    super();
    this.#playground = playground;
    this.standard = playground.linkBase;
    this.chosen = readAddress(recall(STORAGE_NAME) ?? "");
    playground.linkBase = this.chosen ?? this.standard;
  }

  get address() {
    return this.#playground.linkBase;
  }

  /** Whether links to it would not open for people elsewhere. */
  get isPrivate() {
    return isPrivate(new URL(this.address));
  }

  /** Then no markup may hold it: it is private, and nobody has said that this is meant. */
  get isUnsettled() {
    const ofHost = document.querySelector<HTMLMetaElement>("meta[name=tickscope-base]")?.content;
    return this.isPrivate && !this.chosen && !ofHost?.trim();
  }

  link(fragment: string) {
    return `${this.address}#${fragment}`;
  }

  /** Empty text goes back to the standard. Text that is no web address changes nothing. */
  choose(text: string): boolean {
    const address = text.trim() ? readAddress(text) : undefined;
    if (text.trim() && !address) return false;
    this.chosen = address;
    this.#playground.linkBase = address ?? this.standard;
    remember(STORAGE_NAME, address);
    this.emit("change");
    return true;
  }
}

function isPrivate({ hostname }: URL) {
  return PRIVATE_HOSTS.some((pattern) => pattern.test(hostname));
}

/** Takes an address as people type it, or any link to a playground. */
function readAddress(text: string): string | undefined {
  const typed = text.trim();
  const hasProtocol = typed.includes("://");
  const whole = hasProtocol ? typed : `http://${typed}`;
  if (/^[^/]*\s/.test(typed) || !URL.canParse(whole)) return;
  const address = new URL(whole);
  if (!hasProtocol && !isPrivate(address)) address.protocol = "https:";
  const { protocol, origin, pathname } = address;
  if (protocol !== "http:" && protocol !== "https:") return;
  return origin + pathname + (/(\/|\.(x?html?|php))$/i.test(pathname) ? "" : "/");
}
