import * as z from "zod";
import * as common from "../../command/common-inputs.ts";
import { jsonOrFile } from "../../command/json-or-file.ts";
import { input, type Kind, optional, withDefault } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { JsonInputs } from "./workflow-inputs.ts";

/** GitHub refuses to dispatch on a bare commit or on `refs/pull/…`. */
const ref = kinds.text(
  "ref",
  "a branch or a tag, and a commit goes in expect-sha",
  /^(?![\da-f]{40}$|refs\/pull\/)[^\s\p{Cc}]+$/iu,
);

const Field = kinds.parsedBy((typed): [string, string] | undefined => {
  const [, key, value = ""] = /^([^\s=]+)=(.*)$/s.exec(typed) ?? [];
  return key ? [key, value] : undefined;
});

/** Repeated flags are joined with NUL, the one character that an argument cannot hold. */
const fields: Kind<[key: string, value: string][]> = {
  placeholder: "key=value",
  allowed: "one of the workflow's inputs as key=value",
  separator: "\0",
  schema: z
    .string()
    .transform((typed) => typed.split("\0"))
    .pipe(z.array(Field)),
};

export const dispatchInputs = {
  workflow: optional(
    kinds.text("workflow", "the file name, id or name of a workflow"),
    "The workflow's file name, id or name. Needed unless `run-id` is given.",
  ),
  ref: optional(
    ref,
    "The branch or tag to run on. By default the pull request's or the event's; in the CLI or for another repository, the default branch.",
  ),
  inputs: optional(
    { ...jsonOrFile("a mapping in YAML, key=value lines or JSON", JsonInputs), placeholder: "text|file" },
    "The workflow's inputs, as YAML, `key=value` lines or JSON, or the path of a file with them. Each value is sent as typed.",
  ),
  field: optional(fields, "One of the workflow's inputs. Repeat it for more. It outranks `inputs`.", {
    only: "cli",
    short: "f",
  }),
  expectSha: optional(
    kinds.commit,
    "A run of any other commit is an error. On a pull request's branch, by default its head.",
  ),
  runId: optional(kinds.runId, "Follow this run, given by id or URL, and dispatch nothing."),
  correlationInput: optional(
    kinds.text("name", "the name of one of the workflow's inputs", /^[a-z_][\w-]*$/i),
    "An input that the workflow shows in its `run-name`. It is given a unique value, which finds the run if GitHub returns no id.",
  ),
  correlationValue: optional(
    kinds.text("value", "8 to 100 letters, digits, dots, hyphens and underscores", /^[\w.-]{8,100}$/),
    "Your own value for `correlation-input`. If a run of the last 24 hours shows it, that run is followed and nothing is dispatched.",
  ),
  wait: input(kinds.flag, "true", "With `false`, dispatch, report the run as `pending`, and succeed."),
  failFast: input(kinds.flag, "true", "Stop at the first failed job, while the others still run."),
  cancelOnExit: input(kinds.flag, "false", "Cancel the run if this stops before the run does."),
  timeout: withDefault(common.timeout, "3h"),
  interval: common.interval,
  statusContext: common.statusContext,
  failOn: common.failOn,
  expectLogin: common.expectLogin,
  pullRequest: optional(kinds.target, "Run on the head of this pull request. By default the event's."),
  ...common.access,
};
