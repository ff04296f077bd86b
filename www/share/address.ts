// Asking where Tickscope is published.

import { button, h, setText } from "../core/dom.ts";
import { labelled } from "../player/fields.ts";
import type { LinkBase } from "./link-base.ts";

const NO_ADDRESS = "That is not a web address.";
const EXAMPLE = "https://example.org/tickscope/";

/** At the dialog's foot. */
export function addressField(base: LinkBase) {
  const input = h("input", { type: "url", placeholder: base.standard, spellcheck: "false" });
  const remark = h("p", { role: "status" });
  const showRemark = (isValid: boolean) => {
    const own = "People elsewhere cannot open that. Name a published copy of the playground.";
    input.setAttribute("aria-invalid", String(!isValid));
    setText(remark, isValid ? (base.isPrivate ? own : "") : NO_ADDRESS);
  };
  let settled = "";
  input.addEventListener("focus", () => {
    settled = base.chosen ?? "";
  });
  // Not on `change`: that would rebuild the page under a click that is on its way to Copy.
  input.addEventListener("input", () => {
    const isValid = base.choose(input.value);
    // The first letters of a wrong address may have passed for a right one.
    if (!isValid) base.choose(settled);
    showRemark(isValid);
  });
  return {
    element: h("div", { class: "link-base" }, labelled("Links point to", input), remark),
    update() {
      if (document.activeElement === input) return;
      input.value = base.chosen ?? "";
      showRemark(true);
    },
  };
}

/** It stands in for markup that would work on no other computer. */
export function addressQuestion(base: LinkBase, alternative: HTMLElement) {
  const input = h("input", {
    type: "text",
    inputmode: "url",
    placeholder: EXAMPLE,
    required: true,
  });
  input.spellcheck = false;
  const error = h("p", { class: "error", role: "alert" });
  const use = Object.assign(
    button("Use it", () => {}, { look: "primary" }),
    { type: "submit" },
  );
  const onsubmit = (event: SubmitEvent) => {
    event.preventDefault();
    if (!base.choose(input.value)) setText(error, NO_ADDRESS);
  };
  const { host, protocol } = new URL(base.standard);
  const onclick = () => base.choose(base.standard);
  const useOwn = h("button", { type: "button", class: "inline-button", onclick }, `Use ${host}`);
  return h(
    "form",
    { class: "address-question", onsubmit },
    h("h3", {}, "Where is Tickscope published?"),
    h(
      "p",
      {},
      `This copy is at ${host || "a file's address"}, which people elsewhere cannot open. Name a `,
      "published one, and the markup will point there.",
    ),
    h("div", { class: "row" }, labelled("Published address", input), use),
    error,
    h("div", { class: "row" }, alternative),
    protocol !== "file:" && h("p", { class: "hint" }, "Is your page here too? ", useOwn),
  );
}
