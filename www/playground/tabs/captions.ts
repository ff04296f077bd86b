// What a reader of the example gets: its title, captions, crop, toggles, autoplay and loop.

import { Captions, Trash2 } from "lucide";
import { button, fill, formatCount, h, iconButton, setText, uniqueId } from "../../core/dom.ts";
import { clamp } from "../../core/geometry.ts";
import type { Rect, Setting } from "../../core/types.ts";
import { type Control, inputControl, switchControl } from "../../player/fields.ts";
import type { Tab, TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import type { Tools } from "../tools.ts";
import { GROUP_TITLES } from "./settings.ts";

export function captionsTab(playground: Playground, tools: Tools): Tab {
  const create = () => {
    const parts = [captions, playing, toggles].map((part) => part(playground, tools));
    return {
      element: h("div", {}, ...parts.map((part) => part.element)),
      update() {
        for (const part of parts) part.update?.();
      },
    };
  };
  return { id: "captions", label: "Captions", icon: Captions, order: 40, create };
}

function captions(playground: Playground): TabView {
  const { playback } = playground;
  const title = inputControl("Title", h("input", { type: "text" }), (text) =>
    playground.edit((session) => session.set_title(text)),
  );
  title.element.classList.add("title-field");
  const id = uniqueId();
  const label = h("label", { for: id });
  const input = h("textarea", { id, class: "caption-input", rows: 3 });
  input.placeholder = "What should a reader notice here?";
  const list = h("ul", { class: "captions" });
  /** The tick of the caption that is being typed. */
  let draftTick: number | undefined;
  let listed = "";

  const setNote = (tick: number, text: string) =>
    playground.edit((session) => session.set_note(tick, text));

  function save() {
    const tick = draftTick;
    draftTick = undefined;
    if (tick !== undefined) setNote(tick, input.value);
  }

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
  input.addEventListener("input", () => {
    draftTick ??= playback.state.tick;
  });
  input.addEventListener("blur", save);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    save();
  });

  const actions = h("div", { class: "row" }, button("Save caption", save));
  return {
    element: h(
      "section",
      {},
      h("h2", { class: "visually-hidden" }, "Captions"),
      title.element,
      h("div", { class: "caption-form" }, label, input, actions),
      list,
    ),
    update() {
      const { info, state } = playback;
      title.show(info.title);
      setText(label, `Caption from tick ${formatCount(draftTick ?? state.tick)}`);
      if (draftTick === undefined) {
        input.value = info.notes.findLast(({ tick }) => tick === state.tick)?.text ?? "";
      }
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
  const element = h("details");
  const controls = new Map<string, Control>();
  let gameName = "";

  function row({ field: { name, label } }: Setting) {
    const control = switchControl(`Offer “${label}”`, (value) => {
      const others = playback.info.toggles.filter((other) => other !== name);
      playground.edit((session) =>
        session.set_toggles(value === "on" ? [...others, name] : others),
      );
    });
    controls.set(name, control);
    return control.element;
  }

  return {
    element,
    update() {
      const { game, info } = playback;
      if (game.name !== gameName) {
        const groups = ["featured", ...Object.keys(GROUP_TITLES), "rule"];
        const offered = groups.flatMap((name) =>
          game.settings.filter(({ group }) => group === name),
        );
        controls.clear();
        fill(element, h("summary", {}, "Toggles that an embed offers"), ...offered.map(row));
      }
      gameName = game.name;
      for (const [name, control] of controls)
        control.show(info.toggles.includes(name) ? "on" : "off");
    },
  };
}
