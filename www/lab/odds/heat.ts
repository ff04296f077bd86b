// The heat map over the board, and its key.

import { h, setText } from "../../core/dom.ts";
import type { HeatMap } from "../../core/types.ts";
import { switchControl } from "../../player/fields.ts";
import type { Playground } from "../../playground/playground.ts";
import { cellPicture, drawOverCells, type Rgba } from "../cells.ts";
import { formatShare } from "./numbers.ts";

/** It grows steadily lighter, so that it reads without colour vision too. */
const RAMP = [
  [68, 30, 124],
  [132, 38, 132],
  [196, 60, 104],
  [244, 122, 62],
  [252, 200, 88],
  [253, 246, 178],
] as const;
const OPACITY = 222;
/** Dims what lies in a cell that never ends as the element. */
const NEVER: Rgba = [10, 11, 14, 190];

function colorOf(heat: number): Rgba {
  const place = heat * (RAMP.length - 1);
  const [below = RAMP[0], above = below] = RAMP.slice(Math.floor(place));
  const mix = (part: 0 | 1 | 2) => below[part] + (above[part] - below[part]) * (place % 1);
  return [mix(0), mix(1), mix(2), OPACITY];
}

export function heatView({ overlays, playback, selection }: Playground) {
  const toggle = switchControl("Heat map on the board", (value) => turn(value === "on"));
  toggle.show("on");
  const ramp = h("span", { class: "ramp" });
  ramp.style.background = `linear-gradient(90deg, ${RAMP.map((rgb) => `rgb(${rgb.join(" ")})`)})`;
  const top = h("span");
  const readout = h("p", { class: "hint" });
  const key = h("div", {}, h("div", { class: "heat-key" }, "0%", ramp, top), readout);
  const element = h("div", {}, toggle.element, key);
  let isOn = true;
  let map: HeatMap | undefined;
  let label = "";
  let removeOverlay: (() => void) | undefined;

  /** Without a map, the board is left clear. */
  function show(shown: HeatMap | undefined, elementLabel = "") {
    [map, label] = [shown, elementLabel];
    removeOverlay?.();
    removeOverlay = undefined;
    element.hidden = !shown;
    key.hidden = !isOn;
    if (!shown || !isOn) return;
    const shares = shown.rows.flat();
    const hottest = shares.reduce((one, other) => Math.max(one, other), 0) || 1;
    const picture = cellPicture(shown.area, (index) => {
      const share = shares[index] ?? 0;
      return share > 0 ? colorOf(share / hottest) : NEVER;
    });
    removeOverlay = overlays.add((context, board) =>
      drawOverCells(context, board, picture, shown.area, playback.game.cell),
    );
    setText(top, formatShare(hottest));
    tell();
  }

  function turn(on: boolean) {
    isOn = on;
    toggle.show(on ? "on" : "off");
    show(map, label);
  }

  function tell() {
    const { subject } = selection;
    const cell = typeof subject === "object" && "cell" in subject ? subject.cell : undefined;
    const share = cell && map?.rows[cell.y - map.area.y]?.[cell.x - map.area.x];
    const text =
      cell && share !== undefined
        ? `Cell ${cell.x}, ${cell.y} ends as ${label} in ${formatShare(share)} of the runs.`
        : `How often each cell ends as ${label}. Click one for its figure.`;
    setText(readout, text);
  }

  selection.on("change", tell);
  return { element, show, turn };
}
