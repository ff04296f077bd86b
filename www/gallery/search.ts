// What each scene can be found by.

import ARTICLES from "virtual:articles";
import { withoutLinks } from "../callouts/links.ts";
import type { Departure, Game } from "../core/types.ts";
import { guard, Session } from "../core/wasm.ts";
import type { GalleryScene } from "../page/scenes.ts";
import { gameNamed } from "../page/wasm.ts";

/** It has no rules but written ones. */
export const SANDBOX = "sandbox";
export const WRITTEN = { name: "written", label: "Written rules" };

/** What a word of the query costs where it is found. The cheapest scene comes first. */
const COSTS = { title: 0, elements: 2, captions: 3 };
/** What is taken off when the whole query names one of these. */
const GAINS = { subject: 20, title: 10, element: 4, elementOfItsGame: 3 };

export interface Entry extends GalleryScene {
  title: string;
  caption: string;
  /** Its game's name, or that of `WRITTEN`. */
  shelf: string;
  departures: Departure[];
  words: Record<keyof typeof COSTS, string[]>;
  /** As `phraseOf` writes them. Its subjects are those of the articles that open with it. */
  phrases: Record<keyof typeof GAINS, string[]>;
}

export function describe(scene: GalleryScene): Entry {
  const { title, notes, toggles, departures, present, game } = guard(() => {
    const session = new Session(scene.text);
    const present = Object.keys(session.observe().counts);
    const { notes } = session.notes(scene.text.length);
    const facts = { ...session.info(), notes, present, game: session.game() };
    session.free();
    return facts;
  });
  const isWritten = scene.game === SANDBOX || departures.some(({ kind }) => kind === "written");
  const captions = notes.map(({ text }) => withoutLinks(text));
  const elements = elementNames(game, [...present, ...mentioned(scene.text)]);
  const subjects = ARTICLES.filter(({ cover }) => cover === scene.name).map((it) => it.title);
  const kinds = [gameNamed(scene.game).label, isWritten ? WRITTEN.label : ""];
  return {
    ...scene,
    title,
    caption: captions[0] ?? "",
    shelf: isWritten ? WRITTEN.name : scene.game,
    departures,
    words: {
      title: [title, scene.name].flatMap(wordsAndPairs),
      elements: elements.flatMap(wordsAndPairs),
      captions: [...captions, ...toggles, ...kinds].flatMap(wordsAndPairs),
    },
    phrases: {
      subject: subjects.map(phraseOf),
      title: [title, scene.name].map(phraseOf),
      element: elements.map(phraseOf),
      elementOfItsGame: game.elements.map(({ label }) => phraseOf(label)),
    },
  };
}

/** Those in which each word of the query begins a word, the best first. */
export function search<T extends Entry>(entries: readonly T[], query: string): T[] {
  const [words, phrase] = [wordsOf(query).map(singular), phraseOf(query)];
  // An Open Door is on no board until a run opens one, so the scenes of Doors stand in.
  const isOnNoBoard = !entries.some(({ phrases }) => phrases.element.includes(phrase));
  const ranked = entries.map((entry) => {
    const names = (kind: string) => entry.phrases[kind as keyof typeof GAINS].includes(phrase);
    const wanted = isOnNoBoard && names("elementOfItsGame") ? words.slice(-1) : words;
    const apart = wanted.reduce((sum, word) => sum + costOf(entry, word), 0);
    const joined = costOf(entry, phrase) * words.length;
    const gain = Object.entries(GAINS).reduce((sum, [kind, it]) => sum + (names(kind) ? it : 0), 0);
    return { entry, cost: Math.min(apart, joined) - gain };
  });
  return ranked
    .filter(({ cost }) => cost < Infinity)
    .sort((one, other) => one.cost - other.cost)
    .map(({ entry }) => entry);
}

/** A word that only starts so, as Firewalker does for Fire, costs a little more. */
function costOf(entry: Entry, start: string) {
  const costs = Object.entries(COSTS).flatMap(([place, cost]) => {
    const found = entry.words[place as keyof typeof COSTS].filter((word) => word.startsWith(start));
    return found.map((word) => cost + (singular(word) === start ? 0 : 1));
  });
  return Math.min(...costs);
}

/** What only appears later, such as an explosion, is named by an edit or a claim. */
function mentioned(text: string) {
  return (text.match(/^(at|expect) .*/gm) ?? []).flatMap((line) => line.split(" "));
}

function elementNames(game: Pick<Game, "elements">, names: string[]) {
  const elements = game.elements.filter(({ name }) => names.includes(name));
  return elements.flatMap(({ name, label, aliases }) => [name, label, ...aliases]);
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** People write "fishbone" for Fish Bone. */
function wordsAndPairs(text: string) {
  const words = wordsOf(text);
  return [...words, ...words.slice(1).map((word, index) => words[index] + word)];
}

function phraseOf(text: string) {
  return singular(wordsOf(text).join(""));
}

/** Near enough, since only the start of a word must match. */
function singular(word: string) {
  return word.length > 3 ? word.replace(/(?<=[sxh])es$|ies$|s$/, "") : word;
}
