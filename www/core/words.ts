// The embed's own words. A host gives its translations in a <meta>.

import english from "./words.json";

export type WordKey = keyof typeof english;

/** `$1` stands for the first part, and so on. */
export function word(key: WordKey, ...parts: string[]) {
  return String(hostsWords()?.[key] || english[key]).replace(
    /\$(\d)/g,
    (_, place) => parts[place - 1] ?? "",
  );
}

let words: Partial<typeof english> | undefined;

/** A table that is no JSON is reported, and leaves the English. */
function hostsWords() {
  if (words !== undefined) return words;
  words = {};
  try {
    words = JSON.parse(hostsSetting("words") || "{}");
  } catch (error) {
    reportError(error);
  }
  return words;
}

/** What a page says in `<meta name="tickscope-NAME">`. */
export function hostsSetting(name: string) {
  return document.querySelector<HTMLMetaElement>(`meta[name=tickscope-${name}]`)?.content.trim();
}
