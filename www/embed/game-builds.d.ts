/** The small builds, by the name of their game. scripts/lib/embed.js writes this module. */
declare module "virtual:game-builds" {
  const builds: Map<string, { address: string; bindings: import("../core/wasm.ts").Bindings }>;
  export default builds;
}
