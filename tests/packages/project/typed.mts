import init, { Simulation } from "tickscope";

const { memory } = await init();
const simulation = new Simulation("game megazeux");
export const bytes: number = memory.buffer.byteLength;
export const hash: string = simulation.observe().hash;
// @ts-expect-error: a cell is given by numbers
simulation.set_cell("3", 4, "fire");
// @ts-expect-error: a tick is a number
export const tick: string = simulation.observe().tick;

declare const contexts: [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D];
for (const context of contexts) simulation.draw(context);
export const element: string = simulation.cell(0, 0).element;
export const met: boolean[] = Simulation.from_link(simulation.to_link())
  .claims()
  .map((verdict) => verdict.met);
for (const event of simulation.events()) {
  if (event.kind === "window") simulation.choose(event.window.lines[0].answer ?? 0);
  // @ts-expect-error: only a sound has a number
  else if (event.kind === "cell") simulation.tick(event.number);
}
