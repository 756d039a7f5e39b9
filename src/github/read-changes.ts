import * as z from "zod";
import { GateError, orError } from "../model/errors.ts";
import { rangeOf } from "../model/lookups.ts";
import type { ChangedFiles } from "../model/repository-files.ts";
import type { AnySnapshot } from "../model/snapshot.ts";
import { type GitHub, ownerAndRepo } from "./client.ts";
import { GitHubError, type Purpose } from "./failures.ts";
import { MAX_COMPARED_FILES } from "./read-facts.ts";
import { readHead } from "./read-head.ts";

/** A pull request lists at most this many files, and does not say when it left some out. */
const MAX_LISTED_FILES = 3000;

const FileNode = z
  .object({
    filename: z.string(),
    previous_filename: z.string().optional(),
    additions: z.number(),
    deletions: z.number(),
  })
  .transform(({ filename, previous_filename: previous, additions, deletions }) => ({
    paths: previous ? [filename, previous] : [filename],
    lines: additions + deletions || null,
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
