export { TOKEN } from "./access.js";
export { VirtualClock } from "./clock.js";
export { faults } from "./faults.js";
export * from "./model/accounts.js";
export { oid } from "./model/world.js";
export { Simulator } from "./simulator.js";
