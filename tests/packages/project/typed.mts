import init, { Simulation } from "tickscope";

const { memory } = await init();
const simulation = new Simulation("game megazeux");
export const bytes: number = memory.buffer.byteLength;
export const hash: string = simulation.observe().hash;
// @ts-expect-error: a cell is given by numbers
simulation.set_cell("3", 4, "fire");
// @ts-expect-error: a tick is a number
export const tick: string = simulation.observe().tick;
