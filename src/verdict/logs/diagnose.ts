import { type Diagnosis, Fault } from "../../model/diagnosis.ts";
import { ERROR, failedOutputs, isError } from "./log-lines.ts";
import { AFTERMATH, CODE_FAILURES, COMPLAINT, FAULTS, OWN_SERVER, PREFIX, RECOVERY, WARNING } from "./signatures.ts";

/** A step that printed more than this after a fault had got over it. */
const MAX_LINES_AFTER = 5;
const UNKNOWN: Diagnosis = { cause: "unknown", line: null };

export function isInfrastructure({ cause }: Diagnosis): boolean {
  return cause !== "code" && cause !== "unknown";
}

/** Why a job failed. It is infrastructure only if each of its `failedSteps` ended in a fault. */
export function diagnose(lines: readonly string[], failedSteps: number): Diagnosis {
  const steps = failedOutputs(lines).map(diagnoseStep);
  const other = steps.find(({ cause }) => cause === "code") ?? steps.find((step) => !isInfrastructure(step));
  // A step that failed before the part of the log that was read could have failed for any reason.
  return other ?? (steps.length < failedSteps ? UNKNOWN : (steps[0] ?? UNKNOWN));
}

function diagnoseStep(output: readonly string[]): Diagnosis {
  const lines = output.map(textOf);
  const finding = lines.find(isCodeFailure);
  if (finding) return { cause: "code", line: finding };
  // A step goes on printing while its runner shuts down.
  const lost = output.find((line) => isError(line) && matchesOne(textOf(line), FAULTS.runner));
  if (lost) return { cause: "runner", line: textOf(lost) };
  const lastWords = lines.findLast((line) => !matchesOne(line, AFTERMATH)) ?? lines.at(-1) ?? null;
  return lastFault(output) ?? { cause: "unknown", line: lastWords };
}

/** The fault must be the last thing that went wrong, so the output is read backwards. */
function lastFault(output: readonly string[]): Diagnosis | undefined {
  let linesAfter = 0;
  for (const printed of output.toReversed()) {
    const line = textOf(printed);
    if (matchesOne(line, RECOVERY)) return undefined;
    if (matchesOne(line, [WARNING])) continue;
    const cause = Fault.options.find((fault) => matchesOne(line, FAULTS[fault]));
    if (cause) return cause === "network" && isOwnServers(output, printed) ? undefined : { cause, line };
    if (matchesOne(line, AFTERMATH)) continue;
    if (isError(printed) || COMPLAINT.test(line) || ++linesAfter > MAX_LINES_AFTER) return undefined;
  }
  return undefined;
}

/** Node prints an error's address and its code on lines of their own, the address last. */
function isOwnServers(output: readonly string[], fault: string): boolean {
  const at = output.lastIndexOf(fault);
  return output.slice(at, at + 1 + MAX_LINES_AFTER).some((line) => OWN_SERVER.test(line));
}

function isCodeFailure(line: string): boolean {
  // A summary can count passes and failures on one line, so only a line that opens as a pass is skipped.
  return matchesOne(line, CODE_FAILURES) && !matchesOne(line, [/^(?:[✓✔√]|ok) /]);
}

function textOf(line: string): string {
  return (isError(line) ? line.slice(ERROR.length) : line).trim();
}

function matchesOne(line: string, patterns: readonly RegExp[]): boolean {
  const own = line.replace(PREFIX, "");
  return patterns.some((pattern) => pattern.test(own));
}
