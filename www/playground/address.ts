// The address bar: it opens links and gallery scenes, and keeps the work across a reload.

import { formatCount } from "../core/dom.ts";
import { guard, Session } from "../core/wasm.ts";
import { recall, remember } from "../page/storage.ts";
import type { Playground } from "./playground.ts";
import { leaveForReload, takeAfterReload } from "./reload.ts";
import { openFirstScene } from "./starters.ts";
import { throttle } from "./throttle.ts";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const SAVE_REST_MS = 400;
/** In characters and cells. Packing more takes long enough to be felt, so it waits for a lull. */
const LARGE_SCENE = 200_000;
const IDLE_MS = 2000;

export async function followAddress(playground: Playground) {
  const { playback } = playground;
  /** Names the entry in the browser's history that the work belongs to. */
  let entry = "";
  let isUnsaved = false;
  let openings = 0;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function unsavedAddress() {
    return isUnsaved && playback.tryRead(() => playground.link(location.pathname));
  }

  function save() {
    // Halfway to a tick is no place to come back to.
    const address = !playback.seeking && unsavedAddress();
    if (!address || !replaceEntry(entry, address)) return;
    isUnsaved = false;
    remember(entry, undefined, "sessionStorage");
  }
  const saveSoon = throttle(save, SAVE_REST_MS);
  const saveIfIdle = () => playback.isPlaying || save();

  /** Once the reader is leaving, it is too late to change the address that they will return to. */
  function stash() {
    const address = unsavedAddress();
    if (address) remember(entry, address, "sessionStorage");
    return address;
  }

  function noteChange() {
    if (openings > 0) return;
    isUnsaved = true;
    clearTimeout(idleTimer);
    const { width, height } = playback.state.size;
    if (playback.text.length + width * height < LARGE_SCENE) saveSoon();
    else if (!playback.isPlaying) idleTimer = setTimeout(saveIfIdle, IDLE_MS);
  }

  async function openAddress(handedOver?: string) {
    entry = history.state?.entry ?? `work-${Math.random()}`;
    const stashed = handedOver ?? recall(entry, "sessionStorage");
    const address = new URL(stashed ?? location.href, location.href);
    replaceEntry(entry, address.href);
    isUnsaved = false;
    openings += 1;
    try {
      await openUrl(playground, address);
    } finally {
      openings -= 1;
    }
  }

  playground.on("address", noteChange);
  playback.on("edit", noteChange);
  playback.on("rest", noteChange);
  window.addEventListener("pagehide", () => leaveForReload(stash() || location.href));
  document.addEventListener("visibilitychange", stash);
  // This comes with every change of fragment, and sooner than `hashchange`.
  window.addEventListener("popstate", () => {
    stash();
    void openAddress();
  });
  await openAddress(takeAfterReload());
}

/** It fails in some sandboxed frames, and for an address too long for the browser. */
function replaceEntry(entry: string, address: string) {
  try {
    history.replaceState({ entry }, "", address);
    return true;
  } catch {
    return false;
  }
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
