import {
  DEFAULT_BRANCH,
  type FileContent,
  type FileRef,
  fileKey,
} from "../../../../model/snapshot/repository-files.ts";
import {
  isSameName,
  type Permissions,
  parseAction,
  parseWorkflow,
  type WorkflowFile,
  type WorkflowJob,
  type WorkflowMistake,
  type WorkflowStep,
} from "./file.ts";

export const WORKFLOWS_FOLDER = ".github/workflows";
export const DEFAULT_STATUS = "review-gate";

/** How many reusable workflows and composite actions are followed, one inside another. */
const MAX_DEPTH = 4;
/** How `uses` names a path in the same repository. */
const LOCAL = /^[.$]\//;
const FOLLOWED_ACTIONS = ["review-state", "wait-for-copilot", "request-review"];

/** The `permissions` that apply to a job, and where to change them. */
export interface PermissionsBlock {
  path: string;
  /** Set where the job has its own, which replace the workflow's. */
  job: string | undefined;
  permissions: Permissions;
}

/** An `if`, and the file that it is written in. */
export interface WorkflowCondition {
  path: string;
  text: string;
}

/** A step that runs review-gate, as one workflow reaches it. */
export interface GateStep {
  /** The workflow whose triggers start it. */
  workflow: WorkflowFile;
  /** The key of the job in that workflow. */
  job: string;
  /** The name of its job's check. */
  check: string;
  /** The file that the step is written in. */
  path: string;
  uses: string;
  /** It asks for reviews, and gives no verdict. */
  onlyRequests: boolean;
  inputs: Record<string, string>;
  /** From the outermost caller in. Each can only take permissions away. */
  grants: PermissionsBlock[];
  /** Its own `if`, and those of the jobs and steps that lead to it. */
  conditions: WorkflowCondition[];
  /** The `concurrency` groups of the workflows and jobs that lead to it. */
  groups: { path: string; name: string }[];
  /** The file in which it, or a step that leads to it, has `continue-on-error: true`. */
  continuesOnErrorIn: string | undefined;
}

export interface WorkflowScan {
  workflows: WorkflowFile[];
  steps: GateStep[];
  /** Files that name review-gate, and are not valid workflows. */
  invalid: WorkflowMistake[];
  /** What may run review-gate out of sight, each in a few words. */
  unreadable: string[];
  /** The keys of called files that are not among those given. */
  wanted: string[];
}

type Origin = Pick<FileRef, "repository" | "revision">;

/** Where the scan stands, on its way from a workflow to a step. */
interface ScanPosition
  extends Pick<
    GateStep,
    "workflow" | "job" | "check" | "path" | "grants" | "conditions" | "groups" | "continuesOnErrorIn"
  > {
  origin: Origin;
  depth: number;
  /** The values of `inputs.name` and `env.name`. */
  values: Record<string, string>;
}

