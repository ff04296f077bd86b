export interface Article {
  /** Its page is `NAME.html`. */
  name: string;
  title: string;
  game: string;
  summary: string;
  /** The gallery scene on its card. */
  cover: string;
}

export const ARTICLES: readonly Article[] = [
  {
    name: "fire",
    title: "Fire",
    game: "MegaZeux",
    summary:
      "A floor that hurts, spreads and goes out, and lasts eight times as long as its page says.",
    cover: "forest-fire",
  },
  {
    name: "bomb",
    title: "Bomb",
    game: "ZZT",
    summary:
      "A fuse, an oval of breakable walls, and four ways to make the explosion stay for good.",
    cover: "bomb-blast",
  },
  {
    name: "fish-bone",
    title: "Fish Bone",
    game: "Spelunky Classic",
    summary:
      "What a Piranha becomes when its pool drains, and why it does not always hit what it touches.",
    cover: "fish-bone-clip",
  },
];
