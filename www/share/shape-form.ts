// The choices of an embed's shape. Each is an `embed` line of the scene, so it can be undone.

import { h, setText } from "../core/dom.ts";
import type { Setting } from "../core/types.ts";
import { messageOf } from "../core/wasm.ts";
import { shapeOf } from "../embed/shape.ts";
import { inputControl, selectControl, switchControl } from "../player/fields.ts";
import type { Playback } from "../player/playback.ts";
import { asSentence } from "./snippet.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SEED = "seed";

export function shapeForm(playback: Playback, onChange: () => Promise<void>) {
  const error = h("p", { class: "error", role: "alert" });
  const present = () => shapeOf(playback.info.shapes);

  /** Without a value, the line goes. */
  async function set(name: string, value: string | false | undefined) {
    try {
      await playback.edit((session) =>
        session.set_shape(name, value === false ? undefined : value),
      );
      setText(error, "");
      await onChange();
    } catch (refusal) {
      setText(error, asSentence(messageOf(refusal)));
    }
    show();
  }

  const bare = switchControl("Only the board, like a GIF", (it) => set("bare", it === "on" && ""));
  const speeds = [...new Set([...SPEEDS, present().speed])].sort((one, other) => one - other);
  const speed = selectControl(
    "Speed",
    speeds.map((times) => ({ name: String(times), label: `${times}×` })),
    (value) => set("speed", value !== "1" && value),
  );
  const stop = inputControl(
    "Stop at tick",
    h("input", { type: "number", min: 1, placeholder: "Never" }),
    (value) => set("stop", value || undefined),
  );
  const settings = variable(playback);
  const varied = selectControl(
    "Side by side",
    [
      { name: "", label: "Nothing" },
      { name: SEED, label: "Seeds" },
      ...settings.map(({ field }) => field),
    ],
    (name) => {
      const setting = settings.find(({ field }) => field.name === name);
      set("variants", name !== "" && `${name} ${suggestions(playback, setting).join(" ")}`);
    },
  );
  const values = inputControl("Values", h("input", { type: "text", spellcheck: "false" }), (text) =>
    set("variants", `${present().variants?.name} ${text.replaceAll(",", " ")}`),
  );

  function show() {
    const shape = present();
    bare.show(shape.isBare ? "on" : "off");
    speed.show(String(shape.speed));
    stop.show(String(shape.stop ?? ""));
    varied.show(shape.variants?.name ?? "");
    values.show(shape.variants?.values.join(" ") ?? "");
    values.element.hidden = !shape.variants;
  }
  show();
  const fields = [bare, speed, stop, varied, values].map(({ element }) => element);
  return h("div", { class: "clip-form", role: "group", "aria-label": "Shape" }, ...fields, error);
}

/** The scene's toggles come first. */
function variable({ game, info }: Playback) {
  const isToggle = ({ field }: Setting) => Number(info.toggles.includes(field.name));
  return game.settings
    .filter(({ field }) => ["switch", "choice", "whole", "real"].includes(field.kind.type))
    .filter((setting) => setting.group !== "hidden")
    .sort((one, other) => isToggle(other) - isToggle(one));
}

/** The scene's own value, and what is likely to be set against it. Without a setting, seeds. */
function suggestions(playback: Playback, setting: Setting | undefined): string[] {
  if (!setting) return [playback.info.seed, playback.info.seed === "1" ? "2" : "1"];
  const { name, kind } = setting.field;
  const { value = "", original } = playback.setting(name) ?? {};
  const others = (all: readonly string[]) => all.filter((other) => other !== value);
  if (kind.type === "choice")
    return [value, ...others([original ?? value, ...kind.of])].slice(0, 2);
  if (kind.type !== "whole" && kind.type !== "real") return [value, ...others(["on", "off"])];
  const [lowest, highest] = kind.of;
  const doubled = Math.max(lowest, Math.min(highest, Number(value) * 2 || 1));
  return [value, ...others([original ?? value, String(doubled), String(lowest)])].slice(0, 2);
}