/** Finds review-gate's steps in the default branch's workflows, and in the workflows and local actions that they call. */
export function scanWorkflows(
  repository: string,
  own: ReadonlyMap<string, FileContent>,
  called: ReadonlyMap<string, FileContent>,
): WorkflowScan {
  const scan: WorkflowScan = { workflows: [], steps: [], invalid: [], unreadable: [], wanted: [] };
  const home = { repository, revision: DEFAULT_BRANCH };

  function textOf(origin: Origin, path: string): string | undefined {
    const key = fileKey({ ...origin, path });
    const content = (origin === home ? own.get(path) : undefined) ?? called.get(key);
    if (content === undefined && !scan.wanted.includes(key)) scan.wanted.push(key);
    return typeof content === "object" ? content.text : undefined;
  }

  function visitJob(file: WorkflowFile, id: string, job: WorkflowJob, outer: ScanPosition): void {
    const grant = {
      path: outer.path,
      job: job.permissions ? id : undefined,
      permissions: job.permissions ?? file.permissions,
    };
    const check = [outer.check, job.name ?? id].filter(Boolean).join(" / ");
    const values = withValues(withValues(outer.values, "env", file.env), "env", job.env);
    const named = [file.concurrency, job.concurrency].flatMap((name) => (name ? { path: outer.path, name } : []));
    const groups = [...outer.groups, ...named];
    const position = { ...withCondition(outer, job.if), check, values, groups, grants: [...outer.grants, grant] };
    if (job.uses) visitCall(job.uses, job.with, position);
    for (const step of job.steps) visitStep(step, position);
  }

  function visitCall(uses: string, given: Record<string, string>, position: ScanPosition): void {
    const [, other, path = uses.replace(LOCAL, ""), revision] = /^([\w-]+\/[\w.-]+)\/([^@]+)@([^:]+)$/.exec(uses) ?? [];
    const origin = other && revision ? { repository: other, revision } : position.origin;
    const text = position.depth < MAX_DEPTH ? textOf(origin, path) : undefined;
    const file = text === undefined ? undefined : parseWorkflow(path, text);
    if (!file || "problem" in file) {
      if (origin !== home || position.depth >= MAX_DEPTH)
        scan.unreadable.push(`${position.path} calls ${uses}, which could not be read`);
      return;
    }
    const values = withValues({}, "inputs", { ...file.on.workflow_call?.inputs, ...filledIn(given, position.values) });
    const inner = {
      ...position,
      origin,
      values,
      path: origin === home ? path : `${origin.repository}/${path}`,
      depth: position.depth + 1,
    };
    for (const [id, job] of Object.entries(file.jobs)) visitJob(file, id, job, inner);
  }

  function visitStep(step: WorkflowStep, outer: ScanPosition): void {
    const { uses, run, env, with: given } = step;
    const continuesOnErrorIn = step["continue-on-error"] === "true" ? outer.path : outer.continuesOnErrorIn;
    const position = { ...withCondition(outer, step.if), continuesOnErrorIn };
    const inputs = filledIn(given, withValues(position.values, "env", env));
    const action = actionOf(uses, inputs);
    const { origin: _origin, depth: _depth, values: _values, ...place } = position;
    const { path } = place;
    for (const inner of step.parallel ?? []) visitStep(inner, position);
    if (action) {
      if (FOLLOWED_ACTIONS.includes(action))
        scan.steps.push({ ...place, uses, inputs, onlyRequests: action === "request-review" });
    } else if (LOCAL.test(uses)) visitLocalAction(uses, inputs, position);
    else if (/review-gate/i.test(uses)) scan.unreadable.push(`${path} uses ${uses}`);
    else if (/--status-context|\b(review-state|wait-for-copilot)\b/.test(run))
      scan.unreadable.push(`${path} runs review-gate from a script`);
  }

  function visitLocalAction(uses: string, inputs: Record<string, string>, position: ScanPosition): void {
    if (position.depth >= MAX_DEPTH) return;
    // `./` is the job's checkout, and `$/` the repository of the file that says so.
    const origin = uses.startsWith("$") ? position.origin : home;
    for (const name of ["action.yml", "action.yaml"]) {
      const path = [...uses.split("/").slice(1), name].filter(Boolean).join("/");
      const action = parseAction(textOf(origin, path) ?? "");
      const values = withValues(position.values, "inputs", { ...action?.inputs, ...inputs });
      for (const step of action?.runs.steps ?? [])
        visitStep(step, { ...position, origin, path, values, depth: position.depth + 1 });
    }
  }

  for (const [path, content] of own) {
    if (typeof content !== "object") {
      scan.unreadable.push(`${path} could not be read`);
      continue;
    }
    const workflow = parseWorkflow(path, content.text);
    if ("problem" in workflow) {
      if (/review-gate|review-state|wait-for-copilot/i.test(path + content.text)) scan.invalid.push(workflow);
      continue;
    }
    scan.workflows.push(workflow);
    if (Object.keys(workflow.on).every((event) => event === "workflow_call")) continue;
    for (const [id, job] of Object.entries(workflow.jobs)) {
      visitJob(workflow, id, job, {
        workflow,
        job: id,
        check: "",
        path,
        grants: [],
        conditions: [],
        groups: [],
        continuesOnErrorIn: undefined,
        origin: home,
        depth: 0,
        values: {},
      });
    }
  }
  return scan;
}

/** Which of review-gate's actions a step uses. A fork or a copy can have any owner, name and ref. */
function actionOf(uses: string, inputs: Record<string, string>): string | undefined {
  const location = uses.replace(LOCAL, "./").replace(/@.*/, "").replace(/\/$/, "").toLowerCase();
  const [, home = location, action] = /^(.+)\/actions\/([\w-]+)$/.exec(location) ?? [];
  if (/^[\w-]+\/[\w.-]*review-gate[\w.-]*$/.test(home) && !home.startsWith("./")) return action ?? "review-state";
  // `./.github/actions/review-state` is the user's own action, which only shares our name.
  if (action && !home.endsWith("/.github")) return FOLLOWED_ACTIONS.includes(action) ? action : undefined;
  const postsOurStatus = isSameName(inputs["status-context"] ?? "", DEFAULT_STATUS);
  return postsOurStatus && !location.startsWith("./.github/") ? "review-state" : undefined;
}

function withCondition(position: ScanPosition, text: string | undefined): ScanPosition {
  return text ? { ...position, conditions: [...position.conditions, { path: position.path, text }] } : position;
}

function withValues(
  known: Record<string, string>,
  context: string,
  more: Record<string, string>,
): Record<string, string> {
  const added = Object.entries(filledIn(more, known)).map(([name, value]) => [`${context}.${name}`, value]);
  return { ...known, ...Object.fromEntries(added) };
}

/** Replaces each expression such as `inputs.name` or `env.name` whose value is known. */
function filledIn(given: Record<string, string>, values: Record<string, string>): Record<string, string> {
  const fill = (text: string): string =>
    text.replace(/\$\{\{\s*(\w+\.[\w-]+)\s*\}\}/g, (whole, name: string) => values[name.toLowerCase()] ?? whole);
  return Object.fromEntries(Object.entries(given).map(([name, text]) => [name, fill(text)]));
}
