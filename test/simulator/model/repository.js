import { AUTHOR, MAINTAINER } from "./accounts.js";
import { Run } from "./checks.js";
import { Commit } from "./commit.js";
import { PullRequest } from "./pull-request.js";
import { oid, SERVER_URL, SETTLED } from "./world.js";

const requirement = (check) => (typeof check === "string" ? { context: check } : check);

export class Repository {
  type = "Repository";
  defaultBranch = "main";
  isPrivate = false;
  isArchived = false;
  isInOrganization = true;
  /** Actions variables by name: its own, and those that its organization shares with it. */
  variables = {};
  organizationVariables = {};
  /** Ruleset rules other than required checks, as REST lists them. They apply to every branch. */
  rules = [];
  /** Classic protection's "Require conversation resolution", for every branch. */
  requiresConversationResolution = false;
  /** Whether that rule, of either kind, really holds a merge. */
  enforcesResolution = true;
  permissions = { [AUTHOR.login]: "read", [MAINTAINER.login]: "write" };
  pullRequests = new Map();
  commits = new Map();
  workflows = [];
  runs = new Map();

  #branches = new Map();
  #requirements = new Map();

  constructor(world, nameWithOwner) {
    [this.owner, this.name] = nameWithOwner.split("/");
    Object.assign(this, { world, nameWithOwner, url: `${SERVER_URL}/${nameWithOwner}` });
    world.register("R", this);
    this.addBranch(this.defaultBranch);
  }

  permissionOf(login) {
    return Object.entries(this.permissions).find(([name]) => name.toLowerCase() === login.toLowerCase())?.[1] ?? "none";
  }

  canPush(account) {
    return account?.type === "User" && ["admin", "maintain", "write"].includes(this.permissionOf(account.login));
  }

  openPullRequest(fields = {}) {
    const number = fields.number ?? Math.max(0, ...this.pullRequests.keys()) + 1;
    const pullRequest = new PullRequest(this, { ...fields, number });
    this.pullRequests.set(number, pullRequest);
    return pullRequest;
  }

  /** The commit with this oid, made on first mention. */
  commit(id, fields) {
    if (!this.commits.has(id)) this.commits.set(id, new Commit(this, id, fields));
    return this.commits.get(id);
  }

  /** Creates or moves a branch, and returns the oid it points at. */
  addBranch(name, commit = oid(`${this.nameWithOwner} ${name}`)) {
    this.#branches.set(name, this.commit(commit));
    return commit;
  }

  /** A fork's branch is not in this repository, although its commits are. */
  findBranch(ref) {
    const name = ref.replace(/^(refs\/)?heads\//, "");
    const owner = [...this.pullRequests.values()].findLast((pr) => !pr.fork && pr.headRef === name);
    return owner ? this.commit(owner.head) : this.#branches.get(name);
  }

  /** By oid, branch or unambiguous abbreviation. */
  findCommit(ref) {
    const exact = this.commits.get(ref) ?? this.findBranch(ref === "HEAD" ? this.defaultBranch : ref);
    if (exact || !/^[0-9a-f]{7,40}$/i.test(ref)) return exact;
    const matches = [...this.commits.values()].filter((commit) => commit.oid.startsWith(ref.toLowerCase()));
    return matches.length === 1 ? matches[0] : undefined;
  }

  /** Writes files at a commit, or by default at the tip of the default branch. */
  setFiles(files, commit = this.findBranch(this.defaultBranch).oid) {
    Object.assign(this.commit(commit).tree, files);
  }

  setPolicy(text) {
    this.setFiles({ ".github/review-gate.yml": text });
  }

  setDiff(commit, files) {
    this.commit(commit).files = files;
  }

  /** Applies to one `branch`, or by default to every branch that has no requirements of its own. */
  requireChecks({ ruleset = [], classic = [], branch = "*" }) {
    this.#requirements.set(branch, { ruleset: ruleset.map(requirement), classic: classic.map(requirement) });
  }

  requirementsOf(branch) {
    return this.#requirements.get(branch) ?? this.#requirements.get("*") ?? { ruleset: [], classic: [] };
  }

  /** `inputs` is a list of names, or maps each to `{ required, default }`. `runName(inputs)` titles its runs. */
  addWorkflow({ name = "CI", file, path, state = "active", dispatchable = true, inputs = {}, runName } = {}) {
    const fileName = file ?? path?.split("/").at(-1) ?? `${name.toLowerCase().replace(/\W+/g, "-")}.yml`;
    const workflow = {
      id: this.world.nextId(),
      repository: this,
      name,
      file: fileName,
      path: path ?? `.github/workflows/${fileName}`,
      state,
      dispatchable,
      inputs: Array.isArray(inputs) ? Object.fromEntries(inputs.map((input) => [input, {}])) : inputs,
      runName,
    };
    this.workflows.push(workflow);
    return workflow;
  }

  /** `workflow` is a name, made on first mention, or the result of `addWorkflow`. */
  addRun({ commit = this.findBranch(this.defaultBranch).oid, workflow = "CI", path, ...fields } = {}) {
    const source = typeof workflow === "string" ? this.#workflowNamed(workflow, path) : workflow;
    const run = new Run(this.commit(commit), source, { branch: this.#branchAt(commit), ...fields });
    run.commit.suites.push(run);
    this.runs.set(run.id, run);
    return run;
  }

  addCheck({ commit, app = "external-ci", name, conclusion = "success", at = this.world.ago(SETTLED), ...fields }) {
    const suite = this.commit(commit).suiteOf(app, at);
    return suite.addJob(name, conclusion, { at, ...fields });
  }

  addStatus({ commit, ...fields }) {
    return this.commit(commit).addStatus(fields);
  }

  statusesOf(commit, context) {
    return this.commit(commit).statusesOf(context);
  }

  #workflowNamed(name, path) {
    const known = this.workflows.find(
      (workflow) => workflow.name === name && workflow.path === (path ?? workflow.path),
    );
    return known ?? this.addWorkflow({ name, path });
  }

  #branchAt(commit) {
    return [...this.pullRequests.values()].find((pr) => pr.commits.includes(commit))?.headRef ?? this.defaultBranch;
  }
}
