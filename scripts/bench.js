// Measures the built bundle against the simulator, and prints the table that docs/cost.md holds.
import { cpus } from "node:os";
import { bytesRows } from "./bench/bytes.js";
import { costRows } from "./bench/cost.js";
import { speedRows } from "./bench/speed.js";

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model.trim()}\n`);
console.log("| Work | Target | Measured |\n| --- | --- | --- |");
for (const rows of [costRows, bytesRows, speedRows]) {
  for await (const { work, target = "", measured, isMet = !target } of rows()) {
    console.log(`| ${work} | ${target} | ${measured}${isMet ? "" : " (missed)"} |`);
    if (!isMet) process.exitCode = 1;
  }
}
