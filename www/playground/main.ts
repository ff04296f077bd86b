import { h } from "../core/dom.ts";
import { messageOf } from "../core/wasm.ts";
import { loadSiteWasm } from "../page/wasm.ts";
import { followAddress } from "./address.ts";
import { addCommands } from "./commands.ts";
import { Playground, type Plugin } from "./playground.ts";
import { FIRST_SCENE } from "./starters.ts";
import { calloutsTab } from "./tabs/callouts.ts";
import { captionsTab } from "./tabs/captions.ts";
import { controlsTab } from "./tabs/controls.ts";
import { inspectTab } from "./tabs/inspect.ts";
import { paintTab } from "./tabs/paint.ts";
import { sceneTab } from "./tabs/scene.ts";
import { settingsTab } from "./tabs/settings.ts";
import { Tools } from "./tools/tools.ts";

const PLUGINS = import.meta.glob<Plugin>("../*/plugin.ts", { import: "default", eager: true });

function addOwnParts(playground: Playground) {
  addCommands(playground);
  const tools = new Tools(playground);
  const tabs = [paintTab, inspectTab, settingsTab, sceneTab, captionsTab, calloutsTab, controlsTab];
  for (const tab of tabs) playground.panel.add(tab(playground, tools));
}

async function start() {
  await loadSiteWasm();
  const playground = new Playground(FIRST_SCENE);
  for (const plugin of [addOwnParts, ...Object.values(PLUGINS)]) {
    try {
      plugin(playground);
    } catch (error) {
      reportError(error);
    }
  }
  // A far tick is still being sought when its scene has opened.
  const opened = new Promise<void>((resolve) => playground.desk.on("switch", resolve));
  const settingUp = new Promise<void>((resolve) =>
    playground.playback.on("busy", () => playground.playback.isPreparing && resolve()),
  );
  const following = followAddress(playground);
  await Promise.race([opened, following, settingUp]);
  playground.show();
  await Promise.race([opened, following]);
  // For the console and the tests. It is no public interface.
  Object.assign(window, { playground });
}

start().catch((error) => {
  const text = `Tickscope could not start: ${messageOf(error)}`;
  document.body.prepend(h("p", { class: "error", role: "alert" }, text));
  reportError(error);
});
