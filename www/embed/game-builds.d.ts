/** The small builds, by the name of their game. scripts/lib/game-builds.js writes this module. */
declare module "virtual:game-builds" {
  const builds: Map<
    string,
    {
      address: string;
      bindings: import("../core/instances.ts").Bindings;
      /** Finds a line that only the whole build reads. */
      lacks: RegExp;
    }
  >;
  export default builds;
}
