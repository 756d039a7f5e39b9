import { CommanderError, Option, Command as Program } from "commander";
import type { Usage } from "../../command/command.ts";
import { UsageError } from "../../model/errors.ts";
import { explained, type Input, inputName, inputsFor, type RawInputs } from "../../model/inputs/input.ts";
import { BOOLEAN_WORDS } from "../../model/inputs/kinds.ts";
import { parseTarget } from "../../model/inputs/target.ts";
import { plain } from "../../model/text/text.ts";

const ABOUT = "Has this exact code been reviewed, and is anything still open?";
export const DEFAULT_COMMAND = "review-state";
const BOOLEANS = [...BOOLEAN_WORDS.true, ...BOOLEAN_WORDS.false, ""];

export type Invocation<U extends Usage> = { command: U; raw: RawInputs; isJson: boolean } | { help: string };

/** The word that stands where a command would. Undefined if there is none, or it is a pull request or a flag. */
export function commandWord(words: readonly string[]): string | undefined {
  // The dash stands in for a last value that is missing, which is for the whole parse to refuse.
  const { operands, unknown } = topLevel().parseOptions([...words, "-"]);
  const [first = "-"] = [...operands, ...unknown];
  return parseTarget(first) || /^-(?!(h|V|-help|-version)$)/.test(first) ? undefined : first;
}

/** As in gh, the repository may come before the command, and so may `--json`. What follows it is the command's. */
function topLevel(): Program {
  const flags = ["--json", "-R, --repository <owner/name>", "--repo <owner/name>"];
  const program = new Program("review-gate").enablePositionalOptions().passThroughOptions().exitOverride();
  for (const flag of flags) program.addOption(new Option(flag).hideHelp());
  return program;
}

/** Reads a command line, given the commands that it could name. Throws a `UsageError` if it cannot. */
export function parseArguments<U extends Usage>(
  words: readonly string[],
  commands: readonly U[],
  version: string,
): Invocation<U> {
  let invocation: Invocation<U> | undefined;
  let printed = "";
  const print = (text: string): void => {
    printed += text;
  };
  const program = topLevel()
    .description(ABOUT)
    .version(version)
    .configureOutput({ writeOut: print, writeErr: print })
    .addHelpText(
      "after",
      `${examples(commands.slice(0, 1))}\n\nWith no command it is ${DEFAULT_COMMAND}, so review-gate 7 works. Run review-gate <command> --help for its flags.`,
    );
  for (const command of commands) {
    declare(program.command(command.name).version(version), command, words).action(function run(this: Program) {
      invocation = invocationOf(command, this);
    });
  }
  try {
    program.parse(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // A word that resembles no command is a branch.
    if (error.code === "commander.unknownCommand" && !error.message.includes("Did you mean")) {
      return parseArguments(
        [DEFAULT_COMMAND, ...words],
        commands.filter(({ name }) => name === DEFAULT_COMMAND),
        version,
      );
    }
    if (error.exitCode !== 0) throw usageError(error, commands);
  }
  return invocation ?? { help: printed };
}

function declare(program: Program, command: Usage, words: readonly string[]): Program {
  program.description(command.summary).option("--json", "Print one JSON document on stdout, for errors too.");
  const { pullRequest, repository } = command.inputs;
  if (pullRequest) program.argument(pullRequest.separator ? "[PR...]" : "[PR]", "The same as --pull-request.");
  if (repository) program.addOption(new Option("--repo <owner/name>").hideHelp());
  for (const [key, input] of inputsFor("cli", command.inputs)) {
    const long = `--${inputName(key)}`;
    const flags = `${input.short ? `-${input.short}, ` : ""}${long} ${input.placeholder ? `<${input.placeholder}>` : "[bool]"}`;
    const join = (value: string, earlier?: string): string =>
      input.separator && earlier ? earlier + input.separator + value : value;
    // A flag may stand alone, and the word after it is then the pull request.
    const boolOrTarget = (value: string): string => {
      if (!pullRequest || BOOLEANS.includes(value.trim().toLowerCase()) || words.includes(`${long}=${value}`))
        return value;
      program.setOptionValue("afterFlags", [...(program.getOptionValue("afterFlags") ?? []), value]);
      return "true";
    };
    program.addOption(new Option(flags, helpFor(input)).argParser(input.placeholder ? join : boolOrTarget));
  }
  return program.addHelpText("after", `${examples([command])}\n\nExit codes:\n  ${command.exitCodes}`);
}

function invocationOf<U extends Usage>(command: U, program: Program): Invocation<U> {
  const { json, repo, afterFlags, ...flags } = program.optsWithGlobals();
  const targets: string[] = [flags.pullRequest, ...(afterFlags ?? []), ...program.args].filter((target) =>
    target?.trim(),
  );
  if (targets.length > 1 && !command.inputs.pullRequest?.separator) {
    throw new UsageError(`${command.name} takes one pull request, so give it once.`);
  }
  // A flag that stands alone is `true`, and not text.
  const raw = Object.fromEntries(Object.entries(flags).map(([key, value]) => [key, String(value)]));
  return { command, raw: { repository: repo, ...raw, pullRequest: targets.join("\n") }, isJson: json === true };
}

function usageError({ code, message }: CommanderError, commands: readonly Usage[]): UsageError {
  const help = `see review-gate ${commands.length === 1 ? `${commands[0]?.name} ` : ""}--help`;
  if (code === "commander.help") return new UsageError(`No command was given, so ${help}.`);
  const [problem = "", guess] = message.replace(/^error: /, "").split("\n");
  const remedy = guess ? `try ${plain(guess.replace(/^\(Did you mean (one of )?/, ""))} or ${help}` : help;
  // What follows an equals sign could be a token.
  return new UsageError(`The command line is wrong (${plain(problem.replace(/=[^']*/, ""))}), so ${remedy}.`);
}

function helpFor(input: Input<unknown>): string {
  const fallback = ["none", "false"].includes(input.default ?? "none") ? "" : ` Default: ${input.default}.`;
  return `${explained(input).replaceAll("`", "")}${input.required ? " Required." : fallback}`;
}

function examples(commands: readonly Usage[]): string {
  const lines = commands
    .flatMap((command) => command.examples)
    .map(([words, meaning]) => `  # ${meaning}\n  review-gate ${words}`);
  return `\nExamples:\n${lines.join("\n")}`;
}
