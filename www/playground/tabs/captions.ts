// What a reader of the example gets: its title, captions, crop, toggles, autoplay and loop.

import { Captions, Trash2 } from "lucide";
import { button, fill, formatCount, h, iconButton, setText, uniqueId } from "../../core/dom.ts";
import { clamp } from "../../core/geometry.ts";
import type { Game, Rect, Setting } from "../../core/types.ts";
import type { Session } from "../../core/wasm.ts";
import { type Control, inputControl, labelled, switchControl } from "../../player/fields.ts";
import type { Tab, TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { UNTITLED } from "../starters.ts";
import { switchesOf } from "../switches.ts";
import { elementOf } from "../things.ts";
import type { Tools } from "../tools/tools.ts";
import { GROUP_TITLES } from "./settings.ts";

export function captionsTab(playground: Playground, tools: Tools): Tab {
  const create = () => {
    const parts = [captions, toggles, playing].map((part) => part(playground, tools));
    return {
      element: h("div", {}, ...parts.map((part) => part.element)),
      update() {
        for (const part of parts) part.update?.();
      },
    };
  };
  return {
    id: "captions",
    label: "Captions",
    icon: Captions,
    activity: "present",
    order: 100,
    create,
  };
}

/**
 * The scene takes each letter as it is typed, so there is nothing to save and nothing to lose.
 * The function that this gives shows a value; a new `subject` is another text altogether.
 */
function followTyping(
  playground: Playground,
  input: HTMLInputElement | HTMLTextAreaElement,
  write: (session: Session, text: string) => void,
) {
  let isBeingTyped = false;
  let shownSubject: unknown;
  input.addEventListener("input", () => {
    const continues = isBeingTyped;
    isBeingTyped = true;
    playground.edit((session) => write(session, input.value), { continues });
  });
  input.addEventListener("blur", () => {
    isBeingTyped = false;
  });
  return (value: string, subject: unknown) => {
    isBeingTyped &&= subject === shownSubject;
    shownSubject = subject;
    if (!isBeingTyped && input.value !== value) input.value = value;
  };
}

function captions(playground: Playground): TabView {
  const { playback, desk } = playground;
  const titleInput = h("input", { type: "text", placeholder: UNTITLED });
  const showTitle = followTyping(playground, titleInput, (session, text) =>
    session.set_title(text),
  );
  const title = labelled("Title", titleInput);
  title.classList.add("title-field");
  const id = uniqueId();
  const label = h("label", { for: id });
  const input = h("textarea", { id, class: "caption-input", rows: 2 });
  input.placeholder = "What should a reader notice here?";
  const showCaption = followTyping(playground, input, (session, text) =>
    session.set_note(session.now(), text),
  );
  const list = h("ul", { class: "captions" });
  let listed = "";

  const setNote = (tick: number, text: string) =>
    playground.edit((session) => session.set_note(tick, text));

  function item({ tick, text }: { tick: number; text: string }) {
    const jump = button(formatCount(tick), () => void playback.seek(tick), { look: "quiet" });
    jump.addEventListener("pointerdown", () => playback.pause());
    jump.setAttribute("aria-label", `Go to tick ${formatCount(tick)}`);
    const remove = iconButton(`Remove the caption at tick ${tick}`, Trash2, () =>
      setNote(tick, ""),
    );
    return h("li", {}, jump, h("span", {}, text), remove);
  }

  input.addEventListener("focus", () => playback.pause());
  input.addEventListener("keydown", (event) => {
    // A caption is one line.
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  });

  return {
    element: h("section", {}, title, h("div", { class: "caption-form" }, label, input), list),
    update() {
      const { info, state } = playback;
      showTitle(info.title, desk.id);
      setText(label, `Caption from tick ${formatCount(state.tick)}`);
      const note = info.notes.findLast(({ tick }) => tick === state.tick);
      showCaption(note?.text ?? "", `${desk.id} ${state.tick}`);
      const current = JSON.stringify(info.notes);
      if (current !== listed)
        fill(list, ...info.notes.toSorted((a, b) => a.tick - b.tick).map(item));
      listed = current;
    },
  };
}

function playing(playground: Playground, tools: Tools): TabView {
  const { playback } = playground;
  const autoplay = switchControl("Play by itself", (value) =>
    playground.edit((session) => session.set_autoplay(value === "on")),
  );
  const loopInput = h("input", { type: "number", min: 1, placeholder: "never" });
  const loop = inputControl("Start again after tick", loopInput, (value) =>
    playground.edit((session) =>
      session.set_loop(clamp(Number(value), 0, playback.info.tick_limit)),
    ),
  );
  const setCrop = ({ x, y, width, height }: Rect) =>
    playground.edit((session) => session.set_show(x, y, width, height));
  const cropped = h("span", { "aria-live": "polite" });
  const crop = button("Crop", () => {
    playback.pause();
    tools.askForArea(setCrop);
    setText(cropped, "Drag over the board");
  });
  const uncrop = button("Remove crop", () => setCrop({ x: 0, y: 0, width: 0, height: 0 }));
  const cropRow = h("div", { class: "field" }, cropped, crop, uncrop);
  return {
    element: h("section", {}, h("h2", {}, "In an embed"), autoplay.element, loop.element, cropRow),
    update() {
      const { show } = playback.info;
      setText(
        cropped,
        show ? `Shows ${show.width} × ${show.height} cells` : "Shows the game's view",
      );
      crop.hidden = Boolean(show);
      uncrop.hidden = !show;
      autoplay.show(playback.info.autoplay ? "on" : "off");
      loop.show(String(playback.info.loop_tick ?? ""));
    },
  };
}

function toggles(playground: Playground): TabView {
  const { playback } = playground;
  const list = h("div");
  const more = h("select", { class: "more-toggles", "aria-label": "Offer another setting" });
  more.addEventListener("change", () => offer(more.value, true));
  const controls = new Map<string, Control>();
  let shape = "";

  function offer(name: string, isOffered: boolean) {
    const others = playback.info.toggles.filter((other) => other !== name);
    playground.edit((session) => session.set_toggles(isOffered ? [...others, name] : others));
  }

  function row({ field: { name, label } }: Setting) {
    const control = switchControl(label, (value) => offer(name, value === "on"));
    control.element.querySelector("input")?.setAttribute("aria-label", `Offer “${label}”`);
    controls.set(name, control);
    return control.element;
  }

  return {
    element: h("section", {}, h("h2", {}, "A reader can change"), list, more),
    update() {
      const { game, info } = playback;
      const usual = switchesOf(playback, true);
      const current = JSON.stringify([game.name, usual]);
      if (current !== shape) {
        controls.clear();
        fill(list, ...usual.map(row));
        const others = game.settings.filter((setting) => !usual.includes(setting));
        fill(more, h("option", { value: "" }, "Offer a setting…"), ...optionGroups(game, others));
      }
      shape = current;
      for (const [name, control] of controls) {
        control.show(info.toggles.includes(name) ? "on" : "off");
      }
    },
  };
}

function optionGroups(game: Game, settings: Setting[]) {
  const titles: Record<string, string> = { ...GROUP_TITLES, rule: "The game's numbers" };
  const groups = new Map<string, HTMLElement>();
  for (const { field, group, element } of settings) {
    const label = (element && elementOf(game, element)?.label) || titles[group];
    if (!label) continue;
    if (!groups.has(label)) groups.set(label, h("optgroup", { label }));
    groups.get(label)?.append(h("option", { value: field.name }, field.label));
  }
  return groups.values();
}
