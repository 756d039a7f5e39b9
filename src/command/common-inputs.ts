import * as z from "zod";
import { input, optional } from "../model/inputs/input.ts";
import * as kinds from "../model/inputs/kinds.ts";
import { DEFAULT_RERUNS } from "../model/report/rerun.ts";
import { Verdict } from "../model/report/verdict.ts";

/** GitHub Actions writes an expression so. */
function expression(source: string): string {
  return `\${{ ${source} }}`;
}

export const access = {
  repository: optional(
    { ...kinds.repository, json: z.string().describe("`owner/name`. By default the checkout's.") },
    "The repository. By default `GITHUB_REPOSITORY`, then the git remote. The CLI also takes `--repo`, and tries `GH_REPO` first.",
    { short: "R" },
  ),
  token: optional(kinds.token, "The GitHub token. The CLI tries `GH_TOKEN`, `GITHUB_TOKEN`, then `gh auth token`.", {
    actionDefault: expression("github.token"),
    secret: true,
  }),
};

export const organization = optional(
  kinds.text("login", "the login of an organization or a user", /^[a-z\d][\w-]*$/i),
  "Every repository of this organization or user that the token can see, in place of `repository`.",
);

export const target = {
  pullRequest: optional(
    {
      ...kinds.target,
      json: z
        .union([z.number(), z.string()])
        .describe("`7`, `owner/repo#7` or a URL. By default the current branch's."),
    },
    "`7`, `#7`, `owner/repo#7` or a URL, and in the CLI a branch. By default the event's, or in the CLI the current branch's.",
  ),
  ...access,
};

export const expectLogin = optional(kinds.login, "Stop before any write if the token belongs to another account.");

export const timeout = input(kinds.duration, "0", "The longest wait, hung calls included. With `0` it reads once.");
export const interval = input(
  kinds.positiveDuration,
  "15s",
  "The pause between polls. It stretches when the API budget runs low.",
);
export const settle = input(
  kinds.duration,
  "60s",
  "A wait passes only once the newest review or check that it counted is this old.",
);

/** GitHub re-runs a run 50 times at most. */
const MOST_ATTEMPTS = 51;

export const maxAttempts = input(
  kinds.integer(1, MOST_ATTEMPTS),
  String(DEFAULT_RERUNS.maxAttempts),
  "A run that has had this many attempts is left to a person.",
);

export const statusContext = optional(
  kinds.statusName,
  "Post the result as a commit status of this name, which then blocks in place of the step.",
);

export const comment = input(
  kinds.flag,
  "false",
  "Keep one comment on the pull request that says what blocks it, and react to commands. The status links to it.",
);

export const failOn = input(
  kinds.listOf(kinds.oneOf(...Verdict.exclude(["clean"]).options)),
  "findings, pending, unavailable, error",
  "The verdicts that block, or `none`. CLI exit codes ignore it.",
);

export const policy = optional(
  kinds.file,
  "A local policy file to try, or `none`. By default `.github/review-gate.yml` on the default branch, if there is one.",
);

export const policyToken = optional(
  kinds.token,
  "The token that reads the policy file which this one `extends`, where that is private. By default `token`.",
  { secret: true },
);

export const READ_PERMISSIONS = [
  ["pull-requests: read", "reviews, threads and comments"],
  ["contents: read", "commits and their diffs"],
  ["checks: read", "check runs"],
  ["statuses: read", "commit statuses"],
  ["actions: read", "workflow runs"],
] as const;

export const requestToken = optional(kinds.token, "The token that asks for reviews. By default `token`.", {
  secret: true,
});

/** The host reads this one, to tell the calling job from the checks that it waits for. */
export const checkRunId = optional(
  kinds.integer(0),
  "The calling job's check, which never counts. Leave it as it is.",
  {
    actionDefault: expression("job.check_run_id"),
    only: "action",
  },
);
