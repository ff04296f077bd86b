import { TriangleAlert } from "lucide";
import { h, icon } from "../core/dom.ts";
import { messageOf } from "../core/instances.ts";
import { word } from "../core/words.ts";

export { default as styles } from "./error-box.css?inline";

/** As much of a wrong line is shown on each side of the fault. */
const CONTEXT = 60;

/** Says why there is no picture. `text` is the scene, as far as it is known. */
export function errorBox(error: unknown, text: string): HTMLElement {
  const message = messageOf(error);
  return h(
    "div",
    { class: "card failure", role: "alert" },
    h("p", { class: "failure-title" }, icon(TriangleAlert), word("cannot-run")),
    h("p", {}, message.charAt(0).toUpperCase() + message.slice(1)),
    excerpt(error, text),
  );
}

/** The wrong line, with its wrong word marked. */
function excerpt(error: unknown, text: string) {
  const { line = 0, column = 0 } = Object(error) as { line?: number; column?: number };
  const characters = [...(text.split(/\r\n?|\n/)[line - 1] ?? "")];
  if (characters.length === 0) return;
  const start = Math.max(0, column - 1);
  const before = characters.slice(Math.max(0, start - CONTEXT), start).join("");
  const rest = characters.slice(start, start + CONTEXT).join("");
  const [wrong = ""] = rest.split(/\s/);
  const after = rest.slice(wrong.length);
  return h("pre", {}, before.trimStart(), wrong && h("mark", {}, wrong), after);
}
