import init, { Simulation } from "tickscope";
import input from "./input.js";

await init();
const simulation = new Simulation(input.scene);
for (let tick = 0; tick < input.ticks; tick++) simulation.tick();
console.log(JSON.stringify(simulation.observe()));
