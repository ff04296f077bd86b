// Reads a line of Robotic. Each word narrows down the forms that its command word has.

import { Cursor } from "./cursor.ts";
import { type Lexicon, type Meaning, meaning, type Style } from "./lexicon.ts";

const WORD = /\s*("(?:\\.|[^"])*"?|'(?:\\x..|\\.|.)'|\S+)/y;
const SIGN = /\s*(\\x(?:26|7c)|[*[%&/:|.])/iy;
const SIGN_STYLES: Record<string, Style> = { ":": "name", "|": "comment", ".": "comment" };
const COLOR = /^c[\da-f?]{2}$/;
const PARAM = /^p([\da-f]{2}|\?\?)$/;
const NUMBER = /^[-\d$']/;
const TEXTS = ['"TEXT"', '"LABEL"', '"COUNTER"'];
const NUMBERS = ["NUMBER", "CHARACTER"];
const COLOR_HELP = "Background, then foreground, in hexadecimal. A ? is any, or as it was.";
const PARAM_HELP = "Two hexadecimal digits. p?? is any, or the usual one.";
const LISTS = {
  DIRECTION: "direction",
  THING: "thing",
  COMPARISON: "comparison",
  CONDITION: "condition",
  ITEM: "item",
} as const;

/** A form, and those of its words that are still to come. */
interface Candidate {
  form: Meaning;
  rest: string[];
}

/** `program` is the lines around it, whose labels and counters are offered. */
export function readRoboticLine(line: string, lexicon: Lexicon, program: () => string): Cursor {
  const commands = lexicon.phrases("command");
  const signed = new Cursor(line, SIGN);
  const sign = signed.peek();
  if (sign) {
    signed.expect(commands, "keyword");
    signed.takeRest(SIGN_STYLES[sign] ?? "text");
    return signed;
  }

  const cursor = new Cursor(line, WORD);
  const noise = lexicon.phrases("noise");
  const isNoise = (word: string) => noise.some(({ key }) => key === word.toLowerCase());
  cursor.expect(commands);
  const [start] = cursor.marks;
  let candidates: Candidate[] = (start?.meanings ?? []).map((form) => ({
    form,
    rest: form.following ?? [],
  }));

  for (let word = cursor.peek(); word !== undefined; word = cursor.peek()) {
    if (cursor.accept(lexicon.phrases("modifier"))) continue;
    if (cursor.accept(noise)) {
      const written = word.toLowerCase();
      candidates = candidates.flatMap((one) => (one.rest[0] === written ? after(one, 0) : one));
      continue;
    }
    const nextOf = ({ rest }: Candidate) => rest.findIndex((part) => !isNoise(part));
    const parts = [...new Set(candidates.map((one) => one.rest[nextOf(one)] ?? ""))];
    const found = cursor.accept(parts.flatMap((part) => wordsOf(part, lexicon)));
    const fits = (part = "") =>
      found ? wordsOf(part, lexicon).some(({ key }) => key === found.key) : takes(part, word);
    candidates = candidates.flatMap((one) => {
      const place = nextOf(one);
      const isFit = place >= 0 && fits(one.rest[place]);
      return isFit ? after(one, place, found?.following) : [];
    });
    const isName = candidates.length > 0 && !parts.includes('"TEXT"');
    if (!found) cursor.take(styleOf(word, isName));
  }

  // The help on the command word is that of the forms which the line can still become.
  if (start && candidates.length > 0) start.meanings = candidates.map(({ form }) => form);
  cursor.offerLater(() => offersFor(candidates, lexicon, isNoise, program()));
  return cursor;
}

/** A condition's direction may be left out. */
function after({ form, rest }: Candidate, place: number, more: string[] = []): Candidate[] {
  const left = rest.slice(place + 1);
  const plain = { form, rest: left };
  return more.length > 0 ? [{ form, rest: [...more, ...left] }, plain] : [plain];
}

/** The words of the language that can stand for a part of a form. */
function wordsOf(part: string, lexicon: Lexicon): Meaning[] {
  if (part in LISTS) return lexicon.phrases(LISTS[part as keyof typeof LISTS]);
  return /^[a-z]/.test(part) ? [meaning(part, "keyword")] : [];
}

function takes(part: string, word: string) {
  if (COLOR.test(word)) return part === "COLOR";
  if (PARAM.test(word)) return part === "PARAM";
  if (NUMBER.test(word)) return [...NUMBERS, "PARAM"].includes(part);
  // Share writes the signs of a comparison as codes.
  if (part === "COMPARISON") return word.includes("\\x");
  return [...TEXTS, ...NUMBERS, "COLOR", "PARAM"].includes(part);
}

function styleOf(word: string, isName: boolean): Style {
  if ([COLOR, PARAM, NUMBER].some((pattern) => pattern.test(word))) return "value";
  return isName ? "name" : "text";
}

function offersFor(
  candidates: Candidate[],
  lexicon: Lexicon,
  isNoise: (word: string) => boolean,
  program: string,
): Meaning[] {
  const upToNext = ({ rest }: Candidate) =>
    rest.slice(0, rest.findIndex((part) => !isNoise(part)) + 1);
  const quoted = (word: string, more?: Partial<Meaning>) => meaning(`"${word}"`, "name", more);
  const named = (pattern: RegExp) => [...program.matchAll(pattern)].map(([, name = ""]) => name);
  return [...new Set(candidates.flatMap(upToNext))].flatMap((part) => {
    if (part === '"LABEL"') return named(/^ *[:|] *"?([^"\n]+)/gm).map((name) => quoted(name));
    if (part === '"COUNTER"' || part === "NUMBER") {
      const own = named(/^ *(?:set|inc|dec) +"([^"\n]+)"/gim).map((name) => quoted(name));
      const builtIn = lexicon.phrases("counter").map(({ word, help }) => quoted(word, { help }));
      return [...own, ...builtIn];
    }
    if (part === "COLOR") return [meaning("c??", "value", { help: COLOR_HELP })];
    if (part === "PARAM") return [meaning("p??", "value", { help: PARAM_HELP })];
    const modifiers = part === "DIRECTION" ? lexicon.phrases("modifier") : [];
    return [...wordsOf(part, lexicon), ...modifiers];
  });
}
