import { messageOf } from "../core/instances.ts";
import { defineElement, type Release, TAG } from "./element.ts";
import { showExample } from "./example.ts";
import { readSource } from "./opening.ts";
import { Runtime, type Sources } from "./runtime.ts";
import { upgradeBlocks } from "./upgrade.ts";

/** A second copy of the script leaves the page to the first. */
export function install(sources: Sources, newer?: Release["newer"]): Release {
  const runtime = new Runtime(sources);
  const release: Release = {
    newer,
    show: (request) => showExample(runtime, request),
    async judge(source) {
      try {
        const start = await readSource(runtime, source);
        return await (await runtime.away()).verdicts(runtime, start);
      } catch (error) {
        return { error: messageOf(error), claims: [] };
      }
    },
  };
  if (!customElements.get(TAG)) {
    defineElement(release);
    void upgradeBlocks(runtime);
  }
  return release;
}
