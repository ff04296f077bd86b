import { h } from "../core/dom.ts";
import { messageOf } from "../core/wasm.ts";
import { keepOffline } from "../offline/keep.ts";
import { siteHeader } from "../page/header.ts";
import { loadSiteWasm } from "../page/wasm.ts";
import { motionButton } from "./thumbnail.ts";

/** Sets up a page of live thumbnails. `build` is called once they can run. */
export async function startPage(section: "Gallery" | "Articles", build: (main: Element) => void) {
  const header = siteHeader("../", section);
  header.actions.prepend(motionButton());
  document.body.prepend(header.element);
  void keepOffline("../");
  const main = document.querySelector("main") ?? document.body;
  try {
    await loadSiteWasm();
    build(main);
  } catch (error) {
    const text = `Tickscope could not start: ${messageOf(error)}`;
    main.append(h("p", { class: "error", role: "alert" }, text));
    reportError(error);
  }
}
