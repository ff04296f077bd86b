// The address bar: it opens links and gallery scenes, and keeps the work across a reload.

import { formatCount } from "../core/dom.ts";
import { guard, Session } from "../core/wasm.ts";
import type { Playground } from "./playground.ts";
import { openFirstScene } from "./starters.ts";
import { throttle } from "./throttle.ts";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const SAVE_REST_MS = 400;

export async function followAddress(playground: Playground) {
  const { playback } = playground;
  /** Work that had not reached its address when the reader went on to another. */
  const leftBehind = new Map<string, string>();
  let isUnsaved = false;
  let openings = 0;

  const fragment = () => playback.tryRead((session) => session.link());

  function save() {
    // Halfway to a tick is no place to come back to.
    if (!isUnsaved || openings > 0 || playback.seeking) return;
    const link = fragment();
    if (link === undefined) return;
    isUnsaved = false;
    try {
      history.replaceState(null, "", `${location.pathname}#${link}`);
    } catch {
      // A sandboxed frame, or an address too long for this browser. Copy link still works.
    }
  }
  const saveSoon = throttle(() => void Promise.resolve().then(save), SAVE_REST_MS);

  function noteChange() {
    if (openings > 0) return;
    isUnsaved = true;
    saveSoon();
  }

  async function openAddress() {
    const address = new URL(leftBehind.get(location.href) ?? location.href, location.href);
    leftBehind.delete(location.href);
    isUnsaved = false;
    openings += 1;
    try {
      await openUrl(playground, address);
    } finally {
      openings -= 1;
    }
  }

  playback.on("edit", noteChange);
  playback.on("rest", noteChange);
  window.addEventListener("beforeunload", save);
  document.addEventListener("visibilitychange", save);
  window.addEventListener("hashchange", ({ oldURL }) => {
    if (isUnsaved) leftBehind.set(oldURL, `${location.pathname}#${fragment() ?? ""}`);
    void openAddress();
  });
  await openAddress();
}

async function openUrl(playground: Playground, { hash, searchParams }: URL) {
  const name = searchParams.get("scene");
  if (hash.length > 1) await openLink(playground, hash);
  else if (name !== null) await openGalleryScene(playground, name, searchParams.get("seed"));
  else await openFirstScene(playground);
}

/** Opens a whole URL or its fragment, and says so if the run no longer comes out the same. */
export async function openLink(playground: Playground, address: string) {
  let link: ReturnType<typeof Session.unpack>;
  try {
    link = guard(() => Session.unpack(address));
  } catch (error) {
    return playground.notifyOfError(error);
  }
  if (!(await playground.open(link.text, { tick: link.tick, play: false }))) return;
  if (playground.playback.tryRead((session) => session.observe().hash) === link.hash) return;
  playground.notify(
    `The outcome has changed since this link was made: tick ${formatCount(link.tick)} is not ` +
      "what its author saw. A rule has probably been corrected since then.",
    { kind: "warning" },
  );
}

async function openGalleryScene(playground: Playground, name: string, seed: string | null) {
  const { GALLERY } = await import("../page/scenes.ts");
  const wanted = name.trim().toLowerCase().replaceAll("_", "-");
  const scene = GALLERY.find((candidate) => candidate.name === wanted);
  if (!scene) {
    return playground.notify(`The gallery has no scene named "${name}".`, { kind: "error" });
  }
  await playground.open(scene.text);
  if (seed !== null) playground.edit((session) => session.reseed(seed), { continues: true });
}
