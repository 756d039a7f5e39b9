import type * as z from "zod";
import { type Inputs, parseInputs, type RawInputs, type Values } from "../model/inputs/input.ts";
import type { ReportHeader } from "../model/report/report.ts";
import type { Annotation, View } from "../render/view.ts";
import type { Host } from "./host.ts";

/** What a command hands its host to publish. */
export interface Outcome {
  /** Printed by `--json`, and written to the `report-file`. */
  report: object;
  view: View;
  /** Printed in place of the view where output is text for a program to read, one line each. */
  lines?: readonly string[];
  /** What `lines` leave out and a person still needs. The CLI prints it on stderr, unless it prints JSON. */
  aside?: readonly string[];
  /** The action's outputs, less `report-file`. No text from a pull request belongs here. */
  outputs: Record<string, string | number | boolean | null>;
  /** Markdown that the action writes to files, each by the output that gives its path. */
  files?: Record<string, string>;
  /** The CLI's. */
  exitCode: number;
  /** Why the action's step fails, if it does. */
  failure: string | undefined;
  annotations?: readonly Annotation[];
}

/** What a command line is read by, and its help is made from. */
export interface Usage {
  name: string;
  /** One line, without a full stop. */
  summary: string;
  /** What follows `review-gate`, with what it does. */
  examples: readonly (readonly [words: string, meaning: string])[];
  exitCodes: string;
  inputs: Inputs;
}

/** How a command is offered to agents over MCP. */
interface ToolOffer {
  /** Follows the summary: what an agent must know to use it well. */
  advice: string;
  readOnly?: true;
  /** Those that an agent may set. None names a token, a file or a policy. */
  inputs: readonly string[];
}

interface Description extends Usage {
  /** It makes sense only in a terminal, and so has no action, no function and no outputs. */
  only?: "cli";
  tool?: ToolOffer;
  /** The least that the token needs, as a workflow spells it, and what for. */
  permissions: readonly (readonly [permission: string, use: string])[];
  outputs: Record<string, string>;
  /** Published as JSON Schemas under these names: the report, and any file that users write. */
  schemas: Record<string, z.ZodType>;
  /** The report of a run that ends in an error before it has one of its own. By default, the header alone. */
  errorReport?(header: ReportHeader): object;
}

/** The one declaration of a command. Its `action.yml`, flags, help, reference page, MCP tool and function come from this. */
export interface Declaration<I extends Inputs> extends Description {
  inputs: I;
  /** A `GateError` that it throws is reported as such. `raw` holds the inputs as they were typed. */
  run(inputs: Values<I>, host: Host, raw: RawInputs): Promise<Outcome>;
}

export interface Command extends Description {
  run(raw: RawInputs, host: Host): Promise<Outcome>;
}

export function defineCommand<I extends Inputs>(declaration: Declaration<I>): Command {
  return { ...declaration, run: (raw, host) => declaration.run(parseInputs(declaration.inputs, raw), host, raw) };
}
