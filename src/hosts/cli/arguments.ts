import { CommanderError, Option, Command as Program } from "commander";
import type { Usage } from "../../command/command.ts";
import { UsageError } from "../../model/errors.ts";
import { explained, type Input, inputName, inputsFor, type RawInputs } from "../../model/inputs/input.ts";
import { BOOLEAN_WORDS } from "../../model/inputs/kinds.ts";
import { parseTarget } from "../../model/inputs/target.ts";
import { plain } from "../../model/text/text.ts";

const ABOUT = "Has this exact code been reviewed, and is anything still open?";
const DEFAULT_COMMAND = "review-state";
const BOOLEANS = [...BOOLEAN_WORDS.true, ...BOOLEAN_WORDS.false, ""];

export type Invocation<U extends Usage> = { command: U; raw: RawInputs } | { help: string };

/** Takes gh's spellings of `--repository`, before the command too, and puts the command first. */
export function withCommandFirst(typed: readonly string[]): string[] {
  const words = typed.map((word) => word.replace(/^(--repo|-R)(?==|$)/, "--repository"));
  const leading = words[0] === "--repository" ? 2 : /^(--repository=|-R)/.test(words[0] ?? "") ? 1 : 0;
  const [first, ...rest] = words.slice(leading);
  const isDefault = first === undefined || parseTarget(first) || /^-(?!(h|V|-help|-version)$)/.test(first);
  return isDefault ? [DEFAULT_COMMAND, ...words] : [first, ...words.slice(0, leading), ...rest];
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
  const program = new Program("review-gate")
    .description(ABOUT)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: print, writeErr: print })
    .addHelpText(
      "after",
      `${examples(commands.slice(0, 1))}\n\nWith no command it is ${DEFAULT_COMMAND}, so review-gate 7 works. Run review-gate <command> --help for its flags.`,
    );
  for (const command of commands) {
    declare(program.command(command.name), command).action(function run(this: Program) {
      invocation = { command, raw: rawInputs(command, this) };
    });
  }
  try {
    program.parse(withExplicitFlags(words, commands), { from: "user" });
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

function declare(program: Program, command: Usage): Program {
  program.description(command.summary).option("--json", "Print one JSON document on stdout, for errors too.");
  const { pullRequest } = command.inputs;
  if (pullRequest) program.argument(pullRequest.separator ? "[PR...]" : "[PR]", "The same as --pull-request.");
  for (const [key, input] of inputsFor("cli", command.inputs)) {
    const join = (value: string, earlier?: string): string =>
      input.separator && earlier ? earlier + input.separator + value : value;
    const flags = `--${inputName(key)} ${input.placeholder ? `<${input.placeholder}>` : "[bool]"}`;
    program.addOption(new Option(input.short ? `-${input.short}, ${flags}` : flags, helpFor(input)).argParser(join));
  }
  return program.addHelpText("after", `${examples([command])}\n\nExit codes:\n  ${command.exitCodes}`);
}

function rawInputs(command: Usage, program: Program): RawInputs {
  const raw = program.opts<RawInputs>();
  const targets = [raw.pullRequest, ...program.args].filter((target) => target?.trim());
  if (targets.length > 1 && !command.inputs.pullRequest?.separator) {
    throw new UsageError(`${command.name} takes one pull request, so give it once.`);
  }
  return { ...raw, json: undefined, pullRequest: targets.join("\n") };
}

/** A flag may stand alone, and must not then take the pull request after it for its value. */
function withExplicitFlags(words: readonly string[], commands: readonly Usage[]): string[] {
  const inputs = commands.flatMap((command) => Object.entries(command.inputs));
  const flags = inputs.filter(([, input]) => !input.placeholder).map(([key]) => `--${inputName(key)}`);
  return words.map((word, index) => {
    const isAlone = flags.includes(word) && !BOOLEANS.includes(words[index + 1]?.trim().toLowerCase() ?? "-");
    return isAlone ? `${word}=true` : word;
  });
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
