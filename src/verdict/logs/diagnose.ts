import { type Diagnosis, Fault } from "../../model/report/diagnosis.ts";
import { matchesAny } from "../checks/patterns.ts";
import { type FailedStep, failedStepsIn, isError, isIndented, matchesOne, textOf } from "./log-lines.ts";
import {
  AFTERMATH,
  BILLING,
  CODE_FAILURES,
  COMPLAINT,
  FAILED_JOBS,
  FAULTS,
  HELP_LINK,
  LASTING_CAUSES,
  NOTHING_TO_PUBLISH,
  PASSED_TEST,
  RECOVERY,
  TEST_COMMAND,
  TEST_TRACES,
  TRANSFER,
  TRANSFER_FAULTS,
  WARNING,
} from "./signatures.ts";

/** With more unfamiliar lines than this after a fault, the step had recovered. Downloaders print long advice. */
const MAX_LINES_AFTER = { fault: 5, transfer: 12 };
/** The details of an error, such as the source lines in a stack, can run longer. */
const MAX_INDENTED_AFTER = 40;
/** How far from a fault a tool says what it was transferring, and which host it tried. */
const NEAR = { transfer: 3, host: 8 };
const UNKNOWN: Diagnosis = { cause: "unknown", line: null };

export function isInfrastructure({ cause }: Diagnosis): boolean {
  return cause !== "code" && cause !== "billing" && cause !== "unknown";
}

/** Why a job failed. It is infrastructure only if each of its `failedSteps` ended in a fault, or shows one of `patterns`. */
export function diagnose(lines: readonly string[], failedSteps: number, patterns: readonly string[] = []): Diagnosis {
  const failed = failedStepsIn(lines);
  const steps = failed
    .map((step) => diagnoseStep(step, patterns))
    .filter(({ cause, line }, index) => index === 0 || cause !== "unknown" || !NOTHING_TO_PUBLISH.test(line ?? ""));
  const other = steps.find(({ cause }) => cause === "code") ?? steps.find((step) => !isInfrastructure(step));
  // A step that failed before the part of the log that was read could have failed for any reason.
  return other ?? (failed.length < failedSteps ? UNKNOWN : (steps[0] ?? UNKNOWN));
}

/** Whether the steps that failed did nothing but report the results of other jobs, of which `failedJobs` did not pass. */
export function onlyReportsResults(lines: readonly string[], failedJobs: readonly string[]): boolean {
  const steps = failedStepsIn(lines);
  const isEchoed = (line: string): boolean => steps.some(({ script }) => script.some((it) => it.includes(line)));
  if (firstCodeFailure(lines.map(textOf).filter((line) => !isEchoed(line)))) return false;
  const isResult = (line: string): boolean =>
    FAILED_JOBS.test(line) || (/\b(?:failure|cancelled)\b/.test(line) && failedJobs.some((job) => line.includes(job)));
  return steps.every(({ script, output }) => runsNoProgram(script) || output.some(isResult));
}

