import { READ_PERMISSIONS } from "../../command/common-inputs.ts";
import type { Host } from "../../command/host.ts";
import { UsageError } from "../../model/errors.ts";
import { required } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { pullRequestOf } from "../../model/stored/queue-records.ts";
import { findingRules } from "../../policy/rule-inputs.ts";

const name = kinds.text(
  "name",
  "up to 100 letters, digits, spaces and . _ : / # ( ) -",
  /^[\p{L}\p{N} ._:/#()-]{1,100}$/u,
);

export const worker = required(
  { ...name, schema: name.schema.transform((typed) => typed.toLowerCase()) },
  "This worker's name. Workers that run at the same time need different ones.",
);

export const claimId = kinds.text("id", "the id that claim-review gave", /^[\w.:-]{1,100}$/);

export const threads = { ...findingRules.threads, description: "Whose unresolved threads block." };

export const QUEUE_PERMISSIONS = [
  ["pull-requests: write", "claims and verdicts"],
  ...READ_PERMISSIONS.filter(([permission]) => !permission.startsWith("pull-requests")),
] as const;

/** The pull request of a claim. `named` are the numbers that other inputs give, which must agree with it. */
export function pullRequestFor(host: Host, id: string, ...named: (number | undefined)[]): number {
  const [number, other] = new Set([pullRequestOf(id), ...named].filter((it) => it !== undefined));
  if (number === undefined) {
    throw new UsageError(`The input ${host.nameOf("claimId")} cannot be ${id}: it takes ${claimId.allowed}.`);
  }
  if (other === undefined) return number;
  throw new UsageError(`The inputs name pull requests ${number} and ${other}, so pass the one that was claimed.`);
}
