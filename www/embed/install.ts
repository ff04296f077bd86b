import { defineElement, TAG } from "./element.ts";
import { Runtime, type Sources } from "./runtime.ts";
import { upgradeBlocks } from "./upgrade.ts";

/** A second copy of the script leaves the page to the first. */
export function install(sources: Sources) {
  if (customElements.get(TAG)) return;
  const runtime = new Runtime(sources);
  defineElement(runtime);
  void upgradeBlocks(runtime);
}
