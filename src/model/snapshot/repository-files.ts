import * as z from "zod";

/** The names that a policy file may have. */
export const POLICY_PATHS = [".github/review-gate.yml", ".github/review-gate.yaml"] as const;

/** What the input `policy` names. */
export const PolicySource = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["repository", "none"]) }),
  z.object({ kind: z.literal("local"), path: z.string(), text: z.string() }),
]);
export type PolicySource = z.infer<typeof PolicySource>;

/** As a revision: the tip of the default branch. */
export const DEFAULT_BRANCH = "HEAD";

export interface FileRef {
  repository: string;
  /** A commit, or `DEFAULT_BRANCH`. */
  revision: string;
  path: string;
}

/** `not-text`: binary, a folder, or so large that GitHub cut it. */
export const FileContent = z.union([z.object({ text: z.string() }), z.enum(["missing", "not-text"])]);
export type FileContent = z.infer<typeof FileContent>;

/** The key is unambiguous, since only the path can contain a colon. */
export function fileKey({ repository, revision, path }: FileRef): string {
  return `${repository.toLowerCase()}:${revision}:${path}`;
}

export function parseFileKey(key: string): FileRef {
  const [repository = "", revision = "", ...path] = key.split(":");
  return { repository, revision, path: path.join(":") };
}

/** The files that a pull request changes. */
export const ChangedFiles = z.object({
  files: z.array(
    z.object({
      /** A renamed file has its old path and its new one. */
      paths: z.array(z.string()),
      /** Lines added plus lines removed. Null when GitHub counts none, as for a binary file. */
      lines: z.number().nullable(),
      hunks: z.array(z.tuple([z.number(), z.number()])).default([]),
    }),
  ),
  /** GitHub may have left some out. */
  isCut: z.boolean(),
});
export type ChangedFiles = z.infer<typeof ChangedFiles>;
