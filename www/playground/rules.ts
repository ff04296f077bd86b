// "Show its rules": an element as text that the reader can change at once.

import { ScrollText } from "lucide";
import { button } from "../core/dom.ts";
import type { GameElement } from "../core/types.ts";
import type { Session } from "../core/wasm.ts";
import { isSound } from "../page/wasm.ts";
import { mindsMotion } from "../player/playback.ts";
import type { Playground } from "./playground.ts";

export const TUTORIAL = "articles/write-a-rule.html";

export function rulesButton(playground: Playground, element: GameElement) {
  return button("Show its rules", () => showRules(playground, element), { icon: ScrollText });
}

/** Opens the scene's text at the element's rules. If it has none there, they are written out. */
export async function showRules(playground: Playground, { name }: GameElement) {
  const { playback } = playground;
  const line = lineOfRules(playback.text, name);
  if (line) return showLine(playground, line);
  const written = await playback.ask((session) => session.as_rules(name));
  if (!written) return;
  if ("rules" in written) return append(playground, written.rules);

  const blank = `change ${name}\n  # Rules here run before its own turn. Try:\n  # when chance 1 in 50, vanish\nend\n`;
  const add = { label: "Add a rule to it", run: () => append(playground, blank) };
  const action = isSound(playback.game.declarations + blank) ? add : undefined;
  playground.notify(written.reason, { kind: "warning", action, isPassing: true });
}

/** Of an element's block, or else of the first block. Counted from 1, and 0 if there is none. */
export function lineOfRules(text: string, name?: string) {
  const plain = (words: string) => words.toLowerCase().replace(/[-_]/g, "");
  const isStart = (line: string) => {
    const [keyword, named] = plain(line).trim().split(/\s+/);
    const isNamed = name === undefined || named === plain(name);
    return (keyword === "element" || keyword === "change") && isNamed;
  };
  return text.split("\n").findIndex(isStart) + 1;
}

async function append(playground: Playground, rules: string) {
  const { playback } = playground;
  // What a reader has lit or switched in mid-run would hide what the rules do.
  if (!playground.isEditing) await playground.reset();
  playground.isEditing = true;
  const before = `${playback.text.trimEnd()}\n\n`;
  const retype = (session: Session) => ({ ...session.retype(before + rules), tick: 0 });
  if (!(await playground.revise(retype))) return;
  showLine(playground, before.split("\n").length);
  if (!mindsMotion()) playback.play();
}

export function showLine(playground: Playground, line: number) {
  playground.isEditing = true;
  playground.panel.show("scene")?.goTo?.(line);
  // On a phone the text is below the board.
  playground.panel.element.scrollIntoView({ block: "nearest" });
}
