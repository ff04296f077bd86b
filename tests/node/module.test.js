import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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

// These two come before any test that loads the wasm.
test("whatever makes a Simulation says that init must come first", () => {
  assert.throws(() => new Simulation(SCENE), /await init\(\) first/);
  assert.throws(() => Simulation.from_link("#v1z"), /await init\(\) first/);
});

test("init names the address that failed, and may be tried again", async () => {
  const missing = new URL("missing.wasm", import.meta.url);
  await assert.rejects(init(missing), /could not load .* from file:.*missing\.wasm/);
  await assert.rejects(init(new Uint8Array(8)), /could not load Tickscope's wasm$/);
  const loading = init();
  assert.throws(() => new Simulation(SCENE), /await init\(\) first/);
  await loading;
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

test("after free, every method says so, and free may be called again", async () => {
  await init();
  const sim = new Simulation(SCENE);
  sim.free();
  sim.free();
  const others = ["constructor", "free"];
  const methods = Object.getOwnPropertyNames(Simulation.prototype);
  for (const name of methods.filter((name) => !others.includes(name))) {
    assert.throws(() => sim[name](), /cannot be used after free/, name);
  }
  const disposed = new Simulation(SCENE);
  disposed[Symbol.dispose]();
  assert.throws(() => disposed.tick(), /after free/);
});

test("a wrong argument is named, and changes nothing", async () => {
  await init();
  const sim = new Simulation(SCENE);
  const before = [sim.observe(), sim.to_scene(), sim.view()];
  for (const [call, message] of [
    [() => new Simulation(), "the scene must be a string, not undefined"],
    [() => new Simulation(Buffer.from(SCENE)), "the scene must be a string, not this Buffer"],
    [() => Simulation.from_link(null), "the link must be a string, not null"],
    [() => Simulation.from_link(SCENE), /not a Tickscope link/],
    [() => Simulation.from_link(sim.to_link().slice(0, -4)), /cut short/],
    [() => sim.tick(1.5), "the number of ticks must be a whole number, not 1.5"],
    [() => sim.tick("2"), 'the number of ticks must be a whole number, not "2"'],
    [() => sim.tick(-1), "the number of ticks must be from 0 to 100000000, not -1"],
    [() => sim.seek(), "the tick must be a whole number, not undefined"],
    [() => sim.seek(2 ** 32), /must be from 0 to 100000000/],
    [() => sim.cell(4, 0), /cell 4, 0 is outside the board of 4 by 2/],
    [() => sim.cell(2 ** 31 - 1, 0), /outside the board/],
    [() => sim.cell(0, Number.NaN), "y must be a whole number, not NaN"],
    [() => sim.set_cell(-1, 0, "fire"), /outside the board/],
    [() => sim.set_cell(0, 0, "fyre"), /"fyre".*"fire"/],
    [() => sim.set_setting("fire-burns-trees"), /a string, a number or a boolean, not undefined/],
    [() => sim.set_setting("fire-burns-trees", 7), /"7"/],
    [() => sim.set_keys(["right"]), "the keys must be a string, not this Array"],
    [() => sim.set_keys("rigth"), /"rigth".*"right"/],
    [() => sim.choose(1), /no window to answer/],
    [() => sim.set_view(0, 0), "the width must be a number, not undefined"],
    [() => sim.draw({}), /the context must be a canvas's getContext/],
    [() => sim.to_link(5), "the base must be a string, not 5"],
  ]) {
    assert.throws(call, { name: "Error", message, cause: /./ });
  }
  assert.deepEqual([sim.observe(), sim.to_scene(), sim.view()], before);
});

test("a Simulation works behind a proxy, as a framework's state holds it", async () => {
  await init();
  const sim = new Proxy(new Simulation(SCENE), {});
  sim.tick();
  assert.equal(sim.now(), 1);
});

test("the manual has a row for each member", () => {
  const manual = readFileSync(new URL("../../docs/javascript.md", import.meta.url), "utf8");
  const members = Object.getOwnPropertyNames(Simulation.prototype);
  const missing = members.filter((name) => !manual.includes(`\`${name}(`));
  assert.deepEqual(missing, ["constructor"]);
});
