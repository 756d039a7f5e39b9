import { randomUUID } from "node:crypto";
import { appendFile, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import type { Command, Outcome } from "../../command/command.ts";
import { GateError } from "../../model/errors.ts";
import { inputName, inputsFor } from "../../model/inputs/input.ts";
import { parseEvent, type WorkflowEvent } from "../../model/inputs/workflow-event.ts";
import { plain } from "../../model/text/text.ts";
import { inertJson, inertLine, withoutCommands } from "../../render/inert.ts";
import { toMarkdown } from "../../render/markdown.ts";
import { toTerminal } from "../../render/terminal.ts";
import { loadCommand } from "../commands.ts";
import { errorOutcome, execute } from "../execute.ts";
import type { System } from "../system.ts";

const LOG = { colour: false, width: Number.POSITIVE_INFINITY };

/** Runs one command as a step. Returns the exit code. */
export async function runAction(name: string, version: string, system: System): Promise<number> {
  const command = await loadCommand(name);
  if (!command) throw new Error(`There is no command named ${name}.`);
  const inputs = inputsFor("action", command.inputs).map(([key]) => [key, core.getInput(inputName(key))]);
  const setting = {
    kind: "action",
    version,
    event: await readEvent(system),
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
  const { GITHUB_STEP_SUMMARY: summaryFile, RUNNER_TEMP: folder = tmpdir() } = env;
  const reportFile = join(folder, `review-gate-${randomUUID()}.json`);
  const [report, summary] = [`${inertJson(outcome.report)}\n`, toMarkdown(outcome.view)];
  const outputs = { ...outcome.outputs };
  for (const [name, text] of Object.entries(outcome.files ?? {})) {
    const file = join(folder, `review-gate-${randomUUID()}.md`);
    await writeTo("RUNNER_TEMP", () => writeFile(file, text));
    outputs[name] = file;
  }
  await writeTo("GITHUB_OUTPUT", () => {
    for (const name of Object.keys(command.outputs)) core.setOutput(name, outputs[name] ?? "");
  });
  await writeTo("RUNNER_TEMP", () => writeFile(reportFile, report));
  await writeTo("GITHUB_OUTPUT", () => core.setOutput("report-file", reportFile));
  if (summaryFile) await writeTo("GITHUB_STEP_SUMMARY", () => appendFile(summaryFile, summary));
}

/** `variable` is the runner's name for the file or folder. */
async function writeTo(variable: string, write: () => unknown): Promise<void> {
  try {
    await write();
  } catch (error) {
    const remedy = "check that it exists, that the job may write to it and that the disk has room";
    throw new GateError("file", `Cannot write to ${variable} (${plain(String(error))}), so ${remedy}.`);
  }
}

/** An event that cannot be read names no subject, and the command then asks for one. */
async function readEvent({ env }: System): Promise<WorkflowEvent> {
  const payload: unknown = await readFile(env.GITHUB_EVENT_PATH ?? "", "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  return parseEvent({ name: env.GITHUB_EVENT_NAME ?? "", payload, sha: env.GITHUB_SHA, ref: env.GITHUB_REF });
}
