// Offers the words that could stand at the caret.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { keymap } from "@codemirror/view";
import { h } from "../core/dom.ts";
import { picture } from "../core/pictures.ts";
import { describe } from "./help.ts";
import { type Meaning, spelling } from "./lexicon.ts";
import { read } from "./reading.ts";

interface Offer extends Completion {
  meaning: Meaning;
}

function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const typed = context.matchBefore(/[\w.-]*/)?.text ?? "";
  if (!explicit && !/^[a-z]/i.test(typed)) return null;
  const from = pos - typed.length;
  const line = state.doc.lineAt(pos);

  const byWord = new Map<string, Meaning[]>();
  for (const offer of new Set(read(state, line, from).offers)) {
    byWord.set(offer.word, [...(byWord.get(offer.word) ?? []), offer]);
  }
  // After a word that is whole, Enter must start a new line.
  const key = spelling(typed);
  if (!explicit && [...byWord.keys()].some((word) => spelling(word) === key)) return null;

  const options = [...byWord].flatMap(([label, meanings], place): Offer[] => {
    const [meaning] = meanings;
    if (!meaning) return [];
    const info = meanings.some(({ help }) => help) ? () => describe(meanings) : undefined;
    const sortText = String(place).padStart(4, "0");
    return [{ label, meaning, detail: detailOf(meaning), info, sortText }];
  });
  return { from, options };
}

/** What follows the word, or else its label if that says more than the word does. */
function detailOf({ key, title, following }: Meaning) {
  if (following) return following.join(" ");
  return title && spelling(title.replaceAll(" ", "")) !== key ? title : undefined;
}

function pictureOf(completion: Completion) {
  const { game, word } = (completion as Offer).meaning;
  return game ? h("span", { class: "cm-picture" }, picture(game, word)) : null;
}

export const completion = [
  autocompletion({
    override: [complete],
    icons: false,
    maxRenderedOptions: 40,
    addToOptions: [{ render: pictureOf, position: 20 }],
  }),
  // With no list open, Tab moves the focus on.
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
];
