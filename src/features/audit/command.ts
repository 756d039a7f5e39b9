import * as z from "zod";
import { defineCommand, type Outcome } from "../../command/command.ts";
import * as common from "../../command/common-inputs.ts";
import type { Host } from "../../command/host.ts";
import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import { layersOf } from "../../gate/evaluate/policy-layers.ts";
import { findRepository } from "../../gate/find-pull-request.ts";
import { startTimeout } from "../../gate/wait/poll.ts";
import { listRepositories } from "../../github/read/repositories.ts";
import { GateError, orError, UsageError } from "../../model/errors.ts";
import { input, type Kind, optional, type Values } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { EXIT_CODES } from "../../model/report/verdict.ts";
import { listed } from "../../model/text/text.ts";
import { DAY, HOUR, Time } from "../../model/time.ts";
import { rules } from "../../policy/rule-inputs.ts";
import { toCsv } from "../../render/csv.ts";
import { type AuditedRepository, Auditor } from "./auditor.ts";
import { AuditReport, Merge } from "./report.ts";
import { auditReport } from "./rules/figures.ts";
import { auditView } from "./view.ts";

const MAX_MERGES = 5000;
const UNITS = new Map([
  ["h", HOUR],
  ["d", DAY],
  ["w", 7 * DAY],
]);

/** Returns a function from the present time to the start of the period. */
function parseSince(typed: string): ((now: number) => number) | undefined {
  const [, amount, word = ""] = /^([1-9]\d{0,3}) ?(h|hours?|d|days?|w|weeks?)$/.exec(typed.toLowerCase()) ?? [];
  const unit = UNITS.get(word.charAt(0));
  if (unit) return (now) => now - Number(amount) * unit;
  return z.iso.date().or(Time).safeParse(typed).success ? () => Date.parse(typed) : undefined;
}

const since: Kind<(now: number) => number> = {
  placeholder: "when",
  allowed: "an age such as 48h, 30d or 12w, or a date such as 2026-01-31",
  schema: kinds.parsedBy(parseSince),
};

const { allowed, placeholder, schema, separator } = rules.reviewers;
const reviewerNames = { allowed, placeholder, schema, separator };

const auditInputs = {
  ...common.access,
  repositories: optional(kinds.listOf(kinds.repository, /[\s,]/), "Several repositories, in place of `repository`."),
  organization: common.organization,
  since: input(since, "30d", "How far back to look: an age such as `30d` or `12w`, or a date, which is in UTC."),
  limit: input(
    kinds.integer(1, MAX_MERGES),
    "100",
    "The most merges, of all repositories together. The newest are taken.",
  ),
  csv: optional(
    kinds.file,
    "Write a row for each merge to this file. An audit that does not finish leaves it, and writes `name.partial.csv`.",
  ),
  policy: common.policy,
  policyToken: common.policyToken,
  ...rules,
  reviewers: optional(
    reviewerNames,
    "Who must review, named as in `review-state`. By default the policy's, or else any bot that reviews in that repository.",
  ),
  timeout: {
    ...common.timeout,
    description: "Stop after this long, and report what was read. With `0` there is no limit.",
  },
};

export const command = defineCommand({
  name: "audit",
  summary: "Show what past merges let through, each judged as it stood at its merge",
  examples: [
    ["audit", "this repository's last 30 days"],
    [
      "audit --organization acme --since 2026-01-01 --limit 1000 --csv merges.csv",
      "every repository, for a spreadsheet",
    ],
    ["audit --policy draft.yml", "try a policy on the past"],
  ],
  exitCodes: "0 whatever it found, 1 something could not be read, 64 usage",
  permissions: common.READ_PERMISSIONS,
  inputs: auditInputs,
  outputs: {
    "merges-count": "How many merges were judged.",
    "would-block-count": "How many of them the gate would have blocked.",
    "still-open-count": "How many of their findings are still open.",
    complete: "`false` if something could not be read. The step then fails.",
  },
  schemas: { "audit-report": AuditReport },
  errorReport: ({ reason, next }) =>
    auditReport({
      since: null,
      truncated: false,
      records: [],
      unread: [{ repository: null, pullRequest: null, reason, message: next }],
    }),
  async run(inputs, host, raw) {
    const { organization, limit } = inputs;
    if (organization && inputs.repositories?.length)
      throw new UsageError("Both repositories and organization are set, so remove one.");
    const named = organization ? [] : await namedRepositories(inputs, host);
    // The job that runs an audit was no check of any merge.
    const layers = { ...(await layersOf(raw, host, {})), run: {} };
    const { bounded: github } = startTimeout(await host.connect(inputs.token), inputs.timeout);
    const since = inputs.since(github.meter.now());
    if (since > github.meter.now()) throw new UsageError("The input since is in the future, so give an earlier date.");
    // A mistake in a local file is the same in every repository, and is said once.
    if (layers.source.kind === "local") await new Evaluator(layers).repositoryPolicy(github, "");

    const repositories = organization ? await listRepositories(github, organization) : named;
    const result = await new Auditor(github, layers, host).audit(repositories, { since, limit });
    const report = { ...auditReport(result), cost: github.meter.cost };
    const subject =
      organization ??
      listed(
        named.map(({ repository }) => repository),
        "and",
        3,
      );
    return outcomeOf(inputs.csv ? await withCsv(report, inputs.csv, host) : report, subject);
  },
});

async function namedRepositories(inputs: Values<typeof auditInputs>, host: Host): Promise<AuditedRepository[]> {
  const names = inputs.repositories?.length ? inputs.repositories : [await findRepository(inputs, host)];
  const distinct = new Map(names.map((name) => [name.toLowerCase(), name]));
  return [...distinct.values()].map((repository) => ({ repository, mergedUntil: Number.MAX_SAFE_INTEGER }));
}

function csvOf({ merges }: AuditReport): string {
  const columns = Merge.keyof().options;
  return toCsv([columns, ...merges.map((merge) => columns.map((column) => [merge[column]].flat().join(" ")))]);
}

/** Writes the CSV, and adds to the report what the reader must know of that. The last whole result is never replaced by a part. */
async function withCsv(report: AuditReport, given: string, host: Host): Promise<AuditReport> {
  // A device, such as /dev/stdout, holds no last result.
  const isAside = !report.complete && !given.startsWith("/dev/");
  const path = isAside ? given.replace(/(\.csv)?$/i, ".partial$1") : given;
  const failure = await orError(host.writeFile(path, csvOf(report), "csv"));
  if (failure instanceof GateError)
    return { ...report, verdict: "error", reason: failure.reason, next: failure.message };
  const notice = `The audit did not finish, so its rows are in ${path}, and ${given} was not written.`;
  return isAside ? { ...report, notices: [...report.notices, notice] } : report;
}

function outcomeOf(report: AuditReport, subject: string): Outcome {
  const { totals, complete, verdict, next } = report;
  return {
    report,
    view: auditView(report, subject),
    outputs: {
      "merges-count": totals.merges,
      "would-block-count": totals.wouldBlock,
      "still-open-count": totals.stillOpen,
      complete,
    },
    exitCode: verdict ? EXIT_CODES[verdict] : 0,
    failure: verdict && next,
  };
}
