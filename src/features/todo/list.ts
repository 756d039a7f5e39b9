import type { GitHub } from "../../github/client/client.ts";
import { UsageError } from "../../model/errors.ts";
import { SCHEMA_VERSION } from "../../model/report/report.ts";
import { inertJson, withoutCommands } from "../../render/inert.ts";
import { toTerminal } from "../../render/terminal.ts";
import type { FailureLogs } from "./failure-logs.ts";
import { nextStep } from "./next.ts";
import type { TodoItem, TodoReport } from "./report.ts";
import type { Agenda } from "./rules/agenda.ts";
import { fitted } from "./rules/fit.ts";
import { todoView } from "./view.ts";

/** An agent reads `done` again and again while it looks after a pull request. */
const DONE_BYTES = 599;

/** Every item, whole. */
export async function listReport(github: GitHub, agenda: Agenda, logs: FailureLogs): Promise<TodoReport> {
  const items = await logs.itemsOf(github, agenda.tasks, agenda.judgement);
  return { ...reportOf(agenda, items, nextStep(agenda, items)), ...backgroundOf(agenda) };
}

/** As much of a list as `maxBytes` holds, both as JSON and as text. */
export function printable(report: TodoReport, maxBytes: number): TodoReport {
  const most = report.state === "done" ? Math.min(maxBytes, DONE_BYTES) : maxBytes;
  return fitted(report, (candidate) => printedBytes(candidate) <= most);
}

/** One item, however long. */
export async function itemReport(github: GitHub, agenda: Agenda, logs: FailureLogs, id: string): Promise<TodoReport> {
  const { state, tasks, optional, judgement } = agenda;
  if (state === "closed") return reportOf(agenda, [], nextStep(agenda, []));
  const task = [...tasks, ...optional].find(({ item }) => item.id === id);
  if (!task) throw new UsageError("The input id names no item that is still to do, so take one from a fresh todo.");
  const items = (await logs.itemsOf(github, [task], judgement)).map((item) => ({ ...item, ...task.whole }));
  const omitted = tasks.filter((other) => other !== task).length;
  return { ...reportOf(agenda, items, "This is one item. Without --id, todo lists all that is left to do."), omitted };
}

function reportOf({ state, obstacles, judgement }: Agenda, items: TodoItem[], next: string): TodoReport {
  const { number: pullRequest, head, baseBranch: base } = judgement.snapshot;
  const { approval, tally } = judgement.report;
  const [retryAt] = obstacles.flatMap((obstacle) => ("retryAt" in obstacle && obstacle.retryAt) || []);
  return {
    schemaVersion: SCHEMA_VERSION,
    pullRequest,
    head,
    base,
    approved: approval === "approved",
    state,
    ...(state === "waiting" && retryAt && { retryAt }),
    ...(state === "done" && tally && { tally }),
    next,
    items,
    omitted: 0,
  };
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
