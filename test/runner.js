// Runs the built product in a child process, as a shell or the Actions runner would. The demo and benchmark use it too.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { TOKEN } from "./simulator/index.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The job that every simulated step runs in. */
export const JOB = { runId: 700, checkRunId: 7001, workflow: "Gate", key: "gate" };

const pullRequestPayload = (pr) => ({
  number: pr.number,
  head: { sha: pr.head, ref: pr.headRef, repo: { full_name: pr.headRepository.nameWithOwner } },
  base: { ref: pr.base },
});

const senderOf = ({ login, type }) => ({ login: type === "Bot" ? `${login}[bot]` : login, type });

export const events = {
  pullRequest: (pr, name = "pull_request") => ({ name, payload: { pull_request: pullRequestPayload(pr) } }),
  comment: (pr) => ({ name: "issue_comment", payload: { issue: { number: pr.number, pull_request: {} } } }),
  status: (pr, context, state = "success") => ({ name: "status", payload: { sha: pr.head, context, state } }),
  checkRun: (pr, slug) => ({
    name: "check_run",
    payload: { action: "completed", check_run: { head_sha: pr.head, app: { slug }, pull_requests: [] } },
  }),
  review: (pr, account) => ({
    name: "pull_request_review",
    payload: {
      action: "submitted",
      pull_request: pullRequestPayload(pr),
      review: { id: 1 },
      sender: senderOf(account),
    },
  }),
  commentBy: (pr, account, body) => ({
    name: "issue_comment",
    payload: { ...events.comment(pr).payload, comment: { body }, sender: senderOf(account) },
  }),
  issueComment: () => ({ name: "issue_comment", payload: { issue: { number: 99 } } }),
  schedule: () => ({ name: "schedule", payload: {} }),
  dispatch: (sha, branch = "main") => ({ name: "workflow_dispatch", payload: {}, sha, ref: `refs/heads/${branch}` }),
  push: (sha, branch = "main") => ({ name: "push", payload: { after: sha }, sha, ref: `refs/heads/${branch}` }),
  workflowRun: (pr) => ({
    name: "workflow_run",
    payload: {
      workflow_run: {
        head_sha: pr.head,
        head_branch: pr.headRef,
        head_repository: { full_name: pr.headRepository.nameWithOwner },
        pull_requests: pr.fork ? [] : [pullRequestPayload(pr)],
      },
    },
  }),
  mergeGroup: (pr, sha, below = pr.baseCommit.oid) => ({
    name: "merge_group",
    sha,
    payload: {
      merge_group: {
        head_sha: sha,
        head_ref: `refs/heads/gh-readonly-queue/${pr.base}/pr-${pr.number}-${below}`,
        base_ref: `refs/heads/${pr.base}`,
        base_sha: below,
      },
    },
  }),
};

export const asText = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
export const flagsOf = (flags) => Object.entries(flags).flatMap(([name, value]) => [`--${name}`, asText(value)]);

export function workflowEnv(github, event) {
  return {
    GITHUB_ACTIONS: "true",
    GITHUB_ACTION_REPOSITORY: "tools/review-gate",
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_RUN_ID: String(JOB.runId),
    GITHUB_WORKFLOW: JOB.workflow,
    GITHUB_JOB: JOB.key,
  };
}

/** `onSpawn` is handed the child, to signal it. */
export async function spawnNode(github, args, { env, cwd = tmpdir(), onSpawn } = {}) {
  const base = {
    PATH: process.env.PATH,
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: github.repository.nameWithOwner,
  };
  const child = spawn(process.execPath, args, { cwd, env: { ...base, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  onSpawn?.(child);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}

/** With `--json` among the words, the result has the parsed `report`. */
export async function spawnCli(github, words, { bin = join(ROOT, "dist/cli.js"), env, ...options } = {}) {
  const args = typeof words === "string" ? words.split(" ") : words;
  const result = await spawnNode(github, [bin, ...args], { ...options, env: { GH_TOKEN: TOKEN, ...env } });
  return { ...result, report: args.includes("--json") && result.code !== null ? JSON.parse(result.stdout) : undefined };
}

/** `folder` holds the `action.yml`: `"."` or `"actions/watch"`. */
export async function spawnAction(github, folder, inputs, event, { root = ROOT, env, ...options } = {}) {
  const manifest = parse(readFileSync(join(root, folder, "action.yml"), "utf8"));
  const unknown = Object.keys(inputs).find((name) => !manifest.inputs[name]);
  if (unknown) throw new Error(`${folder}/action.yml has no input ${unknown}.`);
  const context = { "github.token": TOKEN, "job.check_run_id": JOB.checkRunId };
  const evaluate = (value = "") => value.replace(/\$\{\{ (.+) \}\}/, (_, expression) => context[expression]);
  const given = Object.entries(manifest.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    asText(inputs[name] ?? evaluate(input.default)),
  ]);

  const temp = mkdtempSync(join(tmpdir(), "review-gate-step-"));
  const payload = {
    repository: { full_name: github.repository.nameWithOwner, default_branch: github.repository.defaultBranch },
    ...event.payload,
  };
  const files = { GITHUB_EVENT_PATH: JSON.stringify(payload), GITHUB_OUTPUT: "", GITHUB_STEP_SUMMARY: "" };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(temp, name), content);
  const paths = Object.keys(files).map((name) => [name, join(temp, name)]);
  const stepEnv = {
    ...workflowEnv(github, event),
    ...Object.fromEntries([...given, ...paths]),
    RUNNER_TEMP: temp,
    ...env,
  };
  try {
    const result = await spawnNode(github, [join(root, folder, manifest.runs.main)], { ...options, env: stepEnv });
    const read = (name) => readFileSync(join(temp, name), "utf8");
    const written = read("GITHUB_OUTPUT").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    const report = outputs["report-file"] && JSON.parse(readFileSync(outputs["report-file"], "utf8"));
    return { ...result, outputs, report, summary: read("GITHUB_STEP_SUMMARY") };
  } finally {
    rmSync(temp, { recursive: true });
  }
}
