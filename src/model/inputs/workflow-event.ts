import * as z from "zod";
import { Oid } from "../snapshot/snapshot.ts";

/** What a `merge_group` event says. */
export interface MergeGroup {
  sha: string;
  baseBranch: string | undefined;
  /** The commit that it was built on: the tip of that branch, or the group ahead. */
  baseSha: string | undefined;
}

/** What the event that started a workflow says about its subject. */
export type WorkflowEvent = {
  name: string;
  /** The tag that was pushed or released, or that a dispatch runs on. */
  tag?: string | undefined;
} & (
  | {
      kind: "pull-request";
      number: number;
      head?: string | undefined;
      /** The head before the push, if the event is one. */
      before?: string | undefined;
      branch?: string | undefined;
      fork?: boolean;
    }
  | ({ kind: "merge-group"; number: number | undefined } & MergeGroup)
  /** Something happened to a commit that may be the head of a pull request. */
  | { kind: "commit"; sha: string; branch?: string | undefined; headRepository?: string | undefined; numbers: number[] }
  /** A schedule or a dispatch, which run on the tip of a branch. */
  | {
      kind: "sweep";
      sha: string | undefined;
      branch: string | undefined;
      /** The branch, if it is a dispatch on another than the default branch. */
      chosenBranch?: string | undefined;
    }
  /** A comment on a plain issue. */
  | { kind: "issue"; number: number }
  | { kind: "other" }
);

/** A payload's optional parts vary by event and by server, so one that is malformed is taken as missing. */
function lenient<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

const Repository = lenient(
  z.object({ id: lenient(z.number()), full_name: lenient(z.string()), default_branch: lenient(z.string()) }),
);
const Side = lenient(z.object({ sha: lenient(Oid), ref: lenient(z.string()), repo: Repository }));
const PullRequest = z.object({ number: z.number(), head: Side, base: Side });
const Run = z.object({
  head_sha: Oid,
  head_branch: lenient(z.string()),
  head_repository: Repository,
  pull_requests: lenient(z.array(PullRequest)),
});

const Payload = z.object({
  repository: Repository,
  pull_request: lenient(PullRequest),
  issue: lenient(z.object({ number: z.number(), pull_request: lenient(z.object({})) })),
  merge_group: lenient(
    z.object({ head_sha: Oid, head_ref: lenient(z.string()), base_ref: lenient(z.string()), base_sha: lenient(Oid) }),
  ),
  workflow_run: lenient(Run),
  check_suite: lenient(Run),
  check_run: lenient(Run),
  release: lenient(z.object({ tag_name: z.string() })),
  sha: lenient(Oid),
  before: lenient(Oid),
});

export interface RawEvent {
  name: string;
  payload: unknown;
  /** `GITHUB_SHA` and `GITHUB_REF`. */
  sha: string | undefined;
  ref: string | undefined;
}

export function parseEvent({ name, sha, ref, ...raw }: RawEvent): WorkflowEvent {
  const payload = Payload.safeParse(raw.payload).data;
  const tag = /^refs\/tags\/(.+)/.exec(ref ?? "")?.[1];
  if (name === "schedule" || name === "workflow_dispatch") {
    const branch = branchOf(ref);
    const isChosen = name === "workflow_dispatch" && branch !== (payload?.repository?.default_branch ?? branch);
    return { name, tag, kind: "sweep", sha, branch, chosenBranch: isChosen ? branch : undefined };
  }
  if (payload?.pull_request) {
    const { number, head } = payload.pull_request;
    const fork = head?.repo?.full_name !== payload.repository?.full_name;
    return { name, kind: "pull-request", number, head: head?.sha, before: payload.before, branch: head?.ref, fork };
  }
  if (payload?.issue) {
    const { number, pull_request } = payload.issue;
    return { name, kind: pull_request ? "pull-request" : "issue", number };
  }
  if (payload?.merge_group) {
    const { head_sha, head_ref = "", base_ref, base_sha } = payload.merge_group;
    const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(head_ref)?.[1]) || undefined;
    return { name, kind: "merge-group", number, sha: head_sha, baseBranch: branchOf(base_ref), baseSha: base_sha };
  }
  const run = payload?.workflow_run ?? payload?.check_suite ?? payload?.check_run;
  if (run) {
    const headRepository = run.head_repository?.full_name;
    const fork = headRepository !== undefined && headRepository !== payload?.repository?.full_name;
    // GitHub fills this list by branch name. It never holds a fork's pull request, and can hold another repository's.
    const isOurs = ({ base }: z.infer<typeof PullRequest>): boolean =>
      !fork && (!base?.repo?.id || base.repo.id === payload?.repository?.id);
    const numbers = (run.pull_requests ?? []).filter(isOurs).map(({ number }) => number);
    return { name, kind: "commit", sha: run.head_sha, branch: run.head_branch, headRepository, numbers };
  }
  if (payload?.sha) return { name, kind: "commit", sha: payload.sha, numbers: [] };
  return name === "push" && sha
    ? { name, tag, kind: "commit", sha, branch: branchOf(ref), numbers: [] }
    : { name, tag: payload?.release?.tag_name, kind: "other" };
}

function branchOf(ref: string | undefined): string | undefined {
  return ref?.startsWith("refs/heads/") ? ref.slice("refs/heads/".length) : undefined;
}
