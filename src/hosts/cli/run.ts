import type { Command, Outcome, Usage } from "../../command/command.ts";
import { UsageError } from "../../model/errors.ts";
import { parseInputs } from "../../model/inputs/input.ts";
import { parseRepository } from "../../model/inputs/target.ts";
import { USAGE_EXIT_CODE } from "../../model/report/verdict.ts";
import { inertJson, inertLine, withoutCommands } from "../../render/inert.ts";
import { type Screen, toTerminal } from "../../render/terminal.ts";
import { loadAllCommands, loadCommand } from "../commands.ts";
import { Secrets } from "../console.ts";
import { errorOutcome, execute } from "../execute.ts";
import { MCP_USAGE } from "../mcp/usage.ts";
import type { Stream, System } from "../system.ts";
import { commandWord, DEFAULT_COMMAND, parseArguments } from "./arguments.ts";

const MAX_WIDTH = 100;

/** Runs one command line. Returns the exit code. */
export async function runCli(words: readonly string[], version: string, system: System): Promise<number> {
  const word = commandWord(words);
  const named = await loadCommand(word ?? DEFAULT_COMMAND);
  let isJson = false;
  let outcome: Outcome;
  try {
    const line = word === undefined ? [DEFAULT_COMMAND, ...words] : words;
    const invocation = parseArguments(line, named ? [named] : await everyUsage(word), version);
    if ("help" in invocation) {
      system.stdout.write(invocation.help);
      return 0;
    }
    const { command } = invocation;
    isJson = invocation.isJson;
    const raw = { ...invocation.raw, repository: invocation.raw.repository?.trim() || ghRepo(system.env) };
    if (!isCommand(command)) {
      parseInputs(command.inputs, raw);
      await (await import("../mcp/server.ts")).serveMcp(raw, version, system);
      return 0;
    }
    outcome = await execute(command, raw, system, { kind: "cli", version, event: undefined, stream: system.stderr });
  } catch (error) {
    outcome = new Secrets(system.env).redactAll(errorOutcome(error, named));
  }
  // In a wrong command line, `--json` may never have been parsed, or have been taken for a value that was left out.
  isJson ||= outcome.exitCode === USAGE_EXIT_CODE && words.includes("--json");
  await print(outcome, isJson, system);
  return outcome.exitCode;
}

/** What a first word that names no command could mean. */
async function everyUsage(word: string | undefined): Promise<Usage[]> {
  return word === MCP_USAGE.name ? [MCP_USAGE] : [...(await loadAllCommands()), MCP_USAGE];
}

function isCommand(usage: Usage): usage is Command {
  return "run" in usage;
}

function ghRepo(env: System["env"]): string | undefined {
  const typed = env.GH_REPO?.trim();
  if (!typed || parseRepository(typed)) return typed;
  throw new UsageError("GH_REPO is not a repository, so set it like owner/name.");
}

async function print({ report, view, lines, aside }: Outcome, isJson: boolean, system: System): Promise<void> {
  const { env, stdout, stderr } = system;
  if (isJson) stdout.write(`${inertJson(report)}\n`);
  else if (lines) stdout.write(asText(lines));
  else {
    const stream = "verdict" in report && report.verdict === "error" ? stderr : stdout;
    stream.write(withoutCommands(toTerminal(view, await screenOf(stream, env))));
  }
  if (aside && !isJson) stderr.write(asText(aside));
}

function asText(lines: readonly string[]): string {
  return withoutCommands(lines.map((line) => `${inertLine(line)}\n`).join(""));
}

async function screenOf({ isTTY = false, columns }: Stream, env: System["env"]): Promise<Screen> {
  // Its Unicode tables are slow to load, and JSON needs none.
  const { default: measure } = await import("string-width");
  const colour = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : isTTY && !env.NO_COLOR && env.TERM !== "dumb";
  // Off a terminal nothing is wrapped, so that a sentence can be searched for.
  return { colour, measure, width: isTTY ? Math.min(columns || MAX_WIDTH, MAX_WIDTH) : Number.POSITIVE_INFINITY };
}
