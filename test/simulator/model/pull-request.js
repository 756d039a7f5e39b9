import { AUTHOR, COPILOT, isSameAccount, MAINTAINER } from "./accounts.js";
import { oid, SETTLED, timestamp } from "./world.js";

/** Setting one of these moves `updatedAt`. Merge state, checks and resolving a thread do not. */
const TRACKED_FIELDS = ["title", "body", "state", "draft", "base", "autoMerge"];

const POSTS = {
  IssueComment: { prefix: "IC", anchor: "issuecomment-" },
  PullRequestReview: { prefix: "PRR", anchor: "pullrequestreview-" },
  PullRequestReviewComment: { prefix: "PRRC", anchor: "discussion_r" },
};

export class PullRequest {
  type = "PullRequest";
  /** Oids, oldest first. */
  commits = [];
  reviews = [];
  threads = [];
  comments = [];
  /** The requests that are still listed. Copilot leaves the list, with no event, when it starts work. */
  reviewRequests = [];
  events = [];
  labels = [];

  #world;
  #pushes = 0;

  constructor(repository, { number, head, createdAt = repository.world.ago(120), ...fields }) {
    this.#world = repository.world;
    for (const name of TRACKED_FIELDS) this.#track(name);
    const defaults = {
      title: `Change ${number}`,
      body: "",
      author: AUTHOR,
      state: "OPEN",
      draft: false,
      fork: false,
      base: repository.defaultBranch,
      headRef: `change-${number}`,
      mergeState: "CLEAN",
      reviewDecision: null,
      autoMerge: false,
      stackBase: null,
      linkedIssues: [],
      mergedAt: null,
      mergedBy: null,
    };
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    Object.assign(this, defaults, Object.fromEntries(given), { repository, number });
    this.url = `${repository.url}/pull/${number}`;
    this.push({ commit: head, at: this.#world.ago(120) });
    this.createdAt = timestamp(createdAt);
    this.updatedAt = this.createdAt;
    this.#world.register("PR", this);
  }

  get head() {
    return this.commits.at(-1);
  }

  set head(commit) {
    if (commit !== this.head) this.push({ commit, force: this.commits.includes(commit) });
  }

  /** `fork` is true, or the fork's "owner/name". */
  get headRepository() {
    if (!this.fork) return this.repository;
    const { name, url, nameWithOwner: upstream } = this.repository;
    const nameWithOwner = this.fork === true ? `${this.author?.login ?? "ghost"}/${name}` : this.fork;
    const [owner, forkName] = nameWithOwner.split("/");
    return {
      id: `R_${nameWithOwner}`,
      owner,
      name: forkName,
      nameWithOwner,
      url: url.replace(upstream, nameWithOwner),
    };
  }

  get baseCommit() {
    return this.repository.findBranch(this.base) ?? this.repository.commit(this.repository.addBranch(this.base));
  }

  /** A force push replaces every commit of the pull request with this one. */
  push({ commit, author = this.author, committer = author, at = this.#world.now(), force = false } = {}) {
    this.#pushes += 1;
    const before = this.head && this.repository.commit(this.head);
    const parent = force || !before ? this.baseCommit : before;
    const id = commit ?? oid(`${this.url} ${this.#pushes}`);
    const after = this.repository.commit(id, { parent, author, committer, at });
    this.commits = force ? [id] : [...this.commits, id];
    if (force) this.#addEvent("HeadRefForcePushedEvent", at, { actor: author, before, after });
    this.touch();
    return id;
  }

  markReady({ at = this.#world.now(), actor = this.author } = {}) {
    this.#addEvent("ReadyForReviewEvent", at, { actor });
    this.draft = false;
  }

  enqueue({ at = this.#world.now(), actor = MAINTAINER } = {}) {
    this.#addEvent("AddedToMergeQueueEvent", at, { actor });
  }

  /** Returns the commit of the group that the merge queue tested. */
  dequeue(reason, { at = this.#world.now() } = {}) {
    const group = this.repository.commit(oid(`${this.url} group ${this.events.length}`));
    this.#addEvent("RemovedFromMergeQueueEvent", at, { actor: null, reason, group });
    return group;
  }

  changeBase(name, { automatic = false, at = this.#world.now(), actor = MAINTAINER } = {}) {
    const type = automatic ? "AutomaticBaseChangeSucceededEvent" : "BaseRefChangedEvent";
    this.#addEvent(type, at, { actor, from: this.base, to: name });
    this.base = name;
    if (!this.repository.findBranch(name)) this.repository.addBranch(name);
  }

  /** Its last update is then the merge, or a post that was arranged for a later time. */
  merge(at = this.#world.now(), { actor = MAINTAINER } = {}) {
    Object.assign(this, { state: "MERGED", mergedAt: timestamp(at), mergedBy: actor, mergeState: "UNKNOWN" });
    const times = [...this.reviews, ...this.comments].map((post) => post.updatedAt);
    this.updatedAt = [this.mergedAt, ...times].sort().at(-1);
    return this;
  }

  /** With no `message`, as a push dismisses a stale approval. */
  dismiss(review, { message = null, at = this.#world.now(), actor = MAINTAINER } = {}) {
    this.#addEvent("ReviewDismissedEvent", at, { actor, review, message, was: review.state });
    review.state = "DISMISSED";
  }

  addLabel(name, { at = this.#world.now(), actor = MAINTAINER } = {}) {
    this.labels = [...new Set([...this.labels, name])];
    this.#addEvent("LabeledEvent", at, { actor, name });
  }

  requestFor(reviewer) {
    return this.reviewRequests.find((request) => isSameAccount(request.reviewer, reviewer));
  }

  requestReview({ reviewer = COPILOT, at = this.#world.now(), actor = AUTHOR } = {}) {
    this.#unlist(reviewer);
    this.reviewRequests.push({ reviewer, createdAt: timestamp(at) });
    this.#addEvent("ReviewRequestedEvent", at, { actor, reviewer });
  }

  removeRequest({ reviewer = COPILOT, at = this.#world.now(), actor = AUTHOR } = {}) {
    this.#unlist(reviewer);
    this.#addEvent("ReviewRequestRemovedEvent", at, { actor, reviewer });
  }

  /** `commit` may be null, as it is on GitHub once the reviewed commit is gone. */
  addReview(body = "", { author = COPILOT, state = "COMMENTED", commit = this.head, at, ...fields } = {}) {
    const review = this.#post("PullRequestReview", author, body, at ?? this.#world.ago(SETTLED), fields);
    this.reviews.push(Object.assign(review, { state: state.toUpperCase(), commit, comments: [] }));
    if (!review.isReply && this.requestFor(author)?.createdAt <= review.createdAt) this.#unlist(author);
    return review;
  }

  addThread({ author = COPILOT, body = "This can be null.", review, severity = null, at, ...fields } = {}) {
    const defaults = {
      path: "src/widget.ts",
      line: 10,
      startLine: null,
      resolved: false,
      resolvedBy: this.author,
      outdated: false,
    };
    const thread = { type: "PullRequestReviewThread", pullRequest: this, comments: [] };
    for (const [name, value] of Object.entries(defaults))
      thread[name] = fields[name] === undefined ? value : fields[name];
    const parent = review ?? this.#newestReviewBy(author) ?? this.addReview("", { author, at });
    this.threads.push(this.#world.register("PRRT", thread));
    this.#addReviewComment(thread, parent, author, body, at ?? parent.createdAt).severity = severity;
    return thread;
  }

  /** GitHub wraps a lone reply in an empty review of the head, or buries it in the author's unsubmitted review. */
  addReply(thread, author, body, { at = this.#world.now() } = {}) {
    const draft = this.reviews.find((review) => review.state === "PENDING" && isSameAccount(review.author, author));
    const review = draft ?? this.addReview("", { author, at, isReply: true });
    return this.#addReviewComment(thread, review, author, body, at);
  }

  /** The first reply to a deleted opening takes its place. */
  deleteReviewComment(comment) {
    for (const owner of [comment.thread, comment.review])
      owner.comments = owner.comments.filter((it) => it !== comment);
    this.threads = this.threads.filter((thread) => thread !== comment.thread || thread.comments.length > 0);
    this.#world.nodes.delete(comment.id);
  }

  /** `mergeState`, unless the branch's rule on conversations holds the merge. */
  get mergeStateStatus() {
    const { rules, requiresConversationResolution, enforcesResolution } = this.repository;
    const hasRule =
      requiresConversationResolution || rules.some((it) => it.parameters?.required_review_thread_resolution);
    const isHeld = hasRule && enforcesResolution && this.threads.some(({ resolved }) => !resolved);
    return isHeld && this.mergeState === "CLEAN" ? "BLOCKED" : this.mergeState;
  }

  addComment(author, body, { at = this.#world.now(), ...fields } = {}) {
    const comment = this.#post("IssueComment", author, body, at, fields);
    this.comments.push(comment);
    return comment;
  }

  edit(post, body, { editor = post.author, at = this.#world.now() } = {}) {
    this.touch();
    const before = post.versions ?? [{ body: post.body, editor: post.author, editedAt: post.createdAt }];
    // Newest first. A writer can delete one, which sets its `deletedAt`.
    post.versions = [{ body, editor, editedAt: timestamp(at) }, ...before];
    return Object.assign(post, { body, editor, lastEditedAt: timestamp(at), updatedAt: timestamp(at) });
  }

  addRun(fields) {
    return this.repository.addRun({ commit: this.head, branch: this.headRef, ...fields });
  }

  addCheck(fields) {
    return this.repository.addCheck({ commit: this.head, ...fields });
  }

  addStatus(fields) {
    return this.repository.addStatus({ commit: this.head, ...fields });
  }

  touch() {
    this.updatedAt = this.#world.now();
  }

  #track(name) {
    let current;
    const set = (value) => {
      current = name === "state" ? value.toUpperCase() : value;
      this.touch();
    };
    Object.defineProperty(this, name, { enumerable: true, get: () => current, set });
  }

  #newestReviewBy(author) {
    return this.reviews.findLast(
      (review) => !review.isReply && (review.author === author || isSameAccount(review.author, author)),
    );
  }

  #unlist(reviewer) {
    this.reviewRequests = this.reviewRequests.filter((request) => !isSameAccount(request.reviewer, reviewer));
  }

  #addEvent(type, at, fields) {
    this.events.push(this.#world.register("E", { type, createdAt: timestamp(at), ...fields }));
    this.touch();
  }

  #addReviewComment(thread, review, author, body, at) {
    const comment = this.#post("PullRequestReviewComment", author, body, at, { thread, review, severity: null });
    thread.comments.push(comment);
    review.comments.push(comment);
    return comment;
  }

  #post(type, author, body, at, fields) {
    const { prefix, anchor } = POSTS[type];
    const times = { createdAt: timestamp(at), updatedAt: timestamp(at), lastEditedAt: null };
    const unmarked = { editor: null, minimizedReason: null, reactions: [] };
    const post = this.#world.register(prefix, {
      type,
      pullRequest: this,
      author,
      body,
      ...times,
      ...unmarked,
      ...fields,
    });
    post.url = `${this.url}#${anchor}${post.databaseId}`;
    this.touch();
    return post;
  }
}
