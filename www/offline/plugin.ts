import type { Plugin } from "../playground/playground.ts";
import { keepOffline } from "./keep.ts";

const plugin: Plugin = (playground) => {
  void keepOffline("./", () => {
    const action = { label: "Reload", run: () => location.reload() };
    playground.notify("A new release of Tickscope is ready. Your work is saved.", {
      kind: "warning",
      action,
    });
  });
};

export default plugin;
