// The address bar: it opens links and gallery scenes, and is always a link to what is open. Each
// entry in the browser's history names its work, so a reload and Back find all of that again.

import { formatCount } from "../core/dom.ts";
import { guard, Session } from "../core/wasm.ts";
import { unpack } from "./away.ts";
import type { OpenOptions, Playground } from "./playground.ts";
import { FIRST_SCENE } from "./starters.ts";
import { throttle } from "./throttle.ts";
import { leaveForReload, takeAfterReload } from "./work/reload.ts";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const SAVE_REST_MS = 400;
/** In characters and cells. Packing more takes long enough to be felt, so it waits for a lull. */
const LARGE_SCENE = 200_000;
const IDLE_MS = 2000;
/** Writing a longer one holds up the page. A reload then finds the work by its entry alone. */
const LONGEST_ADDRESS = 200_000;

/** What an address names is in the browser's history already, and is no work until it is changed. */
const VISIT: OpenOptions = { isVisit: true };

export async function followAddress(playground: Playground) {
  const { playback, desk } = playground;
  let isStale = false;
  let openings = 0;
  /** The last address that was saved for what is open. */
  let written: string | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function save() {
    // Halfway to a tick is no place to come back to.
    if (!isStale || openings > 0 || playback.seeking) return;
    const { id } = desk;
    const read = (session: Session) => playground.linkIn(session, location.pathname);
    const write = (address: string | undefined) => {
      if (!address || id !== desk.id || openings > 0) return;
      const isTooLong = address.length > LONGEST_ADDRESS;
      if (isTooLong) desk.keep();
      written = isTooLong ? location.pathname : address;
      isStale = !writeEntry("replaceState", id, written);
    };
    // A page that is being left cannot wait.
    if (playback.isAway) void playback.ask(read).then(write);
    else write(playback.tryRead(read));
  }
  const saveSoon = throttle(save, SAVE_REST_MS);
  const saveIfIdle = () => playback.isPlaying || save();

  function noteChange() {
    if (openings > 0) return;
    isStale = true;
    clearTimeout(idleTimer);
    if (!isLarge()) queueMicrotask(saveSoon);
    else if (!playback.isPlaying) idleTimer = setTimeout(saveIfIdle, IDLE_MS);
  }

  function isLarge() {
    const { width, height } = playback.state.size;
    return playback.text.length + width * height >= LARGE_SCENE;
  }

  async function openAddress(id: string | undefined) {
    isStale = false;
    written = undefined;
    openings += 1;
    let isResumed = false;
    try {
      isResumed = id !== undefined && (await desk.resume(id));
      if (!isResumed) isResumed = await openUrl(playground, new URL(location.href));
      if (desk.id === undefined) await playground.open(FIRST_SCENE, VISIT);
    } finally {
      openings -= 1;
    }
    if (isResumed) noteChange();
  }

  playground.on("address", noteChange);
  playground.on("depart", () => {
    isStale = false;
    written = undefined;
    writeEntry("pushState", undefined, location.pathname);
  });
  playback.on("edit", noteChange);
  playback.on("rest", noteChange);
  playback.on("move", noteChange);
  desk.on("leave", save);
  desk.on("switch", () => {
    writeEntry("replaceState", desk.id);
    noteChange();
  });
  window.addEventListener("pagehide", () => {
    if (!isLarge()) save();
    leaveForReload({ work: desk.id, address: written });
  });
  // This comes with every change of fragment, and sooner than `hashchange`.
  window.addEventListener("popstate", () => void openAddress(history.state?.work));
  const left = takeAfterReload();
  const work = left.work ?? history.state?.work;
  if (left.address) writeEntry("replaceState", work, left.address);
  await openAddress(work);
}

/** It fails in some sandboxed frames, and for an address too long for the browser. */
function writeEntry(how: "pushState" | "replaceState", work: string | undefined, address?: string) {
  try {
    history[how]({ work }, "", address);
    return true;
  } catch {
    return false;
  }
}

/** Tells whether it led to work that was under way. */
async function openUrl(playground: Playground, { hash, search, searchParams }: URL) {
  const { desk } = playground;
  const name = searchParams.get("scene");
  if (hash.length > 1) return openLink(playground, hash, VISIT);
  if (name !== null) return openGalleryScene(playground, name, search);
  const latest = playground.isEditing ? await desk.latest() : undefined;
  if (latest && (await desk.resume(latest.id))) return true;
  await playground.open(FIRST_SCENE, { ...VISIT, play: true });
  return false;
}

/** Opens a whole URL or its fragment, and says so if the run no longer comes out the same. */
export async function openLink(playground: Playground, address: string, options?: OpenOptions) {
  const { desk, playback } = playground;
  let link: ReturnType<typeof Session.unpack>;
  try {
    link = await unpack(address);
  } catch (error) {
    playground.notifyOfError(error);
    return false;
  }
  // A closed tab's address leads back to its drafts and its undo history.
  const latest = desk.id === undefined ? await desk.latest() : undefined;
  if (latest?.contents.text === link.text && (await desk.resume(latest.id))) {
    void playback.seek(link.tick);
    return true;
  }
  const isThere = await playground.open(link.text, { ...options, tick: link.tick, play: false });
  if (isThere && (await playback.ask((session) => session.observe().hash)) !== link.hash) {
    playground.notify(
      `The outcome has changed since this link was made: tick ${formatCount(link.tick)} is not ` +
        "what its author saw. A rule has probably been corrected since then.",
      { kind: "warning" },
    );
  }
  return false;
}

async function openGalleryScene(playground: Playground, name: string, query: string) {
  const { GALLERY } = await import("../page/scenes.ts");
  // Mail wraps a link, and prose puts punctuation after it.
  const wanted = name
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/[\s>]|\W+$/g, "");
  const scene = GALLERY.find((candidate) => candidate.name === wanted);
  if (!scene) {
    playground.notify(`The gallery has no scene named "${name}".`, { kind: "error" });
    return false;
  }
  try {
    const { text, tick, notice } = guard(() => Session.follow(query, scene.text));
    await playground.open(text, { ...VISIT, tick: tick ?? 0, play: tick ? false : undefined });
    if (notice) playground.notify(`The scene has opened, but ${notice}.`, { kind: "warning" });
  } catch (error) {
    await playground.open(scene.text, VISIT);
    playground.notifyOfError(error, "This is the gallery's scene unchanged. It cannot take ");
  }
  return false;
}
