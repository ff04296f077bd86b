// Writes the scene as a file that the original game loads, or as its own text.

import { Files } from "#wasm/tickscope.js";
import { fill, formatCount, h } from "../core/dom.ts";
import type { ExportTarget } from "../core/types.ts";
import { guard } from "../core/wasm.ts";
import { openDialog } from "../page/dialog.ts";
import { segmentsControl } from "../player/fields.ts";
import type { Playground } from "../playground/playground.ts";
import { downloadButton, hint } from "../share/snippet.ts";
import { Clerk } from "./clerk.ts";
import { busyNote, errorNote, noticeList } from "./parts.ts";

/** The originals list only names that DOS would take. */
const DOS_NAME_LENGTH = 8;
const SCENE: ExportTarget = {
  game: "",
  extension: "scene",
  label: "Scene",
  advice: "The scene's own text, with nothing left out. Open reads it again.",
};

export function openExportDialog({ playback }: Playground) {
  // Both halves of a double click can come before this has loaded.
  if (document.querySelector("dialog[open]")) return;
  const { text, game, info } = playback;
  const now = playback.state.tick;
  const targets = [...guard(() => Files.targets()).filter((own) => own.game === game.name), SCENE];
  const clerk = new Clerk();
  const outcome = h("div", { "aria-live": "polite" });
  let chosen = { target: targets[0] ?? SCENE, tick: now };

  const formats = targets.map(({ extension }) => ({ name: extension, label: `.${extension}` }));
  const format = segmentsControl("Format", formats, (extension) => {
    void write({ target: targets.find((target) => target.extension === extension) ?? SCENE });
  });
  const ticks = [
    { name: "0", label: "The start" },
    { name: String(now), label: `Tick ${formatCount(now)}` },
  ];
  const moment = segmentsControl("As at", ticks, (tick) => void write({ tick: Number(tick) }));

  async function write(change: Partial<typeof chosen>) {
    const wanted = { ...chosen, ...change };
    const { target, tick } = wanted;
    chosen = wanted;
    format.show(target.extension);
    moment.show(String(tick));
    moment.element.hidden = now === 0 || target === SCENE;
    const name = fileName(info.title, target);
    const advice = hint(h("strong", {}, `${target.label}. `), target.advice);
    fill(outcome, advice, busyNote("Writing the file"));
    try {
      const { bytes, notices } =
        target === SCENE
          ? { bytes: text, notices: [] }
          : await clerk.ask(
              (files) => files.write(text, tick, name),
              () => chosen === wanted,
            );
      const download = downloadButton(new File([bytes], name));
      fill(outcome, advice, noticeList(notices), h("div", { class: "row form-actions" }, download));
    } catch (error) {
      fill(outcome, advice, errorNote(error));
    }
  }

  const body = h("div", { class: "file-export" }, format.element, moment.element, outcome);
  const dialog = openDialog(`Export to ${game.label}`, body);
  dialog.classList.add("narrow");
  const stopListening = playback.on("open", () => dialog.close());
  dialog.addEventListener("close", () => {
    stopListening();
    clerk.stop();
  });
  void write({});
}

function fileName(title: string, { extension }: ExportTarget) {
  const words = title
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  if (extension === SCENE.extension) return `${words?.join("-") ?? "untitled"}.${extension}`;
  const stem = words?.join("").slice(0, DOS_NAME_LENGTH) ?? "untitled";
  return `${extension === extension.toUpperCase() ? stem.toUpperCase() : stem}.${extension}`;
}
