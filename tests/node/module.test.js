import assert from "node:assert/strict";
import { test } from "node:test";
import * as tickscope from "../../pkg/tickscope.js";

const { default: init, Simulation } = tickscope;

const SCENE = `game megazeux
set fire-burns-trees on
legend T tree
legend ^ fire
board
TTTT
T^TT
end
`;

test("the module exports only init and Simulation", () => {
  assert.deepEqual(Object.keys(tickscope), ["Simulation", "default"]);
});

test("init needs no argument in Node, and gives the memory that holds the picture", async () => {
  const { memory } = await init();
  const sim = new Simulation(SCENE);
  const start = sim.framebuffer_ptr();
  const length = sim.framebuffer_width() * sim.framebuffer_height() * 4;
  const rgba = new Uint8Array(memory.buffer, start, length);
  assert.deepEqual([sim.framebuffer_width(), sim.framebuffer_height()], [4 * 8, 2 * 14]);
  assert.ok(rgba.some((value, index) => index % 4 !== 3 && value > 0));
});

test("to_scene replays edits and setting changes to the same state", async () => {
  await init();
  const sim = new Simulation(SCENE);
  const run = (simulation, ticks) => {
    for (let tick = 0; tick < ticks; tick++) simulation.tick();
  };
  run(sim, 5);
  sim.set_cell(3, 0, "fire");
  sim.set_setting("fire-burns-forever", "on");
  run(sim, 20);

  const copy = new Simulation(sim.to_scene());
  run(copy, sim.observe().tick - copy.observe().tick);
  assert.deepEqual(copy.observe(), sim.observe());
});

test("a wrong scene throws an Error that names the line and the word", async () => {
  await init();
  assert.throws(() => new Simulation(SCENE.replace("legend T tree", "legend T tre")), {
    message: /line 3.*tre/is,
  });
});
