// What the generators need of the source. Node 20 cannot import TypeScript, so `bundle.js` builds this first.
export { loadAllCommands } from "../../src/hosts/commands.ts";
export { explained, inputName, inputsFor, valueSchema } from "../../src/model/inputs/input.ts";
export { Finding, ReportHeader } from "../../src/model/report/report.ts";
export { Verdict } from "../../src/model/report/verdict.ts";
export { policyKeys } from "../../src/policy/rule-inputs.ts";
