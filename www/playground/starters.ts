// The scenes that the playground begins with.

import FIRST_SCENE from "../../scenes/megazeux/forest-fire.scene?raw";
import type { Game, Size } from "../core/types.ts";
import { mindsMotion } from "../player/playback.ts";
import type { Playground } from "./playground.ts";

export { FIRST_SCENE };

interface Starter {
  /** The gallery scene that picking the game opens. */
  scene: string;
  /** What is painted until something else is picked. */
  brush: string;
  /** The bottom row of a blank board, in a game where things fall. */
  ground?: string;
}

/** Any other game opens on a blank board. */
const STARTERS: Record<string, Starter> = {
  megazeux: { scene: "forest-fire", brush: "fire" },
  zzt: { scene: "bomb-blast", brush: "bomb" },
  spelunky: { scene: "fish-bone-clip", brush: "fish-bone", ground: "block" },
};

/** A blank board is this many pixels at most, so that it starts large on the screen. */
const BLANK_PIXELS = { width: 320, height: 224 };

export async function openFirstScene(playground: Playground) {
  await playground.open(FIRST_SCENE, { play: !mindsMotion() });
}

export async function openStarter(playground: Playground, game: Game) {
  const { GALLERY } = await import("../page/scenes.ts");
  const starter = GALLERY.find(({ name }) => name === STARTERS[game.name]?.scene);
  if (starter) await playground.open(starter.text, { play: !mindsMotion() });
  else await playground.open(blankScene(game, blankSize(game), true));
}

export function firstBrush({ name, player }: Game) {
  return STARTERS[name]?.brush ?? player;
}

export function blankSize({ cell, max_size }: Game): Size {
  return {
    width: Math.min(max_size.width, Math.floor(BLANK_PIXELS.width / cell.width)),
    height: Math.min(max_size.height, Math.floor(BLANK_PIXELS.height / cell.height)),
  };
}

export function blankScene(game: Game, { width, height }: Size, withPlayer: boolean) {
  const lines = [`game ${game.name}`, `size ${width} ${height}`];
  const ground = STARTERS[game.name]?.ground;
  const hasGround = ground !== undefined && height > 1;
  const row = hasGround ? height - 2 : Math.floor(height / 2);
  if (hasGround) lines.push(`rect 0 ${height - 1} ${width} 1 ${ground}`);
  if (withPlayer) lines.push(`put ${Math.floor(width / 2)} ${row} ${game.player}`);
  return `${lines.join("\n")}\n`;
}
