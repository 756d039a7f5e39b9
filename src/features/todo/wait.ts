import type { Host } from "../../command/host.ts";
import type { Evaluator } from "../../gate/evaluate/evaluator.ts";
import type { Polled } from "../../gate/wait/poll.ts";
import { type Timing, waitUntil } from "../../gate/wait/wait-until.ts";
import type { GitHub } from "../../github/client/client.ts";
import { pollPullRequest, readPullRequest } from "../../github/read/pull-request.ts";
import { readerOf } from "../../github/read/quiet-poll.ts";
import { readUntil } from "../../github/write/once.ts";
import type { PullRequestRef, Snapshot } from "../../model/snapshot/snapshot.ts";
import type { FailureLogs } from "./failure-logs.ts";
import { waitingFor } from "./next.ts";
import { type Agenda, agendaOf } from "./rules/agenda.ts";
import type { Stalls } from "./rules/check-tasks.ts";
import type { Given } from "./rules/commands.ts";

export interface TodoWait extends Timing {
  host: Host;
  evaluator: Evaluator;
  logs: FailureLogs;
  given: Given;
  all: boolean;
  /** The states that it waits through. */
  through: readonly Agenda["state"][];
}

export function awaitAgenda(github: GitHub, ref: PullRequestRef, options: TodoWait): Promise<Polled<Agenda>> {
  const { evaluator, logs, given, all, through, timeout } = options;
  const isWait = timeout > 0;
  const settle = isWait ? options.settle : 0;
  const scope = { ...evaluator.scope, checks: "needed" } as const;

  /** The logs of the failed checks can show that some are not the author's work after all. */
  async function agendaFor(polling: GitHub, snapshot: Snapshot): Promise<Agenda> {
    const apply = (stalls: Stalls): Promise<Agenda> =>
      evaluator.apply(polling, snapshot, (context) => agendaOf(context, { all, settle, given, stalls }));
    const agenda = await apply(new Map());
    const stalls = await logs.stallsAmong(polling, agenda.tasks, agenda.judgement);
    return stalls.size > 0 ? apply(stalls) : agenda;
  }

  return waitUntil(github, {
    ...options,
    read: readerOf<Snapshot>((polling, previous) => pollPullRequest(polling, ref, scope, previous)),
    async judge(polling, snapshot) {
      const agenda = await agendaFor(polling, snapshot);
      const handsOver = agenda.state === "needs-person" && !(isWait && through.includes(agenda.state));
      if (!handsOver || snapshot.mergeState !== "unknown") return agenda;
      // GitHub works out the merge state only when it is asked, so the first read after the base has moved lacks it.
      const again = (): Promise<Snapshot> => readPullRequest(polling, ref, scope);
      return agendaFor(polling, await readUntil(polling, again, ({ mergeState }) => mergeState !== "unknown"));
    },
    isDone: ({ state }) => !through.includes(state),
    progressOf: (agenda) =>
      agenda.state === "waiting" ? waitingFor(agenda) : `Waiting for new work: ${agenda.state} so far`,
  });
}
