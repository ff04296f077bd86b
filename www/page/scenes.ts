// The gallery's scenes, bundled as text.

const FILES = import.meta.glob<string>("../../scenes/*/*.scene", {
  query: "?raw",
  import: "default",
  eager: true,
});

export interface GalleryScene {
  /** Unique across the games. */
  name: string;
  game: string;
  text: string;
}

export const GALLERY: readonly GalleryScene[] = Object.entries(FILES).map(([path, text]) => {
  const [game = "", file = ""] = path.split("/").slice(-2);
  return { name: file.replace(/\.scene$/, ""), game, text };
});
