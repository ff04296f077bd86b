/** The front matter of each `NAME.md` here, in order. The build writes it. */
declare module "virtual:articles" {
  const articles: readonly {
    /** Its page is `NAME.html`. */
    name: string;
    title: string;
    kicker: string;
    summary: string;
    /** The gallery scene on its card. */
    cover: string;
  }[];
  export default articles;
}
