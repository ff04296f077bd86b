// What the npm module's `Simulation` does. module.test.js has its loading and its refusals.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Simulation } from "../../pkg/tickscope.js";

const { memory } = await init();

const FOREST = `game megazeux
seed 7
set fire-burns-trees on
size 12 6
fill tree
put 3 2 fire stage 2
`;

/** The player reaches the Gem with one step right, and the trader with two. */
const SHOP = `game zzt
legend g gem
legend O object cycle 1 script shop
board
.....
@gO..
end
script shop
  #end
  :touch
  What will it be?
  !ammo;Ten shots
  !torch;A torch
  #end
  :ammo
  #give ammo 10
  Thank you!
  #end
  :torch
  #give torches 1
  #end
end
`;

const CAVE = "game spelunky\nsize 10 6\nrect 0 5 10 1 block\nput 2 4 player\nput 7 4 snake";

function after(scene, ticks) {
  const sim = new Simulation(scene);
  for (let tick = 0; tick < ticks; tick++) sim.tick();
  return sim;
}

function assertReplays(sim) {
  assert.deepEqual(after(sim.to_scene(), sim.now()).observe(), sim.observe());
}

const eventsOf = (sim, kind) => sim.events().filter((event) => event.kind === kind);

/** At the tick that opens the trader's window. */
function atTheTrader() {
  const sim = new Simulation(SHOP);
  sim.set_keys("right");
  while (eventsOf(sim, "window").length === 0 && sim.now() < 10) sim.tick();
  sim.set_keys("");
  return sim;
}

test("tick runs as many ticks as it is told", () => {
  const sim = new Simulation(FOREST);
  sim.tick(0);
  sim.tick(40);
  assert.deepEqual(sim.observe(), after(FOREST, 40).observe());
});

test("seek goes both ways, through the edits that were made", () => {
  const sim = new Simulation(FOREST);
  const hashes = [];
  for (let tick = 0; tick <= 300; tick++) {
    if (tick % 50 === 20) sim.set_cell(tick % 12, 5, "fire");
    hashes.push(sim.observe().hash);
    sim.tick();
  }
  for (const tick of [299, 0, 130, 129, 20, 300, 19, 256]) {
    sim.seek(tick);
    assert.deepEqual([sim.now(), sim.observe().hash], [tick, hashes[tick]]);
  }

  sim.seek(10);
  sim.set_cell(0, 0, "water");
  sim.seek(300);
  assert.notEqual(sim.observe().hash, hashes[300]);
  assertReplays(sim);
});

test("keys are held until others are, and replay", () => {
  const sim = new Simulation("game zzt\nsize 20 3\nput 0 1 player\nset ammo 5");
  sim.set_keys("right");
  sim.tick(4);
  sim.set_keys("");
  sim.tick(4);
  assert.equal(sim.cell(4, 1).element, "player");
  sim.set_keys("shift right");
  sim.tick();
  assert.equal(sim.observe().player.ammo, 4);
  assertReplays(sim);
});

test("keys take over from the scene's own, and from those of a future that was left", () => {
  const sim = new Simulation("game zzt\nsize 20 3\nput 5 1 player\ninput 200 right");
  sim.seek(300);
  sim.seek(100);
  sim.set_keys("left");
  sim.seek(300);
  assert.equal(sim.cell(0, 1).element, "player");
  sim.seek(102);
  sim.set_keys("none");
  sim.seek(300);
  assert.equal(sim.cell(3, 1).element, "player");
  assertReplays(sim);
});

