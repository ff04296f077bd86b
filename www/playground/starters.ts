// What the page says and starts with for each game. No rule depends on it.

import FIRST_SCENE from "../../scenes/megazeux/wildfire.scene?raw";
import type { Game, GameElement, Size } from "../core/types.ts";
import type { Playback } from "../player/playback.ts";

export { FIRST_SCENE };

export const UNTITLED = "Untitled scene";

interface Starter {
  /** The gallery scene that the first page links to. */
  scene?: string;
  /** What is painted until something else is picked. */
  brush: string;
  /** What a press on the first page puts, in a scene that has some of it and no brushes. */
  spark?: string;
  /** The bottom row of a blank board, in a game where things fall. */
  ground?: string;
  /** The line that keeps the game from adding a player of its own. */
  noPlayer?: string;
  /** What a blank board needs to be of any use. */
  rules?: string;
  /** For the New dialog. */
  about: string;
}

const SAND = `
# Paint some sand, and press Play.
# Then change its rules, or add an element of your own.
element sand
  looks "▒" yellow
  when some empty in south, swap with it
  otherwise when some empty in southwest southeast, swap with it
end
`;

const STARTERS: Record<string, Starter> = {
  megazeux: { scene: "wildfire", brush: "fire", spark: "fire", about: "Fire, water, creatures" },
  zzt: {
    scene: "bomb-blast",
    brush: "bomb",
    noPlayer: "no-player",
    about: "Bombs, lions, objects",
  },
  spelunky: {
    scene: "fish-bone-clip",
    brush: "fish-bone",
    ground: "block",
    about: "Monsters, items, traps",
  },
  sandbox: { brush: "sand", rules: SAND, about: "Rules that you write" },
};

/** A word on the settings whose labels are a game's jargon. */
export const GLOSSARY: Record<string, string> = {
  "fire-burns-fakes": "Fakes are walkable ground, like the grass.",
  "fire-rules": "Documented is the wiki's Fire, 2.93 today's MegaZeux, and DOS the original.",
};

/** A blank board is this many pixels at most, so that it starts large on the screen. */
const BLANK_PIXELS = { width: 320, height: 224 };

export function starterScene(game: string) {
  return STARTERS[game]?.scene;
}

export function aboutGame({ name }: Game) {
  return STARTERS[name]?.about ?? "";
}

export function firstBrush({ name, elements }: Game) {
  const usual = elements.find((element) => element.name === STARTERS[name]?.brush);
  return (usual ?? elements.findLast(({ group }) => group))?.name ?? "";
}

export function sparkOf(playback: Playback) {
  const spark = STARTERS[playback.game.name]?.spark;
  const named = playback.tryRead((session) => session.named_elements());
  return named?.find((name) => name === spark);
}

/** The game's best-known element, if the scene has it and written rules can state it. */
export function subjectOf(playback: Playback) {
  const { game } = playback;
  const element = game.elements.find(({ name }) => name === STARTERS[game.name]?.brush);
  const isStated = ({ name }: GameElement) =>
    playback.tryRead((it) => it.named_elements().includes(name) && "rules" in it.as_rules(name));
  return element && isStated(element) ? element : undefined;
}

export function blankSize({ cell, max_size }: Game): Size {
  return {
    width: Math.min(max_size.width, Math.floor(BLANK_PIXELS.width / cell.width)),
    height: Math.min(max_size.height, Math.floor(BLANK_PIXELS.height / cell.height)),
  };
}

export function blankScene(game: Game, { width, height }: Size, withPlayer: boolean) {
  const { ground, noPlayer, rules = "" } = STARTERS[game.name] ?? {};
  const lines = [`game ${game.name}`, `size ${width} ${height}`];
  const hasGround = ground !== undefined && height > 1;
  const row = hasGround ? height - 2 : Math.floor(height / 2);
  const hasPlayer = withPlayer && game.elements.some(({ name }) => name === game.player);
  if (hasGround) lines.push(`rect 0 ${height - 1} ${width} 1 ${ground}`);
  if (hasPlayer) lines.push(`put ${Math.floor(width / 2)} ${row} ${game.player}`);
  else if (noPlayer) lines.push(noPlayer);
  return `${lines.join("\n")}\nautoplay\n${rules}`;
}
