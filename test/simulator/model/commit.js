import { ACTIONS, AUTHOR, bot, isSameAccount } from "./accounts.js";
import { AppSuite } from "./checks.js";
import { oid, SETTLED, timestamp } from "./world.js";

export class Commit {
  type = "Commit";
  /** Workflow runs and other apps' suites, oldest first. */
  suites = [];
  /** Every status ever posted, oldest first. */
  statuses = [];
  /** The text of each file that a test cares about, by path. Null stands for a binary file. */
  tree = {};

  constructor(repository, id, { parent, author = AUTHOR, committer = author, at = repository.world.ago(120) } = {}) {
    Object.assign(this, { repository, oid: id, parent, author, committer, committedAt: timestamp(at) });
    this.url = `${repository.url}/commit/${id}`;
    /** The files that differ from the base, or null where the comparison fails. */
    this.files = [{ filename: "src/widget.ts", patch: `@@ -1 +1 @@\n-before\n+after ${id}`, sha: oid(`blob ${id}`) }];
    repository.world.register("C", this);
  }

  /** This commit and its ancestors, newest first. */
  get history() {
    const history = [];
    for (let commit = this; commit; commit = commit.parent) history.push(commit);
    return history;
  }

  blobAt(path) {
    const text = this.tree[path];
    return text === undefined ? null : { type: "Blob", text, isTruncated: text?.length > 512_000 };
  }

  /** A file, or a folder that has one somewhere under it. */
  objectAt(path) {
    const inside = Object.keys(this.tree).filter((file) => file.startsWith(`${path}/`));
    const names = new Set(inside.map((file) => file.slice(path.length + 1).split("/")[0]));
    const entries = [...names].sort().map((name) => ({ name, object: this.objectAt(`${path}/${name}`) }));
    return entries.length > 0 ? { type: "Tree", entries } : this.blobAt(path);
  }

  /** As a comparison or a pull request lists them. */
  get changedFiles() {
    const count = ({ patch = "" }, sign) => patch.split("\n").filter((line) => line.startsWith(sign)).length;
    return this.files?.map((file) => ({
      status: "modified",
      sha: oid(`${this.oid} ${file.filename}`),
      additions: count(file, "+"),
      deletions: count(file, "-"),
      ...file,
    }));
  }

  get latestStatuses() {
    return [...new Map(this.statuses.map((status) => [status.context.toLowerCase(), status])).values()];
  }

  get combinedStatus() {
    const states = this.latestStatuses.map(({ state }) => state);
    if (states.includes("failure") || states.includes("error")) return "failure";
    return states.length > 0 && states.every((state) => state === "success") ? "success" : "pending";
  }

  statusesOf(context) {
    return this.statuses.filter((status) => status.context.toLowerCase() === context.toLowerCase());
  }

  addStatus({ context = "default", state = "success", description = null, targetUrl = null, creator = ACTIONS, at }) {
    const { world } = this.repository;
    const createdAt = timestamp(at ?? world.ago(SETTLED));
    const status = { type: "StatusContext", context, state: state.toLowerCase(), description, targetUrl };
    this.statuses.push(world.register("SC", Object.assign(status, { creator, createdAt, commit: this })));
    return status;
  }

  /** An app, given as an account or a slug, has one suite on a commit. It may stay empty for ever. */
  suiteOf(app, at = this.repository.world.ago(SETTLED)) {
    const account = typeof app === "string" ? bot(app) : app;
    let suite = this.suites.find((other) => other instanceof AppSuite && isSameAccount(other.app, account));
    if (!suite) {
      suite = new AppSuite(this, account, at);
      this.suites.push(suite);
    }
    return suite;
  }
}
