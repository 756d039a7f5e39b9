import { resolve } from "node:path";
import type { Command, Outcome } from "../command/command.ts";
import type { Host } from "../command/host.ts";
import type { GitHub } from "../github/client/client.ts";
import { GateError, UsageError } from "../model/errors.ts";
import { inputName, type RawInputs } from "../model/inputs/input.ts";
import * as kinds from "../model/inputs/kinds.ts";
import { parseRepository } from "../model/inputs/target.ts";
import type { WorkflowEvent } from "../model/inputs/workflow-event.ts";
import { errorHeader } from "../model/report/report.ts";
import { EXIT_CODES, USAGE_EXIT_CODE } from "../model/report/verdict.ts";
import type { Caller } from "../model/snapshot/checks.ts";
import { plain } from "../model/text/text.ts";
import { errorView } from "../render/report-view.ts";
import { withBranchesAsNumbers } from "./cli/branch-targets.ts";
import { Console, Secrets } from "./console.ts";
import { connect, hasProxy } from "./endpoint.ts";
import { exists, readText, writeText, writeTogether } from "./files.ts";
import { OutsideWaits } from "./outside-waits.ts";
import { runProgram } from "./programs.ts";
import type { Stream, System } from "./system.ts";
import { findToken } from "./token.ts";

/** What differs between the hosts while a command runs. */
export interface Setting {
  kind: Host["kind"];
  version: string;
  event: WorkflowEvent | undefined;
  /** Where progress goes. */
  stream: Stream;
  /** Is given an inert line. By default it is logged. */
  warn?(line: string): void;
}

/** Runs a command to its outcome, whatever goes wrong. No token is in the result. */
export async function execute(command: Command, raw: RawInputs, given: System, setting: Setting): Promise<Outcome> {
  // The run listens to a signal of its own, or one that outlives many runs would keep them all in memory.
  const cancellation = new AbortController();
  const cancel = (): void => cancellation.abort();
  if (given.signal.aborted) cancel();
  given.signal.addEventListener("abort", cancel);
  const system = { ...given, signal: cancellation.signal };
  const secrets = new Secrets(system.env, command.inputs, raw);
  const console = new Console(setting.stream, system.clock, secrets);
  try {
    const waits = new OutsideWaits(system, timeoutOf(command, raw));
    const host = createHost(raw, system, setting, { console, secrets, waits });
    const inputs = setting.kind === "cli" ? await withBranchesAsNumbers(command, raw, host, waits) : raw;
    return secrets.redactAll(await command.run(inputs, host));
  } catch (error) {
    if (!(error instanceof GateError) && system.env.RUNNER_DEBUG === "1" && error instanceof Error) {
      for (const line of String(error.stack).split("\n")) console.log(line);
    }
    return secrets.redactAll(errorOutcome(error, command));
  } finally {
    given.signal.removeEventListener("abort", cancel);
    console.end();
  }
}

export function errorOutcome(thrown: unknown, command?: Command): Outcome {
  const bug = `review-gate failed (${plain(String(thrown))}), so please report it, with the log of a run with RUNNER_DEBUG=1.`;
  const error = thrown instanceof GateError ? thrown : new GateError("internal", bug);
  const header = errorHeader(error);
  const { verdict, reason, next } = header;
  const outputs = { verdict, reason, next, passed: false, changed: false, changes: "[]" };
  return {
    report: command?.errorReport?.(header) ?? header,
    view: errorView(header),
    outputs: Object.fromEntries(Object.entries(outputs).filter(([name]) => command?.outputs[name])),
    exitCode: error instanceof UsageError ? USAGE_EXIT_CODE : EXIT_CODES.error,
    failure: next,
  };
}

/** 0 for a command that has none. A value that is wrong is for the command to refuse. */
function timeoutOf({ inputs }: Command, raw: RawInputs): number {
  return kinds.duration.schema.safeParse(raw.timeout?.trim() || inputs.timeout?.default).data ?? 0;
}

function createHost(
  raw: RawInputs,
  system: System,
  setting: Setting,
  { console, secrets, waits }: { console: Console; secrets: Secrets; waits: OutsideWaits },
): Host {
  const { env, cwd } = system;
  const { kind, version, event } = setting;
  const caller = callerOf(env, raw.checkRunId);
  const run = `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${caller?.runId}`;
  const program =
    (name: string) =>
    (...args: string[]): Promise<string | undefined> =>
      waits.run(name, (signal) => runProgram(name, args, { cwd, env, signal }));
  async function open(given: string | undefined): Promise<GitHub> {
    const proxy = hasProxy(env) ? await import("./proxy.ts") : undefined;
    const token = given ?? (await findToken(env, program("gh")));
    secrets.add(token);
    return connect(token, system, proxy?.proxyAgent);
  }
  const clients = new Map<string | undefined, GitHub>();
  return {
    kind,
    version,
    event,
    caller,
    runUrl: caller && env.GITHUB_SERVER_URL ? run : undefined,
    manualUrl: kind === "action" ? manualUrlOf(env) : undefined,
    repository: parseRepository(env.GITHUB_REPOSITORY?.trim() ?? ""),
    nameOf: (key) => (kind === "library" ? key : inputName(key)),
    async connect(given) {
      if (!given && kind === "action") {
        throw new GateError(
          "unauthorized",
          "The input token is empty, so remove it or check the secret that it names.",
        );
      }
      if (!given && kind === "library") throw new UsageError("The option token is missing, so pass a GitHub token.");
      const github = clients.get(given) ?? (await open(given));
      clients.set(given, github);
      return github.within({ spent: waits.spent });
    },
    redact: (data) => secrets.redactAll(data),
    git: program("git"),
    readFile(path, input) {
      const isStdin = kind === "cli" && (path === "-" || path === "/dev/stdin");
      return waits.run(`the input ${input}`, (signal) =>
        readText(isStdin ? system.stdin() : resolve(cwd, path), input, signal),
      );
    },
    writeFile: (path, text, input) => writeText(resolve(cwd, path), secrets.redact(text), input),
    writeFiles: (root, files) => writeTogether(resolve(cwd, root), files),
    exists: (path) => exists(resolve(cwd, path)),
    log: (line) => console.log(line),
    warn: (line) => (setting.warn ? setting.warn(console.inert(line)) : console.log(`Warning: ${line}`)),
    progress: (line) => console.progress(line),
  };
}

function manualUrlOf({ GITHUB_SERVER_URL, GITHUB_ACTION_REPOSITORY: home }: System["env"]): string | undefined {
  return home && GITHUB_SERVER_URL ? `${GITHUB_SERVER_URL}/${home}/blob/HEAD/docs` : undefined;
}

function callerOf(env: System["env"], checkRunId: string | undefined): Caller | undefined {
  const runId = Number(env.GITHUB_RUN_ID);
  if (!runId) return undefined;
  return {
    runId,
    workflow: env.GITHUB_WORKFLOW ?? "",
    job: env.GITHUB_JOB ?? "",
    checkRunId: Number(checkRunId) || null,
  };
}
