import type { Obstacle } from "../../model/report/obstacle.ts";
import { REFRESH_COMMAND } from "../../model/text/slash-command.ts";
import { count, listed } from "../../model/text/text.ts";
import { adviceFor, awaitedIn } from "../../render/obstacles/advice.ts";
import { CIRCLES, sentences } from "../../render/obstacles/phrases.ts";
import { countedChecks } from "../../verdict/checks/counted.ts";
import { isGateStatusStale } from "../../verdict/gate-status.ts";
import type { TodoItem } from "./report.ts";
import type { Agenda } from "./rules/agenda.ts";

const GATE_NAME = /review.?gate/i;

/** Who does what next. `items` are those of the agenda, with what their logs have added. */
export function nextStep(agenda: Agenda, items: readonly TodoItem[]): string {
  const { length } = agenda.optional;
  const optional = `${count(length, "finding does", "findings do")} not block: --all lists ${length === 1 ? "it" : "them"}.`;
  return sentences(...sentencesFor(agenda, items), aboutOwnStatus(agenda), aboutOwnJob(agenda), length > 0 && optional);
}

export function waitingFor({ obstacles }: Agenda): string {
  return `Waiting for ${awaitedIn(obstacles)}`;
}

function sentencesFor(agenda: Agenda, items: readonly TodoItem[]): (string | false)[] {
  switch (agenda.state) {
    case "closed":
      return [agenda.judgement.report.next];
    case "work":
      return aboutWork(items);
    case "waiting":
      return [`${waitingFor(agenda)}, so run todo again with --timeout.`];
    case "needs-person":
      return handOver(agenda.obstacles);
    case "done":
      return aboutDone(agenda);
  }
}

/** The gate's own advice, but for what the author's agent has answered already or may not decide. */
function handOver(obstacles: readonly Obstacle[]): (string | false)[] {
  const own = obstacles.map(afterAnswers);
  return [...own.flatMap((it) => it ?? []), adviceFor(obstacles.filter((_, index) => !own[index])).next];
}

function afterAnswers(obstacle: Obstacle): (string | false)[] | undefined {
  switch (obstacle.kind) {
    case "draft":
      return ["The pull request is a draft, so a person should mark it ready for review."];
    case "changes-requested":
      return ["Whoever requested changes should read the answer, and then approve or dismiss the review."];
    case "open-findings": {
      const { answered, closedBy } = obstacle;
      const open = obstacle.count - answered;
      return [
        answered > 0 &&
          `With answers-by: ${closedBy}, ${CIRCLES[closedBy]} must close ${count(answered, "answered finding")}, as review-state shows.`,
        open > 0 &&
          `A person should reply to, or resolve, ${count(open, "answered finding")} that the gate still counts.`,
      ];
    }
    default:
      return undefined;
  }
}

function aboutWork(items: readonly TodoItem[]): (string | false)[] {
  const some = (kind: TodoItem["kind"]): TodoItem[] => items.filter((item) => item.kind === kind);
  const reruns = some("check").filter(({ rerun }) => rerun).length;
  const failed = some("check").length - reruns;
  const said = [...some("changes-requested"), ...some("finding"), ...some("comment")].length;
  const steps = [
    some("conflict").length > 0 && "resolve the conflict",
    some("dequeued").length > 0 && "fix what the merge queue removed it for",
    failed > 0 && `fix ${count(failed, "check")}`,
    reruns > 0 && `re-run ${count(reruns, "check")} with rerun-checks`,
    said > 0 && `answer ${count(said, "item")} with respond, after pushing any fix`,
    some("dispatch-ci").length > 0 && "start CI with dispatch-and-watch",
    some("request-review").length > 0 && "ask for a review with request-review",
    some("update-branch").length > 0 && "update the branch",
  ].filter((step) => step !== false);
  return [
    `The author should ${listed(steps)}, then run todo again.`,
    some("finding").length > 0 && "Only fixed, rebutted or deferred closes what a bot found.",
    items.some(({ advisory }) => advisory) && "An advisory check can be answered instead.",
    some("request-review").length > 0 && "If the request fails, a person must look.",
  ];
}

function aboutDone(agenda: Agenda): (string | false)[] {
  const { snapshot, policy, report } = agenda.judgement;
  const holds = [
    isGateStatusStale({ snapshot, policy }, report) && `Its status is out of date, so comment ${REFRESH_COMMAND}.`,
    snapshot.draft && "It is still a draft.",
    snapshot.reviewDecision === "review_required" && "GitHub still requires an approval.",
    isHeldByIgnoredCheck(agenda.judgement) && "GitHub still requires a check that ignore-checks leaves out.",
  ].filter((sentence) => sentence !== false);
  const threads = report.tally?.humanThreadsOpen ?? 0;
  const how = report.verdict === "exempt" ? "passes without a review" : "passes";
  return [
    `The gate ${how}, and nothing awaits the author.`,
    ...holds,
    snapshot.mergeState === "blocked" && holds.length === 0 && "GitHub says that the merge is blocked, and not why.",
    threads > 0 && `${count(threads, "open thread awaits a person", "open threads await people")}.`,
  ];
}

function isHeldByIgnoredCheck({ snapshot: { checks }, policy }: Agenda["judgement"]): boolean {
  const results = checks ? countedChecks(checks, { ...policy, ignoreChecks: [], onlyChecks: [] }).current : [];
  return results.some(({ required, state }) => required && state !== "passed");
}

/** If the gate's status is taken for CI, the author waits for a status that is waiting for the author. */
function aboutOwnStatus({ state, checks, judgement: { policy } }: Agenda): string | false {
  const looksLikeOurs = checks.results.some(
    ({ kind, name, state }) => kind === "status" && state !== "passed" && GATE_NAME.test(name),
  );
  const isUnnamed = state !== "closed" && !policy.gateStatus && looksLikeOurs;
  return isUnnamed && "One check looks like the status of this gate: if it is, name it with --gate-status.";
}

/** As a job, the gate fails on findings, and goes on failing after an answer, which starts no new run. */
function aboutOwnJob({ tasks }: Agenda): string | false {
  const run = tasks.find(({ check }) => check?.run && GATE_NAME.test(check.name))?.check?.run;
  if (!run) return false;
  return `One check looks like the job of this gate: if it is, deal with the other items and then run rerun-checks --only failed --run-id ${run.id}.`;
}
