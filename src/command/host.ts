import type { GitHub } from "../github/client/client.ts";
import type { HostKind } from "../model/inputs/input.ts";
import type { WorkflowEvent } from "../model/inputs/workflow-event.ts";
import type { Caller } from "../model/snapshot/checks.ts";

/** All that a command may ask of the place it runs in. The host makes every line inert, and hides tokens. */
export interface Host {
  kind: HostKind;
  /** Of review-gate. */
  version: string;
  /** What started the workflow. Only an action has one. */
  event: WorkflowEvent | undefined;
  /** The job and run that this is a step of, in an action or the CLI. */
  caller: Caller | undefined;
  runUrl: string | undefined;
  /** The docs folder of the repository that this action came from. */
  manualUrl: string | undefined;
  /** `GITHUB_REPOSITORY`. */
  repository: string | undefined;
  /** An input as its user spells it, for errors: `run-id`, or in the library `runId`. */
  nameOf(key: string): string;
  /** With no token, the CLI looks for one. The client's signal aborts when the run is cancelled. */
  connect(token: string | undefined): Promise<GitHub>;
  /** For a caller's words, before they are posted. It knows a token that the CLI found only after `connect`. */
  redact<T extends object>(data: T): T;
  /** The trimmed output of a git command in the working directory, or undefined if it fails. The library runs none. */
  git(...args: string[]): Promise<string | undefined>;
  /** As text. In the CLI, `-` is standard input. `input` is the input that named it, for errors. */
  readFile(path: string, input: string): Promise<string>;
  /** Whole or not at all. */
  writeFile(path: string, text: string, input: string): Promise<void>;
  /** All or none, with the folders that they need. `files` holds each text by its path under `root`. */
  writeFiles(root: string, files: ReadonlyMap<string, string>): Promise<void>;
  /** Whether anything has this path, even a broken link. */
  exists(path: string): Promise<boolean>;
  /** A line that stays. */
  log(line: string): void;
  warn(line: string): void;
  /** What is being waited for: a live line in a terminal, and in a log a line whenever it changes. */
  progress(line: string): void;
}
