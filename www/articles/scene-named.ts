import { GALLERY } from "../page/scenes.ts";

/** The text of a gallery scene that one of our own pages names. */
export function sceneNamed(name: string): string {
  const scene = GALLERY.find((candidate) => candidate.name === name);
  if (!scene) throw new Error(`the gallery has no scene named "${name}"`);
  return scene.text;
}