/** The script only compares values that the workflow filled in, prints and exits. */
function runsNoProgram(script: readonly string[]): boolean {
  const commands = script.flatMap((line) => line.replace("##[group]Run ", "").split(/;|&&|\|\|?|\$\(|`/));
  const isBuiltIn =
    /^\s*(?:(?:if|elif|then|else) +)?(?:echo\b|exit\b|(?:test|\[\[?) +["']|["'#]|(?:then|else|fi)?\s*$)/;
  return commands.length > 0 && commands.every((command) => isBuiltIn.test(command));
}

function diagnoseStep(step: FailedStep, patterns: readonly string[]): Diagnosis {
  const lines = step.output.map(textOf);
  const refusal = lines.find((line) => BILLING.test(line));
  if (refusal) return { cause: "billing", line: refusal };
  const finding = firstCodeFailure(lines);
  if (finding) return { cause: "code", line: finding };
  // A step goes on printing while its runner shuts down.
  const lost = step.output.find((line) => isError(line) && matchesOne(textOf(line), FAULTS.runner));
  if (lost) return { cause: "runner", line: textOf(lost) };
  const anywhere = patterns.map((pattern) => `*${pattern}*`);
  const matched = lines.findLast((line) => matchesAny(line, anywhere));
  if (matched) return { cause: "pattern", line: matched };
  const lastWords = lines.findLast(
    (line, at) => !matchesOne(line, AFTERMATH) || matchesOne(line, LASTING_CAUSES) || faultAt(lines, at),
  );
  return lastFault(step, lines) ?? { cause: "unknown", line: lastWords ?? lines.at(-1) ?? null };
}

function firstCodeFailure(lines: readonly string[]): string | undefined {
  // Go closes with a bare FAIL even if it could not fetch what the tests need, and so ran none.
  const couldNotStart = lines.some((line) => line.endsWith("[setup failed]"));
  return lines.find(
    (line) =>
      matchesOne(line, CODE_FAILURES) && !matchesOne(line, [PASSED_TEST]) && !(couldNotStart && line === "FAIL"),
  );
}

/** The fault must be the last thing that went wrong, so the output is read backwards. */
function lastFault({ script, output }: FailedStep, lines: readonly string[]): Diagnosis | undefined {
  let linesAfter = 0;
  let indentedAfter = 0;
  for (const [at, line] of [...lines.entries()].reverse()) {
    if (matchesOne(line, RECOVERY)) return undefined;
    if (matchesOne(line, [WARNING])) continue;
    if (matchesOne(line, LASTING_CAUSES)) return undefined;
    const cause = faultAt(lines, at);
    if (cause) {
      const isTransfer = cause === "network" && isAboutTransfer(lines, at);
      if (linesAfter > MAX_LINES_AFTER[isTransfer ? "transfer" : "fault"]) return undefined;
      // Tests open connections and files of their own.
      const mayBeTests = cause === "lock" || (cause === "network" && !isTransfer);
      if (mayBeTests && isAmongTests(lines, at, script)) return undefined;
      return cause === "network" && isOwnDoing(lines, at, script) ? undefined : { cause, line };
    }
    if (matchesOne(line, AFTERMATH)) continue;
    const printed = output[at] ?? "";
    if (isError(printed) || matchesOne(line, [COMPLAINT])) return undefined;
    if (isIndented(printed)) indentedAfter++;
    else linesAfter++;
    if (linesAfter > MAX_LINES_AFTER.transfer || indentedAfter > MAX_INDENTED_AFTER) return undefined;
  }
  return undefined;
}

function faultAt(lines: readonly string[], at: number): Fault | undefined {
  const line = lines[at] ?? "";
  const certain = Fault.options.find((fault) => matchesOne(line, FAULTS[fault]));
  return certain ?? (matchesOne(line, TRANSFER_FAULTS) && isAboutTransfer(lines, at) ? "network" : undefined);
}

function isAboutTransfer(lines: readonly string[], at: number): boolean {
  return around(lines, at, NEAR.transfer, 1).some(
    (line) => (TRANSFER.test(line) && !line.startsWith("at ")) || namesOtherHost(line),
  );
}

function isAmongTests(lines: readonly string[], at: number, script: readonly string[]): boolean {
  return (
    script.some((line) => TEST_COMMAND.test(line)) ||
    around(lines, at, NEAR.host, NEAR.host).some((line) => TEST_TRACES.test(line))
  );
}

/** The host is the project's own, or it hung up because it had just refused the request. */
function isOwnDoing(lines: readonly string[], at: number, script: readonly string[]): boolean {
  const line = lines[at] ?? "";
  if (namesOwnHost(line)) return true;
  if (namesOtherHost(line)) return false;
  const near = around(lines, at, NEAR.host, NEAR.host);
  // curl names no host when it fails, so then only the command does.
  const telling = near.some(namesOtherHost) ? near : [...near, ...script];
  return telling.some(namesOwnHost) || around(lines, at, NEAR.transfer, 0).some((it) => matchesOne(it, LASTING_CAUSES));
}

function around(lines: readonly string[], at: number, before: number, after: number): string[] {
  return lines.slice(Math.max(0, at - before), at + after + 1);
}

const HOST = String.raw`['"[]?([a-z\d][\w.-]*)`;

/** The places in which tools name the host that they tried to reach. */
const MENTIONS = [
  String.raw`\b(?:https?|ftp|wss?|git|ssh|tcp)://(?:[^\s/@]*@)?${HOST}`,
  String.raw`\b(?:getaddrinfo E[A-Z_]+|UnknownHostException:|resolve host(?:name| address)?:?|failure resolving|Failed to resolve(?= ')|tcp:? lookup|translate host name) ${HOST}`,
  String.raw`\b(?:host(?:name)?|address)(?:=|: )(?=['"])${HOST}`,
  String.raw`(?:\bconnect E[A-Z]+ |\bdial tcp |->|\bconnect(?:ed|ing|ion)? to (?:host )?)${HOST}(?=:\d|:http| port \d| \(|/[\d.]+:\d)`,
  String.raw`(?<![\w.-])(localhost|127\.0\.0\.1|0\.0\.0\.0|(?<![\w:])::1)(?![\w-]|\.\w|:53\b|:\d+->)`,
].map((source) => new RegExp(source, "gi"));

const LOCAL_NAME = /^[^.]+\.?$|\.(?:local|localhost|localdomain|internal|svc|test)\.?$/i;
const LOCAL_ADDRESS = /^(?:0|10|127|192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+)+$/;

function hostsIn(line: string): string[] {
  const tried = line.replace(HELP_LINK, "");
  return MENTIONS.flatMap((mention) => [...tried.matchAll(mention)].flatMap(([, host]) => host ?? []));
}

/** A service or a server that the job itself runs is part of what is tested. */
function isOwn(host: string): boolean {
  return LOCAL_NAME.test(host) || LOCAL_ADDRESS.test(host);
}

function namesOwnHost(line: string): boolean {
  return hostsIn(line).some(isOwn);
}

function namesOtherHost(line: string): boolean {
  return hostsIn(line).some((host) => !isOwn(host));
}
