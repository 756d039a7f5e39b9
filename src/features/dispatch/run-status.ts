import { type Posting, StatusPoster } from "../../gate/publish/status-poster.ts";
import { type PublishingClients, writeThenRead } from "../../gate/publish/write-then-read.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readJobs, readRun } from "../../github/read/workflow-runs.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { GateStatus } from "../../model/report/status.ts";
import type { Verdict } from "../../model/report/verdict.ts";
import type { Run, RunProgress } from "../../model/snapshot/runs.ts";
import { Oid } from "../../model/snapshot/snapshot.ts";
import { runningStatus } from "./view.ts";

export interface RunStatusOptions {
  repository: string;
  expectSha: string | undefined;
  failOn: readonly Verdict[];
}

export interface RunConclusion {
  /** Undefined if there is none of the expected commit. */
  run: Run | undefined;
  status: GateStatus;
  /** Whether the last poll is too old to post from. */
  isStale: boolean;
  /** The status that a later read calls for. */
  statusOf(progress: RunProgress): GateStatus;
}

type RunPosting = Posting & { progress?: RunProgress };

export interface PostedConclusion {
  /** The later read that the status was taken from, if there was one. */
  progress: RunProgress | undefined;
  /** Why the status is not there. */
  failure: GateError | undefined;
}

/** The commit status that mirrors a run. */
export class RunStatus {
  readonly #poster: StatusPoster;
  readonly #options: RunStatusOptions;

  constructor(context: string, link: string | undefined, options: RunStatusOptions) {
    this.#poster = new StatusPoster(context, link);
    this.#options = options;
  }

  /** Cancelling the step does not abort this write, which could otherwise land late and replace the final status. */
  async showRunning(github: GitHub, run: Run): Promise<void> {
    const posting = { repository: this.#options.repository, sha: run.commit, link: run.url };
    await this.#poster.post(github.within({ signal: github.limits.cutoff }), {
      ...posting,
      status: runningStatus(run),
    });
  }

  /** Posts the final status on the run's commit, or on the expected one if that has no run. */
  async conclude({ reading, writing }: PublishingClients, conclusion: RunConclusion): Promise<PostedConclusion> {
    const { repository, expectSha, failOn } = this.#options;
    const { run, status, isStale, statusOf } = conclusion;
    const poster = this.#poster;
    const sha = run?.commit ?? Oid.safeParse(expectSha).data;
    if (!sha) return { progress: undefined, failure: undefined };
    const posting: RunPosting = { repository, sha, link: run?.url, status };
    let posted = posting;

    // The run can end, or be re-run, while its status is on the way.
    async function read(id: number): Promise<RunPosting | GateError> {
      const progress = await orError(readProgress(reading, repository, id));
      return progress instanceof GateError ? progress : { ...posting, status: statusOf(progress), progress };
    }

    const first = isStale && run ? await read(run.id) : posting;
    const [withdrawn] = await writeThenRead(writing, first instanceof GateError ? [] : [first], {
      poster,
      failOn,
      placeOf: (target) => target,
      write(due, isCorrection) {
        posted = due;
        // A correction does not read the current status first: another watch may have posted it, about a newer run.
        return poster.post(writing, isCorrection ? { ...due, shown: null } : due, isCorrection);
      },
      async reread() {
        const later = run && (await read(run.id));
        if (later instanceof GateError) return { fresh: [], failed: [{ target: posted, error: later }] };
        // Only a change of state is posted: a run that this watch cancelled ends later, and its status stays `failure`.
        return { fresh: later && later.status.state !== posted.status.state ? [later] : [], failed: [] };
      },
    });
    return { progress: posted.progress, failure: poster.failure ?? withdrawn?.error };
  }
}

async function readProgress(github: GitHub, repository: string, id: number): Promise<RunProgress> {
  return { run: await readRun(github, { repository, id }), jobs: await readJobs(github, { repository, id }) };
}
