import * as z from "zod";
import type { Command } from "../../command/command.ts";
import { asTyped, explained, type Input, type RawInputs, valueSchema } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { formatDuration, SECOND } from "../../model/time.ts";

/** Clients give up on a call after a minute. */
const LONGEST_WAIT = 40 * SECOND;

/** A command as an agent sees it. */
export interface McpTool {
  name: string;
  description: string;
  readOnly: boolean;
  command: Command;
  arguments: z.ZodType<Record<string, unknown>>;
}

export function toolsOf(commands: readonly Command[]): McpTool[] {
  return commands.flatMap((command) => {
    if (!command.tool) return [];
    const { advice, readOnly = false, inputs } = command.tool;
    const offered = Object.entries(command.inputs).filter(([key]) => inputs.includes(key));
    const shape = Object.fromEntries(offered.map(([key, input]) => [key, argumentSchema(key, input)]));
    return {
      name: command.name.replaceAll("-", "_"),
      description: `${command.summary}. ${advice}`,
      readOnly,
      command,
      arguments: z.preprocess(withoutNulls, z.strictObject(shape)),
    };
  });
}

/** A call's arguments as they would be typed, over those of the server's own flags that the command takes. */
export function inputsOfCall({ command }: McpTool, given: Record<string, unknown>, flags: RawInputs): RawInputs {
  const entries = Object.entries(command.inputs).map(([key, input]) => [key, asTyped(given[key], input) ?? flags[key]]);
  const raw: RawInputs = Object.fromEntries(entries);
  const timeout = kinds.duration.schema.safeParse(raw.timeout?.trim()).data ?? 0;
  return timeout > LONGEST_WAIT ? { ...raw, timeout: formatDuration(LONGEST_WAIT) } : raw;
}

function argumentSchema(key: string, input: Input<unknown>): z.ZodType {
  const schema = valueSchema(input);
  const words = [
    schema.description ?? explained(input),
    input.default && input.default !== "false" && `Default: ${input.default}.`,
    key === "timeout" && `A wait ends after ${formatDuration(LONGEST_WAIT)} at most, so call again to wait longer.`,
  ];
  return schema.optional().describe(words.filter(Boolean).join(" "));
}

/** Some models fill in every argument, and give null for those that they do not mean. */
function withoutNulls(given: unknown): unknown {
  return Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value !== null));
}
