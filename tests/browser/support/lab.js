// Scenes and steps for the tests of the Why, What if, Odds and Claims tabs.

import { openPlayground, openTab, seek } from "./playground.js";

/** A Fire that spreads in every tick: it lights the Tree at 3, 0 in tick 1, and the last in tick 4. */
export const FUSE = `game megazeux
set fire-spread-chance 256
set fire-burns-forever on
legend T tree
legend ^ fire
board
TTTT^..@
end
`;

/** It stops in its first tick, where MegaZeux would crash. */
export const CRASH =
  "game megazeux\nsize 2 1\nput 0 0 bullet direction east under ricochet\nput 1 0 ricochet";

/** The playground at a tick of a scene, with a tab open, and perhaps one of the tab's views. */
export async function openTool(t, scene, tick, [tab, view], options) {
  const page = await openPlayground(t, { scene, ...options });
  await seek(page, tick);
  await openTab(page, tab);
  if (view) await page.getByRole("radio", { name: view }).check();
  return page;
}

export function press(page, name) {
  return page.getByRole("tabpanel").getByRole("button", { name, exact: true }).click();
}

export function restsAt(page, tick) {
  return page.waitForFunction((wanted) => {
    const { state, isPlaying, seeking } = playground.playback;
    return state.tick === wanted && !isPlaying && !seeking;
  }, tick);
}

/** Waits for text in the open tab. */
export function shows(page, text) {
  return page.getByRole("tabpanel").getByText(text).first().waitFor();
}

/** For each board, how many pixels its overlays cover. */
export function overlaidPixels(page) {
  return page.locator(".stages .board").evaluateAll((boards) =>
    boards.map((board) => {
      const canvases = [...board.querySelectorAll("canvas.overlays:not([hidden])")];
      const covered = canvases.flatMap((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value, index) => index % 4 === 3 && value > 0).length;
      });
      return covered.reduce((sum, count) => sum + count, 0);
    }),
  );
}

export async function runOdds(page, seeds, ticks) {
  await page.getByLabel("Seeds", { exact: true }).fill(String(seeds));
  await page.getByLabel("Ticks", { exact: true }).fill(String(ticks));
  await press(page, "Run");
}

export function oddsEnded(page) {
  return page.getByRole("progressbar", { name: "Seeds run" }).waitFor({ state: "hidden" });
}
