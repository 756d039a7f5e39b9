import * as z from "zod";
import { GateError, orError } from "../../model/errors.ts";
import { digestLines } from "../../model/snapshot/line-digests.ts";
import {
  DEFAULT_BRANCH,
  type FileContent,
  type FileRef,
  fileKey,
  POLICY_PATHS,
  parseFileKey,
} from "../../model/snapshot/repository-files.ts";
import type { Facts } from "../../model/snapshot/snapshot.ts";
import { type GitHub, parse } from "../client/client.ts";
import { type GraphqlProblem, mayBeTooHeavy } from "../client/failures.ts";
import { repositoryNamed } from "./paging.ts";

export const BLOB = "{ ... on Blob { text isTruncated } }";

export const Blob = z
  .object({ text: z.string().nullish(), isTruncated: z.boolean().optional() })
  .nullable()
  .transform((blob): FileContent => {
    if (blob === null) return "missing";
    return typeof blob.text === "string" && !blob.isTruncated ? { text: blob.text } : "not-text";
  });

function selectFile(alias: string, { revision, path }: Omit<FileRef, "repository">): string {
  return `${alias}: object(expression: ${JSON.stringify(`${revision}:${path}`)}) ${BLOB}`;
}

/** Files of any repositories and commits, in one request unless that is too heavy. A hidden repository has none. */
export async function readFiles(github: GitHub, keys: readonly string[]): Promise<Facts["files"]> {
  const files = await orError(requestFiles(github, keys));
  if (!(files instanceof GateError)) return files;
  if (keys.length === 1 || !mayBeTooHeavy(files)) throw files;
  const half = Math.ceil(keys.length / 2);
  return [...(await readFiles(github, keys.slice(0, half))), ...(await readFiles(github, keys.slice(half)))];
}

async function requestFiles(github: GitHub, keys: readonly string[]): Promise<Facts["files"]> {
  const refs = keys.map(parseFileKey);
  const fields = refs.map(
    (ref, index) => `in${index}: ${repositoryNamed(ref.repository)} { ${selectFile("blob", ref)} }`,
  );
  const policy = refs.find(({ path }) => POLICY_PATHS.some((it) => it === path));
  const purpose = {
    to: policy ? `read the policy file of ${policy.repository}` : "read files",
    needs: "contents: read",
  };
  const answer = await github.query({
    purpose,
    document: `query Files { rateLimit { cost } ${fields.join("\n")} }`,
    variables: {},
    schema: z.looseObject({}),
    tolerate: ({ type, path }) => type === "NOT_FOUND" && path?.length === 1,
  });
  const schema = z.object({ blob: Blob }).nullable();
  return keys.map((key, index) => [key, parse({ purpose, schema }, answer[`in${index}`])?.blob ?? "missing"]);
}

// The first request of a read asks for the policy files too, so that a verdict needs no second one. Whatever that
// leaves unknown is asked for by `readFiles`, which can say what is wrong.

const ALIAS = /^policy(?:File|Copy)\d$/;

/** Fields of a repository: the policy file on its default branch. */
export const POLICY_FILES = POLICY_PATHS.map((path, index) =>
  selectFile(`policyFile${index}`, { revision: DEFAULT_BRANCH, path }),
).join(" ");

/** Fields of a commit: its own copy of the policy file. */
export const POLICY_COPIES = POLICY_PATHS.map(
  (path, index) => `policyCopy${index}: file(path: "${path}") { object ${BLOB} }`,
).join(" ");

export function isAboutPolicyFile({ path }: GraphqlProblem): boolean {
  return path?.some((field) => ALIAS.test(String(field))) === true;
}

const Entry = z
  .object({ object: Blob })
  .nullable()
  .transform((entry): FileContent => entry?.object ?? "missing");

/** What an answer holds of `POLICY_FILES` and `POLICY_COPIES`. */
export function policyFilesIn(
  repository: { nameWithOwner: string } & Record<string, unknown>,
  commit: ({ oid: string } & Record<string, unknown>) | undefined,
  problems: readonly GraphqlProblem[],
): Facts["files"] {
  // A commit's `file` answers a missing path with an error, and a repository's `object` with a plain null.
  const failed = problems.filter(({ type, path }) => type !== "NOT_FOUND" || !/^policyCopy/.test(String(path?.at(-1))));
  return POLICY_PATHS.flatMap((path, index) =>
    [
      { alias: `policyFile${index}`, revision: DEFAULT_BRANCH, node: repository, schema: Blob },
      { alias: `policyCopy${index}`, revision: commit?.oid ?? "", node: commit, schema: Entry },
    ].flatMap(({ alias, revision, node, schema }): Facts["files"] => {
      const content = schema.safeParse(node?.[alias]).data;
      if (!content || failed.some((problem) => problem.path?.includes(alias))) return [];
      return [[fileKey({ repository: repository.nameWithOwner, revision, path }), content]];
    }),
  );
}

/** The digests of some files' lines, in one request. */
export async function readLines(github: GitHub, keys: readonly string[]): Promise<Facts["lines"]> {
  // The answer can be large, and a verdict can do without it, so it is not worth the usual retries.
  const files = await readFiles(github.within({ retries: Math.min(github.limits.retries, 1) }), keys);
  return files.map(([key, file]) => [key, typeof file === "string" ? "absent" : { digests: digestLines(file.text) }]);
}

export function unreadLines(keys: readonly string[]): Facts["lines"] {
  return keys.map((key) => [key, "unread"]);
}
