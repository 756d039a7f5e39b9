import * as z from "zod";
import { GateError, orError } from "../../model/errors.ts";
import type { Checks } from "../../model/snapshot/checks.ts";
import { type CommitSnapshot, noFacts, Oid } from "../../model/snapshot/snapshot.ts";
import { readStatusLink } from "../../model/stored/status-link.ts";
import { digest } from "../../model/text/text.ts";
import { type GitHub, ownerAndRepo, parse } from "../client/client.ts";
import { GraphqlProblem, graphqlFailure, type Purpose } from "../client/failures.ts";
import { CONTEXTS, SUITES } from "../nodes/checks.ts";
import { FULL_SIZE, pageOf, type SelectOptions, selectPage, Word } from "../nodes/list.ts";
import { isAboutPolicyFile, POLICY_FILES, policyFilesIn } from "./files.ts";
import {
  completeList,
  type PagedRead,
  REPOSITORY,
  REPOSITORY_FIELDS,
  RepositoryNode,
  repositoryQuery,
} from "./paging.ts";
import { completeOrReuse, type Read } from "./quiet-poll.ts";

/** What a read takes in of the head commit. */
export interface CommitScope {
  /** `optional` checks that cannot be read are noted in the snapshot. `needed` ones fail the read. */
  checks: "none" | "optional" | "needed";
  /** The gate's own status. */
  statusContext?: string | undefined;
  /** Whether to bring the policy file along. */
  policyFile?: boolean | undefined;
}

export type CommitPart = Pick<CommitSnapshot, "checks" | "checksProblem" | "status">;

function selectCommit(scope: CommitScope, selecting: SelectOptions): string {
  const checks = `statusCheckRollup { ${selectPage(CONTEXTS, selecting)} } ${selectPage(SUITES, selecting)}`;
  const status = `status { context(name: ${JSON.stringify(scope.statusContext)}) { state description targetUrl } }`;
  const withChecks = scope.checks === "needed" || (scope.checks === "optional" && (selecting.size ?? FULL_SIZE).extras);
  return `oid ${withChecks ? checks : ""} ${scope.statusContext ? status : ""}`;
}

/** Errors that need not fail a read. If the gate's status cannot be read, the attempt to post it names the permission. */
export function isTolerable({ path }: GraphqlProblem, scope: CommitScope): boolean {
  return path?.includes("status") === true || (scope.checks === "optional" && isAboutChecks({ path }));
}

function isAboutChecks({ path }: Pick<GraphqlProblem, "path">): boolean {
  return path?.some((field) => field === "statusCheckRollup" || field === "checkSuites") === true;
}

/** The checks stay unparsed until it is known that no error has left parts of them null. */
const CommitNode = z.looseObject({
  oid: Oid,
  status: z
    .object({
      context: z
        .object({ state: Word, description: z.string().nullable(), targetUrl: z.string().nullable() })
        .nullable(),
    })
    .nullish(),
});
type CommitNode = z.infer<typeof CommitNode>;

/** The last commit that a pull request lists. */
export function selectTip(scope: CommitScope, selecting: SelectOptions): string {
  return `tip: commits(last: 1) { nodes { commit { ${selectCommit(scope, selecting)} } } }`;
}

export const Tip = z.object({ nodes: z.array(z.object({ commit: CommitNode })) });

/** The last commit listed is not the head after some rebases, nor past GitHub's cap of 250 commits. */
export async function completeHead(
  reading: PagedRead,
  scope: CommitScope,
  { tip, headRefOid: sha }: { tip: z.infer<typeof Tip>; headRefOid: string },
  problems: readonly GraphqlProblem[],
): Promise<CommitPart> {
  const { github, repository, number } = reading;
  const listed = tip.nodes[0]?.commit;
  if (listed?.oid === sha) return completeCommit(reading, scope, listed, problems);
  return (await readCommit(github, { repository, sha, number }, scope)).snapshot;
}

const TOO_SLOW = "The checks were left out, because GitHub was too slow with them. They do not decide this verdict.";

const CheckPages = z.object({
  statusCheckRollup: z.object({ contexts: pageOf(CONTEXTS) }).nullable(),
  checkSuites: pageOf(SUITES),
});

