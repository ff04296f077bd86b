import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import init, { Simulation } from "../../pkg/tickscope.js";
import { root, run } from "../../scripts/lib/shell.js";

const RECORDINGS = join(root, "tests/recordings");

function native(program, args, input) {
  const options = { input, encoding: "utf8", stdio: "pipe" };
  return execFileSync(join(root, "target/debug", program), args, options);
}

before(async () => {
  run("cargo", ["build", "--locked", "--bin", "tickscope", "--example", "replay"]);
  await init();
});

for (const game of readdirSync(RECORDINGS)) {
  test(`wasm and native end alike on the setup of every ${game} recording`, () => {
    const folder = join(RECORDINGS, game);
    const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".gz"));
    assert.ok(files.length > 0);
    for (const file of files) {
      const [setup] = gunzipSync(readFileSync(join(folder, file)))
        .toString()
        .split("\n", 1);
      const { ticks } = JSON.parse(setup);
      const scene = native("examples/replay", ["--scene"], setup);
      const expected = native("tickscope", ["run", "-", "--ticks", `${ticks}`, "--json"], scene);

      const simulation = new Simulation(scene);
      for (let tick = 0; tick < ticks; tick++) simulation.tick();
      assert.deepEqual(simulation.observe(), JSON.parse(expected), file);
      simulation.free();
    }
  });
}