test("a window is among the events, and choose answers it", () => {
  const sim = atTheTrader();
  const tick = sim.now();
  const [{ window, answer }] = eventsOf(sim, "window");
  const { answer: shots } = window.lines.find(({ text }) => text === "Ten shots");
  assert.deepEqual([answer, shots, sim.observe().player.ammo], [null, 2, 0]);
  assert.throws(() => sim.choose(9), /none of this window's lines/);

  sim.choose(shots);
  assert.deepEqual([sim.now(), sim.observe().player.ammo], [tick, 10]);
  assert.equal(eventsOf(sim, "window")[0].answer, shots);
  assert.deepEqual(eventsOf(sim, "message"), [{ kind: "message", text: "Thank you!" }]);
  assert.throws(() => sim.choose(3), /no window to answer/);
  assertReplays(sim);
});

test("choose also answers the window that the next tick will open", () => {
  const sim = atTheTrader();
  sim.seek(sim.now() - 1);
  sim.choose(3);
  assert.equal(sim.observe().player.torches, 0);
  sim.tick();
  assert.equal(sim.observe().player.torches, 1);
});

test("events tell of cells, counters and sounds, however the tick was reached", () => {
  const sim = new Simulation(`${SHOP}input 200 right\ninput 201 none`);
  assert.deepEqual(sim.events(), []);
  sim.tick(200);
  const events = sim.events();
  assert.deepEqual(events.slice(0, 2), [
    { kind: "cell", x: 0, y: 1, from: "player", to: "empty" },
    { kind: "cell", x: 1, y: 1, from: "gem", to: "player" },
  ]);
  const gems = events.find(({ name }) => name === "gems");
  assert.deepEqual(gems, { kind: "counter", name: "gems", from: 0, to: 1 });
  sim.tick();
  assert.deepEqual(eventsOf(sim, "cell"), []);
  sim.seek(200);
  assert.deepEqual(sim.events(), events);
  sim.seek(0);
  assert.deepEqual(sim.events(), []);

  const miser = new Simulation(
    "game megazeux\nsize 3 1\nput 0 0 player\nput 1 0 coin\ninput 1 right",
  );
  miser.tick();
  assert.deepEqual(eventsOf(miser, "sound"), [{ kind: "sound", number: 4, name: "coin" }]);
});

test("a change of too many cells is one event", () => {
  const sim = after("game megazeux\nsize 400 300\nat 1 fill tree", 1);
  assert.deepEqual(sim.events(), [{ kind: "board" }]);
});

test("a cell gives its element and typed fields, in every game", () => {
  const fire = new Simulation(FOREST).cell(3, 2);
  assert.deepEqual([fire.element, fire.stage], ["fire", 2]);
  const trader = new Simulation(SHOP).cell(2, 1);
  assert.deepEqual([trader.element, trader.cycle], ["object", 1]);
  const cave = new Simulation(CAVE);
  assert.equal(cave.cell(7, 4).element, "snake");
  assert.equal(typeof cave.cell(7, 4).x, "number");
  assert.equal(cave.cell(0, 5).element, "block");
  const rules = "game sandbox\nsize 2 2\nelement ant\n  has age\nend\nput 1 1 ant age 3";
  const ant = { element: "ant", facing: "north", age: 3, under: "empty" };
  assert.deepEqual(new Simulation(rules).cell(1, 1), ant);
});

test("elements and settings describe what set_cell and set_setting take", () => {
  const sim = new Simulation(`${FOREST}option gust 3 from 0 to 9`);
  const fire = sim.elements().find(({ name }) => name === "fire");
  const stage = { name: "stage", label: "Stage", type: "whole", min: 0, max: 255 };
  assert.deepEqual([fire.label, fire.fields[0]], ["Fire", stage]);

  const setting = (wanted) => sim.settings().find(({ name }) => name === wanted);
  const gust = { name: "gust", label: "Gust", type: "whole", min: 0, max: 9, group: "option" };
  assert.deepEqual(setting("gust"), { ...gust, value: 3 });
  sim.tick();
  sim.set_setting("fire-burns-trees", false);
  assert.equal(setting("fire-burns-trees").value, false);
  sim.seek(0);
  assert.equal(setting("fire-burns-trees").value, true);

  for (const scene of [FOREST, SHOP, CAVE]) {
    const own = new Simulation(scene);
    const settings = own.settings();
    for (const { name, value } of settings.filter(({ group }) => group === "rule")) {
      own.set_setting(name, value);
    }
    assert.deepEqual(own.settings(), settings);
  }
});

test("the measures are the game's, and the view is where it lies on the board", () => {
  const sim = new Simulation(FOREST);
  assert.deepEqual(sim.board_size(), { width: 12, height: 6 });
  assert.deepEqual(sim.cell_size(), { width: 8, height: 14 });
  assert.deepEqual(sim.view(), { x: 0, y: 0, width: 12, height: 6, overview: false });
  sim.set_view(10, 1.5, 4, 2);
  assert.deepEqual(sim.view(), { x: 8, y: 1, width: 4, height: 2, overview: false });
  sim.set_view(0, 0, Infinity, Infinity, true);
  assert.deepEqual(sim.view(), { x: 0, y: 0, width: 12, height: 6, overview: true });
  assert.equal(sim.framebuffer_width(), 12);
  assert.equal(new Simulation(CAVE).tick_rate(), 30);
});

test("draw gives a context the framebuffer, and sizes the canvas unless it has a place", () => {
  const sim = new Simulation(FOREST);
  const context = {
    canvas: { width: 300, height: 150 },
    createImageData: (width, height) => ({ data: new Uint8ClampedArray(width * height * 4) }),
    putImageData: ({ data }, x, y) => Object.assign(context, { drawn: [data, x, y] }),
  };
  sim.draw(context, 5, 0);
  assert.deepEqual([context.canvas, context.drawn.slice(1)], [{ width: 300, height: 150 }, [5, 0]]);
  sim.draw(context);
  const start = sim.framebuffer_ptr();
  const rgba = new Uint8ClampedArray(memory.buffer, start, 96 * 84 * 4);
  assert.deepEqual([context.canvas, context.drawn], [{ width: 96, height: 84 }, [rgba, 0, 0]]);
});

test("claims are judged with the edits so far, and leave the run where it is", () => {
  const sim = new Simulation("game megazeux\nsize 2 1\nfill tree\nexpect 9 count tree 2");
  sim.tick(3);
  const verdict = { line: 4, tick: 9, expected: "count tree 2" };
  assert.deepEqual(sim.claims(), [{ ...verdict, actual: "2", met: true }]);
  sim.set_cell(0, 0, "space");
  assert.deepEqual([sim.claims(), sim.now()], [[{ ...verdict, actual: "1", met: false }], 3]);
});

test("a link opens at its tick, with what was edited", () => {
  const sim = after(FOREST, 20);
  sim.set_cell(9, 4, "fire");
  sim.tick(20);
  const link = sim.to_link("https://example.org/play/#old");
  assert.equal(link, `https://example.org/play/${sim.to_link()}`);
  const copy = Simulation.from_link(new URL(link));
  assert.ok(copy instanceof Simulation);
  assert.deepEqual([copy.observe(), copy.notices()], [sim.observe(), []]);
});

test("a link that names a gallery scene opens with that scene's text", () => {
  const link = "https://example.org/?scene=glade&seed=9&tick=30&colour=red";
  assert.throws(() => Simulation.from_link(link), /give the text of scenes\/glade\.scene/);
  const sim = Simulation.from_link(link, FOREST);
  assert.deepEqual(sim.observe(), after(FOREST.replace("seed 7", "seed 9"), 30).observe());
  assert.match(sim.notices()[0], /"colour" in the address is unknown/);
});

test("the deepest search through Transports fits the wasm's stack, and stops the run", () => {
  const legend = "legend o boulder\nlegend T transport direction any";
  const scene = `game megazeux\n${legend}\nboard\n@${"oT".repeat(10_000)}\nend\ninput 1 right`;
  assert.match(after(scene, 2).observe().stopped, /hang/);
});
