// Small pieces that the tools share.

import { formatCount, h } from "../core/dom.ts";
import { type Choice, labelled } from "../player/fields.ts";
import type { Playback } from "../player/playback.ts";

/** Tells whether the values that it is given differ from those of its previous call. */
export function changeDetector() {
  let last: string | undefined;
  return (...values: unknown[]) => {
    const key = JSON.stringify(values);
    const hasChanged = key !== last;
    last = key;
    return hasChanged;
  };
}

export function counted(count: number, noun: string) {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function jump(playback: Playback, tick: number) {
  playback.pause();
  return playback.seek(tick);
}

/** A button that sits in a line of text. */
export function textButton(label: string, onclick: () => void) {
  return h("button", { type: "button", class: "text-button", onclick }, label);
}

export function tickButton(tick: number, onclick: () => void) {
  return textButton(`Tick ${formatCount(tick)}`, onclick);
}

/** A list that drops down, with its choices under headings. */
export function groupedSelect(label: string, onChange: () => void) {
  const select = h("select", { onchange: onChange });
  const hasChanged = changeDetector();
  return {
    select,
    element: labelled(label, select),
    /** The present choice stays, if it is still offered. */
    offer(groups: Record<string, readonly Choice[]>) {
      if (!hasChanged(groups)) return;
      const { value } = select;
      const option = ({ name, label }: Choice) =>
        h("option", { value: name, selected: name === value }, label);
      const filled = Object.entries(groups).filter(([, choices]) => choices.length > 0);
      select.replaceChildren(
        ...filled.map(([label, choices]) => h("optgroup", { label }, ...choices.map(option))),
      );
    },
  };
}
