// Plays things that people and bots do to one pull request, and keeps its own account of what a watcher is owed.
import { ACTIONS, AUTHOR, MAINTAINER, OUTSIDER } from "../../simulator/index.js";
import { remove, shards, submit } from "./helpers.js";

const JOBS = 4;
const pick = (list, choice) => list[choice % list.length];

export class History {
  /** Every event with a link that may be reported, as `type url`, with whether it still has to be. */
  owed = new Map();
  #drafted = [];
  #draft;

  constructor(github, pr) {
    Object.assign(this, { github, pr });
    History.actions.startRun.call(this, 0);
  }

  get lasting() {
    return [...this.owed].filter(([, lasts]) => lasts()).map(([event]) => event);
  }

  get #runs() {
    return this.pr.repository.commit(this.pr.head).suites;
  }

  /** The words that the lines of each kind of transition use for how things stand now. */
  get standing() {
    const { state, draft, head, base, autoMerge } = this.pr;
    return {
      state: state.toLowerCase(),
      draft: draft ? "draft" : "ready",
      "head-moved": head.slice(0, 12),
      base,
      "auto-merge": autoMerge ? "squash" : "off",
      dirty: this.isConflicted ? "conflicting" : "mergeable",
    };
  }

  static actions = {
    comment(choice) {
      const author = pick([MAINTAINER, AUTHOR, ACTIONS], choice);
      const comment = this.pr.addComment(author, "Comment");
      if (author !== ACTIONS) this.#owe("comment-new", comment, () => this.pr.comments.includes(comment));
    },
    deleteComment(choice) {
      if (this.pr.comments.length > 0) remove(this.pr.comments, pick(this.pr.comments, choice));
    },
    review(choice) {
      const review = this.pr.addReview("Review", { at: this.github.ago(0) });
      this.#oweReview(review);
      for (let n = 0; n < choice % 7; n++) this.#oweThread(this.pr.addThread({ review }));
    },
    draftThread() {
      this.#draft ??= this.pr.addReview("Slow", { author: OUTSIDER, state: "PENDING", at: this.github.ago(0) });
      this.#drafted.push(this.pr.addThread({ author: OUTSIDER, review: this.#draft }));
    },
    submitDraft() {
      if (!this.#draft) return;
      submit(this.#draft, this.github);
      this.#oweReview(this.#draft);
      for (const thread of this.#drafted.splice(0)) this.#oweThread(thread);
      this.#draft = undefined;
    },
    reply(choice) {
      const thread = pick(
        this.pr.threads.filter((it) => !this.#drafted.includes(it)),
        choice,
      );
      if (thread) this.#owe("comment-new", this.pr.addReply(thread, MAINTAINER, "Reply"), () => true);
    },
    resolve(choice) {
      if (this.pr.threads.length > 0) pick(this.pr.threads, choice).resolved = true;
    },
    startRun(choice) {
      this.pr.addRun({ workflow: pick(["CI", "Docs"], choice), jobs: shards(JOBS, null), at: this.github.ago(0) });
    },
    finishJob(choice) {
      const job = pick(
        this.#runs.flatMap((run) => run.jobs).filter((it) => !it.conclusion),
        choice >> 1,
      );
      job?.finish(choice % 2 ? "failure" : "success");
      const lasts = () => this.#runs.some((run) => run.jobs.includes(job));
      if (job && !job.passed) this.#owe("check-failed", job, lasts);
    },
    rerun(choice) {
      pick(this.#runs, choice)?.rerun({ failedOnly: true });
    },
    push(choice) {
      this.pr.push({ force: choice % 2 === 0 });
      History.actions.startRun.call(this, 0);
    },
    toggle(choice) {
      const { state, draft, base, autoMerge } = this.pr;
      const toggles = [
        { state: state === "OPEN" ? "CLOSED" : "OPEN" },
        { draft: !draft },
        { base: base === "main" ? "next" : "main" },
        { autoMerge: !autoMerge },
      ];
      Object.assign(this.pr, pick(toggles, choice));
    },
    mergeability(choice) {
      this.pr.mergeState = pick(["DIRTY", "UNKNOWN", "CLEAN"], choice);
    },
  };

  /** Leaves it open with every question answered and every check green. */
  calmDown() {
    this.pr.state = "OPEN";
    this.isConflicted = this.pr.mergeState === "DIRTY";
    if (!this.isConflicted) this.pr.mergeState = "CLEAN";
    for (const job of this.#runs.flatMap((run) => run.jobs)) if (!job.conclusion) job.finish();
    this.github.clock.advance(2000);
    for (const workflow of ["CI", "Docs"]) {
      this.pr.addRun({ workflow, jobs: shards(JOBS, "success"), at: this.github.ago(0) });
    }
  }

  #owe(type, { url }, lasts) {
    this.owed.set(`${type} ${url}`, lasts);
  }

  #oweReview(review) {
    this.#owe("review", review, () => review.commit === this.pr.head);
  }

  #oweThread(thread) {
    this.#owe("thread-new", thread.comments[0], () => !thread.resolved);
  }
}
