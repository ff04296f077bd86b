// Whether an edit changes the start or this moment, and a word when one has dropped something.

import { ArrowLeftToLine } from "lucide";
import { button, h, uniqueId } from "../core/dom.ts";
import type { When } from "../core/types.ts";
import { recall, remember } from "../page/storage.ts";
import type { Playground } from "./playground.ts";

const CHOICES = [
  {
    when: "start",
    label: "The start",
    short: "Start",
    title: "Edits change the board that the run starts from",
  },
  {
    when: "now",
    label: "This moment",
    short: "Now",
    title: "Edits happen at this tick, each time that the run is played",
  },
] as const;

export class Moment {
  readonly element: HTMLElement;
  readonly #radios = new Map<When, HTMLInputElement>();
  #when: When = recall("when", "sessionStorage") === "now" ? "now" : "start";

  constructor(playground: Playground) {
    const name = uniqueId();
    const choices = CHOICES.map(({ when, label, short, title }) => {
      const onchange = () => {
        this.when = when;
      };
      const radio = h("input", { type: "radio", name, "aria-label": label, onchange });
      this.#radios.set(when, radio);
      const words = [h("span", { class: "long" }, label), h("span", { class: "short" }, short)];
      return h("label", { title }, radio, ...words);
    });
    const group = { class: "segments", role: "radiogroup", "aria-label": "Edits change" };
    const lead = h("span", { class: "long", "aria-hidden": "true" }, "Edit");
    this.element = h("div", { class: "moment" }, lead, h("div", group, ...choices));
    this.when = this.#when;
    reportLosses(playground);
    playground.player.transport.extras.before(moveToStartButton(playground));
  }

  get when() {
    return this.#when;
  }

  set when(when: When) {
    this.#when = when;
    remember("when", when, "sessionStorage");
    for (const [own, radio] of this.#radios) radio.checked = own === when;
  }
}

function reportLosses(playground: Playground) {
  const { playback } = playground;
  playback.on("edit", async () => {
    const notices = (await playback.ask((session) => session.take_notices())) ?? [];
    if (notices.length === 0) return;
    const action = { label: "Undo", run: () => playground.undo() };
    playground.notify(notices.join(" "), { kind: "warning", action, isPassing: true });
  });
}

/** It shows once something has been switched or painted in mid-run. */
function moveToStartButton(playground: Playground) {
  const { playback, desk } = playground;
  const move = () =>
    playground.revise((session) => {
      if (session.painted_later() > 0) session.paint_from_start();
      return session.reset();
    });
  const element = button("Run from the start like this", move, { icon: ArrowLeftToLine });
  element.classList.add("for-editing", "move-to-start");
  element.title = "Move what you switched and painted in mid-run to the start";
  const update = () => {
    const count = playback.tryRead(
      (session) => session.switched().length + session.painted_later(),
    );
    element.hidden = !count;
  };
  playback.on("edit", update);
  playback.on("rest", update);
  desk.on("switch", update);
  return element;
}
