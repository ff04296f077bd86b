import { Download, FolderOpen } from "lucide";
import { button, h } from "../core/dom.ts";
import type { Plugin } from "../playground/playground.ts";
import { openRecentDialog } from "../playground/work/open-dialog.ts";
import { acceptDrops } from "./drop.ts";
import "./files.css";

const plugin: Plugin = (playground) => {
  const open = (file: File) =>
    import("./open-dialog.ts")
      .then(({ openFile }) => openFile(playground, file))
      .catch((error) => playground.notifyOfError(error, `“${file.name}” was not opened: `));

  // No `accept` list: phones grey out the endings that they do not know, and content decides.
  const picker = h("input", { type: "file", hidden: true, "aria-label": "File to open" });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) void open(file);
  });
  const pick = () => picker.click();

  const write = () => {
    playground.playback.pause();
    import("./export-dialog.ts")
      .then(({ openExportDialog }) => openExportDialog(playground))
      .catch((error) => playground.notifyOfError(error, "The Export dialog did not open: "));
  };

  const choose = () => openRecentDialog(playground, pick);
  const openButton = button("Open", choose, { icon: FolderOpen, look: "quiet" });
  openButton.title = "Open recent work, a scene, or a ZZT, MegaZeux or Spelunky file";
  playground.addAction(openButton, 20);
  playground.addAction(picker, 21);
  playground.addAction(button("Export", write, { icon: Download, look: "quiet" }), 25);
  playground.shortcuts.add({ keys: ["Ctrl+O"], label: "Open a file", run: pick });
  acceptDrops(async (file, others) => {
    await open(file);
    if (others === 0) return;
    playground.notify(`Files open one at a time, so only “${file.name}” was read.`, {
      kind: "warning",
    });
  });
};

export default plugin;
