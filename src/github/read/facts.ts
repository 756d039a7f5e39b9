import * as z from "zod";
import { GateError, orError } from "../../model/errors.ts";
import { rangeOf } from "../../model/snapshot/lookups.ts";
import { type ChangedFile, hunksOf, patchDigest } from "../../model/snapshot/patch.ts";
import type { ChangedFiles } from "../../model/snapshot/repository-files.ts";
import type { AnySnapshot, Labelling, PullRequestRef } from "../../model/snapshot/snapshot.ts";
import { Time } from "../../model/time.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";
import { GitHubError, type Purpose } from "../client/failures.ts";
import { ACTOR, Author } from "../nodes/account.ts";
import type { List } from "../nodes/list.ts";
import { readHead } from "./head.ts";
import { completeList, REPOSITORY } from "./paging.ts";

/** A comparison lists at most this many files, and does not say when it left some out. */
const MAX_COMPARED_FILES = 300;

/** Null when the token may not ask. */
export async function readCanWrite(github: GitHub, repository: string, login: string): Promise<boolean | null> {
  const answer = await orError(
    github.get({
      purpose: { to: "read a commenter's permission", needs: "metadata: read" },
      route: "GET /repos/{owner}/{repo}/collaborators/{login}/permission",
      parameters: { ...ownerAndRepo(repository), login },
      // This field gives a custom role as the one that it extends. It should give maintain as write, but may not.
      schema: z.object({ permission: z.string() }),
    }),
  );
  if (!(answer instanceof GateError)) return ["write", "maintain", "admin"].includes(answer.permission);
  if (answer.reason === "not-found") return false;
  if (answer.reason === "forbidden") return null;
  throw answer;
}

const ChangedFileNode: z.ZodType<ChangedFile> = z.object({
  filename: z.string(),
  previous_filename: z.string().optional(),
  status: z.string(),
  sha: z.string().nullish(),
  patch: z.string().optional(),
});

/** The digest of `base...commit`. Null when the comparison is gone, refused or may be cut. */
export async function readPatch(github: GitHub, repository: string, range: string): Promise<string | null> {
  const answer = await orError(
    github.get({
      purpose: { to: "compare a reviewed commit with the head", needs: "contents: read" },
      route: "GET /repos/{owner}/{repo}/compare/{range}",
      // The page size counts commits. The first page holds all the files.
      parameters: { ...ownerAndRepo(repository), range, per_page: 1 },
      schema: z.object({ files: z.array(ChangedFileNode) }),
    }),
  );
  if (answer instanceof GitHubError && !answer.isTransient) return null;
  if (answer instanceof GateError) throw answer;
  return answer.files.length < MAX_COMPARED_FILES ? patchDigest(answer.files) : null;
}

const LABELLINGS: List<Labelling> = {
  field: "timelineItems",
  filter: "itemTypes: [LABELED_EVENT]",
  fields: () => `... on LabeledEvent { createdAt actor ${ACTOR} label { name } }`,
  node: z
    .object({ createdAt: Time, actor: Author, label: z.object({ name: z.string() }) })
    .transform(({ createdAt, actor, label }) => ({ label: label.name, by: actor, at: createdAt })),
};

/** Who applied each label, oldest first. */
export async function readLabellings(github: GitHub, { repository, number }: PullRequestRef): Promise<Labelling[]> {
  const purpose = { to: `read who labelled pull request ${number}`, needs: "pull-requests: read" };
  return completeList({ github, repository, purpose }, [REPOSITORY, `pullRequest(number: ${number})`], LABELLINGS);
}

/** A pull request lists at most this many files, and does not say when it left some out. */
const MAX_LISTED_FILES = 3000;

const FileNode = z
  .object({
    filename: z.string(),
    previous_filename: z.string().optional(),
    additions: z.number(),
    deletions: z.number(),
    patch: z.string().default(""),
  })
  .transform(({ filename, previous_filename: previous, additions, deletions, patch }) => ({
    paths: previous ? [filename, previous] : [filename],
    lines: additions + deletions || null,
    hunks: hunksOf(patch),
  }));

/**
 * By REST, since GraphQL does not give a renamed file's old name. A comparison comes first because it is of exactly
 * these commits, where the pull request's own list can be of an earlier or a later push.
 */
export async function readChangedFiles(github: GitHub, snapshot: AnySnapshot): Promise<ChangedFiles> {
  if (snapshot.subject === "commit")
    return compare(github, snapshot, { to: `list the files of commit ${snapshot.head}`, needs: "contents: read" });
  const { repository, number, head } = snapshot;
  const purpose = { to: `list the files of pull request ${number}`, needs: "contents: read and pull-requests: read" };
  const compared = await orError(compare(github, snapshot, purpose));
  if (!(compared instanceof GateError) && !compared.isCut) return compared;
  if (compared instanceof GateError && !(compared instanceof GitHubError)) throw compared;
  const files = await github.list({
    purpose,
    route: "GET /repos/{owner}/{repo}/pulls/{number}/files",
    parameters: { ...ownerAndRepo(repository), number },
    schema: z.array(FileNode),
  });
  const isOfHead = compared instanceof GateError || files.length >= compared.files.length;
  if (!isOfHead || (await readHead(github, snapshot, purpose.to)).commit !== head) {
    throw new GateError("changed-while-reading", "The pull request changed while its files were read, so try again.");
  }
  return { files, isCut: files.length >= MAX_LISTED_FILES };
}

async function compare(github: GitHub, snapshot: AnySnapshot, purpose: Purpose): Promise<ChangedFiles> {
  const { files } = await github.get({
    purpose,
    route: "GET /repos/{owner}/{repo}/compare/{range}",
    parameters: { ...ownerAndRepo(snapshot.repository), range: rangeOf(snapshot), per_page: 1 },
    schema: z.object({ files: z.array(FileNode) }),
  });
  return { files, isCut: files.length >= MAX_COMPARED_FILES };
}
