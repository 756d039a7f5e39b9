import { randomUUID } from "node:crypto";
import { appendFile, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import type { Command, Outcome } from "../commands/declaration/command.ts";
import { inputName, inputsFor } from "../commands/declaration/input.ts";
import { loadCommand } from "../commands/index.ts";
import { parseTrigger, type Trigger } from "../model/trigger.ts";
import { inertJson, inertLine, withoutCommands } from "../render/inert.ts";
import { toMarkdown } from "../render/markdown.ts";
import { toTerminal } from "../render/terminal.ts";
import { errorOutcome, execute } from "./execute.ts";
import { writeText } from "./files.ts";
import type { System } from "./system.ts";

const LOG = { colour: false, width: Number.POSITIVE_INFINITY };

/** Runs one command as a step. Returns the exit code. */
export async function runAction(name: string, system: System): Promise<number> {
  const command = await loadCommand(name);
  if (!command) throw new Error(`There is no command named ${name}.`);
  const inputs = inputsFor("action", command.inputs).map(([key]) => [key, core.getInput(inputName(key))]);
  const setting = {
    kind: "action",
    trigger: await readTrigger(system),
    stream: system.stdout,
    warn: core.warning,
  } as const;
  const outcome = await execute(command, Object.fromEntries(inputs), system, setting);
  const failure = await publish(outcome, command, system).then(
    () => outcome.failure,
    (error: unknown) => errorOutcome(error).failure,
  );
  if (failure !== undefined) core.error(withoutCommands(inertLine(failure)));
  return failure === undefined ? 0 : 1;
}

async function publish(outcome: Outcome, command: Command, { env, stdout }: System): Promise<void> {
  stdout.write(withoutCommands(toTerminal(outcome.view, LOG)));
  for (const { title, message, path, line } of outcome.annotations ?? []) {
    const properties = { title: withoutCommands(title), file: withoutCommands(path), startLine: line ?? undefined };
    core.warning(withoutCommands(message), properties);
  }
  for (const name of Object.keys(command.outputs)) core.setOutput(name, outcome.outputs[name] ?? "");
  const reportFile = join(env.RUNNER_TEMP ?? tmpdir(), `review-gate-${randomUUID()}.json`);
  await writeText(reportFile, `${inertJson(outcome.report)}\n`, "report-file");
  core.setOutput("report-file", reportFile);
  if (env.GITHUB_STEP_SUMMARY) await appendFile(env.GITHUB_STEP_SUMMARY, toMarkdown(outcome.view));
}

/** An event that cannot be read names no subject, and the command then asks for one. */
async function readTrigger({ env }: System): Promise<Trigger> {
  const payload: unknown = await readFile(env.GITHUB_EVENT_PATH ?? "", "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  return parseTrigger({ name: env.GITHUB_EVENT_NAME ?? "", payload, sha: env.GITHUB_SHA, ref: env.GITHUB_REF });
}
