import type { Command, Outcome, Usage } from "../../command/command.ts";
import { UsageError } from "../../model/errors.ts";
import { parseInputs } from "../../model/inputs/input.ts";
import { parseRepository } from "../../model/inputs/target.ts";
import { inertJson, inertLine, withoutCommands } from "../../render/inert.ts";
import { type Screen, toTerminal } from "../../render/terminal.ts";
import { loadAllCommands, loadCommand } from "../commands.ts";
import { Secrets } from "../console.ts";
import { errorOutcome, execute } from "../execute.ts";
import type { Stream, System } from "../system.ts";
import { parseArguments, withCommandFirst } from "./arguments.ts";

const MAX_WIDTH = 100;

/** Runs one command line. Returns the exit code. */
export async function runCli(words: readonly string[], version: string, system: System): Promise<number> {
  // `--json` may come anywhere, and is the host's business alone.
  const isJson = words.includes("--json");
  const rest = withCommandFirst(words.filter((word) => word !== "--json"));
  const named = await loadCommand(rest[0] ?? "");
  let outcome: Outcome;
  try {
    const invocation = parseArguments(rest, named ? [named] : await everyUsage(rest[0]), version);
    if ("help" in invocation) {
      system.stdout.write(invocation.help);
      return 0;
    }
    const { command } = invocation;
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
  print(outcome, isJson, system);
  return outcome.exitCode;
}

/** What a first word that names no command could mean. */
async function everyUsage(word: string | undefined): Promise<Usage[]> {
  const { MCP_USAGE } = await import("../mcp/usage.ts");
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

function print({ report, view, lines, aside }: Outcome, isJson: boolean, { env, stdout, stderr }: System): void {
  const show = (stream: Stream): unknown => stream.write(withoutCommands(toTerminal(view, screenOf(stream, env))));
  if (isJson) stdout.write(`${inertJson(report)}\n`);
  else if (lines) stdout.write(asText(lines));
  else show("verdict" in report && report.verdict === "error" ? stderr : stdout);
  if (aside && !isJson) stderr.write(asText(aside));
}

function asText(lines: readonly string[]): string {
  return withoutCommands(lines.map((line) => `${inertLine(line)}\n`).join(""));
}

function screenOf({ isTTY = false, columns }: Stream, env: System["env"]): Screen {
  const colour = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : isTTY && !env.NO_COLOR && env.TERM !== "dumb";
  // Off a terminal nothing is wrapped, so that a sentence can be searched for.
  return { colour, width: isTTY ? Math.min(columns || MAX_WIDTH, MAX_WIDTH) : Number.POSITIVE_INFINITY };
}