async function completeCommit(
  reading: PagedRead,
  scope: CommitScope,
  node: CommitNode,
  problems: readonly GraphqlProblem[],
): Promise<CommitPart> {
  const own = node.status?.context;
  const status = own
    ? { state: own.state, description: own.description ?? "", ...readStatusLink(own.targetUrl) }
    : null;
  if (scope.checks === "none") return { checks: null, checksProblem: null, status };
  if (scope.checks === "optional" && !("checkSuites" in node)) return { checks: null, checksProblem: TOO_SLOW, status };
  const purpose = { to: "read the checks", needs: "checks: read and statuses: read and actions: read" };
  const checkErrors = problems.filter(isAboutChecks);
  const checks =
    checkErrors.length > 0
      ? graphqlFailure(purpose, checkErrors, {}, reading.github.meter.now())
      : await orError(completeChecks({ ...reading, purpose }, node));
  if (!(checks instanceof GateError)) return { checks, checksProblem: null, status };
  const endsTheRead = checks.reason === "changed-while-reading" || checks.reason === "cancelled";
  if (scope.checks === "needed" || endsTheRead) throw checks;
  return { checks: null, checksProblem: checks.message, status };
}

async function completeChecks(reading: PagedRead, node: CommitNode): Promise<Checks> {
  const { statusCheckRollup: rollup, checkSuites } = parse({ purpose: reading.purpose, schema: CheckPages }, node);
  const commit = [REPOSITORY, `object(oid: "${node.oid}")`, "... on Commit"];
  const contexts = rollup
    ? await completeList(reading, [...commit, "statusCheckRollup"], CONTEXTS, rollup.contexts)
    : [];
  return {
    runs: await completeList(reading, commit, SUITES, checkSuites),
    checkRuns: contexts.filter((context) => "name" in context),
    statuses: contexts.filter((context) => "context" in context),
  };
}

/** The errors that a query tolerated, which the connection hands over beside its data. */
export const Tolerated = z.array(GraphqlProblem);

const CommitAnswer = z.object({
  tolerated: Tolerated,
  repository: RepositoryNode.extend({ object: CommitNode.nullable() }).loose(),
});

export interface CommitRef {
  repository: string;
  /** Whole or shortened. */
  sha: string;
  /** The branch that it is to be merged into. With none, the default branch's rules say what is required. */
  branch?: string | undefined;
  /** The pull request that it is the head of. */
  number?: number | undefined;
}

/** A snapshot of one commit's checks. */
export async function readCommit(
  github: GitHub,
  ref: CommitRef,
  scope: CommitScope,
  previous?: Read<CommitSnapshot>,
): Promise<Read<CommitSnapshot>> {
  const purpose: Purpose = { to: `read commit ${ref.sha} of ${ref.repository}`, needs: "contents: read" };
  const { repository, tolerated } = await github.query({
    purpose,
    document: (size) => {
      const commit = `... on Commit { ${selectCommit(scope, { size, number: ref.number })} }`;
      const fields = `${REPOSITORY_FIELDS} ${scope.policyFile ? POLICY_FILES : ""} object(expression: $sha) { ${commit} }`;
      return repositoryQuery("Commit", `${REPOSITORY} { ${fields} }`, "$sha: String!");
    },
    variables: { ...ownerAndRepo(ref.repository), sha: ref.sha },
    schema: CommitAnswer,
    tolerate: (problem) => isTolerable(problem, scope) || isAboutPolicyFile(problem),
  });
  const node = repository.object;
  if (!node) throw new GateError("not-found", `Cannot ${purpose.to}: there is no such commit, so push it first.`);
  return completeOrReuse(github, digest([repository, tolerated]), previous, async (readAt) => ({
    subject: "commit",
    repository: repository.nameWithOwner,
    readAt,
    head: node.oid,
    rulesBranch: ref.branch ?? repository.defaultBranchRef?.name ?? "",
    awaitsMerge: ref.branch !== undefined,
    ...(await completeCommit(
      { github, repository: ref.repository, number: ref.number, purpose },
      scope,
      node,
      tolerated,
    )),
    facts: { ...noFacts(), files: policyFilesIn(repository, undefined, tolerated) },
  }));
}
