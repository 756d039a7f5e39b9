import type { Host } from "../../command/host.ts";
import type { Evaluator } from "../../gate/evaluate/evaluator.ts";
import type { Polled } from "../../gate/wait/poll.ts";
import { type Timing, waitUntil } from "../../gate/wait/wait-until.ts";
import type { GitHub } from "../../github/client/client.ts";
import { pollPullRequest } from "../../github/read/pull-request.ts";
import { readerOf } from "../../github/read/quiet-poll.ts";
import { UsageError } from "../../model/errors.ts";
import { SCHEMA_VERSION } from "../../model/report/report.ts";
import type { PullRequestRef, Snapshot } from "../../model/snapshot/snapshot.ts";
import { inertJson, withoutCommands } from "../../render/inert.ts";
import { toTerminal } from "../../render/terminal.ts";
import { withFailureLogs } from "./failure-logs.ts";
import type { TodoItem, TodoReport } from "./report.ts";
import { type Agenda, agendaOf } from "./rules/agenda.ts";
import { fitted } from "./rules/fit.ts";
import { nextStep, waitingFor } from "./rules/next-step.ts";
import { todoView } from "./view.ts";

/** An agent reads `done` again and again while it looks after a pull request. */
const DONE_BYTES = 599;

export interface TodoWait extends Timing {
  host: Host;
  evaluator: Evaluator;
  all: boolean;
  /** The states that it waits through. */
  through: readonly Agenda["state"][];
}

export function awaitAgenda(github: GitHub, ref: PullRequestRef, options: TodoWait): Promise<Polled<Agenda>> {
  const { evaluator, all, through, timeout, settle } = options;
  const wait = timeout > 0 ? { settle } : undefined;
  return waitUntil(github, {
    ...options,
    read: readerOf<Snapshot>((polling, previous) =>
      pollPullRequest(polling, ref, { ...evaluator.scope, checks: "needed" }, previous),
    ),
    judge: (polling, snapshot) => evaluator.apply(polling, snapshot, (context) => agendaOf(context, { all, wait })),
    isDone: ({ state }) => !through.includes(state),
    progressOf: (agenda) =>
      agenda.state === "waiting" ? waitingFor(agenda) : `Waiting for new work: ${agenda.state} so far`,
  });
}

/** Every item, or as much of them as `maxBytes` holds, both as JSON and as text. */
export async function listReport(github: GitHub, agenda: Agenda, maxBytes: number): Promise<TodoReport> {
  const items = await withFailureLogs(github, agenda.tasks, agenda.judgement);
  const most = agenda.state === "done" ? Math.min(maxBytes, DONE_BYTES) : maxBytes;
  const report = { ...reportOf(agenda, items, nextStep(agenda, items)), ...backgroundOf(agenda) };
  return fitted(report, (candidate) => printedBytes(candidate) <= most);
}

/** One item, however long. */
export async function itemReport(github: GitHub, agenda: Agenda, id: string): Promise<TodoReport> {
  const { state, tasks, optional, judgement } = agenda;
  if (state === "closed") return reportOf(agenda, [], nextStep(agenda, []));
  const task = [...tasks, ...optional].find(({ item }) => item.id === id);
  if (!task) throw new UsageError("The input id names no item that is still to do, so take one from a fresh todo.");
  const items = (await withFailureLogs(github, [task], judgement)).map((item) => ({ ...item, ...task.whole }));
  const omitted = tasks.filter((other) => other !== task).length;
  return { ...reportOf(agenda, items, "This is one item. Without --id, todo lists all that is left to do."), omitted };
}

function reportOf({ state, judgement: { snapshot } }: Agenda, items: TodoItem[], next: string): TodoReport {
  const { number: pullRequest, head } = snapshot;
  return { schemaVersion: SCHEMA_VERSION, pullRequest, head, state, next, items, omitted: 0 };
}

/** What takes no answer, and bears on the work. */
function backgroundOf({ state, judgement: { report } }: Agenda): Pick<TodoReport, "leads" | "directives" | "notices"> {
  if (state === "closed") return {};
  const leads = report.leads.filter(({ outdated }) => state === "work" || !outdated);
  const directives = state === "work" ? report.directives : [];
  const notices = state === "done" ? [] : report.notices;
  return {
    ...(leads.length > 0 && { leads: leads.map(({ reviewer, text }) => ({ reviewer, text })) }),
    ...(directives.length > 0 && {
      directives: directives.map(({ id, author, trusted, text }) => ({ id, author, trusted, text })),
    }),
    ...(notices.length > 0 && { notices }),
  };
}

function printedBytes(report: TodoReport): number {
  const text = withoutCommands(toTerminal(todoView(report), { colour: false, width: Number.POSITIVE_INFINITY }));
  return Math.max(Buffer.byteLength(`${inertJson(report)}\n`), Buffer.byteLength(text));
}
