// What each scene can be found by.

import type { Game } from "../core/types.ts";
import { guard, Session } from "../core/wasm.ts";
import type { GalleryScene } from "../page/scenes.ts";
import { gameNamed } from "../page/wasm.ts";

export interface Entry extends GalleryScene {
  title: string;
  caption: string;
  /** The words of its title, of its elements' names, and of all else: the best to match first. */
  words: string[][];
}

export function describe(scene: GalleryScene): Entry {
  const game = gameNamed(scene.game);
  const { title, notes, toggles, present } = guard(() => {
    const session = new Session(scene.text);
    const facts = { ...session.info(), present: Object.keys(session.observe().counts) };
    session.free();
    return facts;
  });
  const captions = notes.map(({ text }) => text);
  const levels = [
    [title, scene.name],
    elementNames(game, [...present, ...mentioned(scene.text)]),
    [...captions, ...toggles, game.label],
  ];
  const words = levels.map((texts) => wordsOf(texts.join(" ")));
  return { ...scene, title, caption: captions[0] ?? "", words };
}

/** Those in which each word of the query begins a word, the best first. */
export function search<T extends Entry>(entries: readonly T[], query: string): T[] {
  const wanted = wordsOf(query).map(singular);
  const ranked = entries.flatMap((entry) => {
    const levels = wanted.map((start) =>
      entry.words.findIndex((words) => words.some((word) => word.startsWith(start))),
    );
    return levels.includes(-1) ? [] : { entry, rank: Math.max(0, ...levels) };
  });
  return ranked.sort((one, other) => one.rank - other.rank).map(({ entry }) => entry);
}

/** What only appears later, such as an explosion, is named by an edit or a claim. */
function mentioned(text: string) {
  return (text.match(/^(at|expect) .*/gm) ?? []).flatMap((line) => line.split(" "));
}

function elementNames(game: Game, names: string[]) {
  const elements = game.elements.filter(({ name }) => names.includes(name));
  return elements.flatMap(({ name, label, aliases }) => [name, label, ...aliases]);
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Near enough, since only the start of a word must match. */
function singular(word: string) {
  return word.length > 3 ? word.replace(/(?<=[sxh])es$|ies$|s$/, "") : word;
}
