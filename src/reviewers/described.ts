import { RATED_SEVERITIES, type Severity } from "../model/report/severity.ts";
import { type Account, isNamed, isSameAccount } from "../model/snapshot/account.ts";
import type { CommitRun } from "../model/snapshot/checks.ts";
import { proseAssessment } from "./body/findings.ts";
import { hasContent } from "./body/line.ts";
import { commitsMatching, isFoundIn, normalised } from "./body/phrases.ts";
import { readBody } from "./body/read.ts";
import { type BodyFinding, type Reading, type RefusalReason, reviewReading } from "./reading.ts";
import { knownBot } from "./registry.ts";
import type { BotCheck, BotDescription, Reviewer, RunPost } from "./reviewer.ts";

export function describedReviewer(description: BotDescription): Reviewer {
  const { name, account, trigger } = description;
  return {
    name: name.toLowerCase(),
    label: name,
    description,
    is: (other) => isDescribedAccount(description, other),
    appId: knownBot(account)?.appId,
    triggers: trigger ? [trigger] : [],
    threadsProveNothing: true,
    ...readersOf(description),
  };
}

export function isDescribedAccount({ account }: BotDescription, other: Account): boolean {
  return knownBot(account)?.is(other) ?? isSameAccount(account, other);
}

/** Every workflow posts as this account, so only `reviewed` tells the review from what the others posted. */
export function sharesAccount({ account }: BotDescription): boolean {
  return isNamed(account, "github-actions[bot]");
}

export function isDescribedCheck({ check }: BotDescription, name: string): boolean {
  return check !== undefined && normalised(check) === normalised(name);
}

/** The highest level whose pattern is in a thread's first line, or in the badges and markers before it. */
export function describedSeverity({ severities }: BotDescription, body: string): Severity {
  if (Object.keys(severities).length === 0) return "unknown";
  const { lines } = readBody(body);
  const opening = lines.slice(0, lines.findIndex(hasContent) + 1);
  const text = opening.flatMap((line) => [...line.badges, line.markdown || line.text]).join(" ");
  return RATED_SEVERITIES.findLast((level) => isFoundIn(text, severities[level] ?? [])) ?? "unknown";
}

function readersOf(bot: BotDescription): Pick<Reviewer, "readReview" | "readComment" | "readCheck" | "workflow"> {
  // Where a check or a run is the proof, a post by itself can only refuse.
  const readRefusal = (body: string): Reading[] => [refusalIn(bot, body) ?? { kind: "chatter" }];
  const posts = { readReview: readRefusal, readComment: readRefusal };
  if (bot.check) return { ...posts, readCheck: (check) => readCheck(bot, check) };
  if (bot.workflow) return { ...posts, workflow: { file: bot.workflow, read: (run, it) => readRun(bot, run, it) } };
  return {
    readReview: (body) => readText(bot, body, assessmentOf(bot, body)),
    // A comment belongs to no commit, so it is a review only of one that it names.
    readComment: (body) =>
      readText(bot, body, unlessThreads(assessmentOf(bot, body))).filter(
        (reading) => reading.kind !== "review" || reading.commit,
      ),
  };
}

function readText(bot: BotDescription, text: string, findings: BodyFinding[]): Reading[] {
  const refusal = refusalIn(bot, text);
  if (refusal) return [refusal];
  const commits = commitsMatching(text, bot.reviewed);
  if (commits.length > 0) return commits.map((commit) => reviewReading({ commit, findings }));
  return isFoundIn(text, bot.reviewed) ? [reviewReading({ findings })] : [];
}

function readCheck(bot: BotDescription, { name, outcome, text: summary, details }: BotCheck): Reading | undefined {
  if (!isDescribedCheck(bot, name)) return undefined;
  if (outcome === "running") return { kind: "working" };
  const text = [summary, details].filter(Boolean).join("\n\n");
  const unfinished = UNFINISHED[outcome];
  if (unfinished) return refusalIn(bot, text) ?? { kind: "refusal", reason: unfinished };
  return readText(bot, text, unlessThreads(assessmentOf(bot, text))).at(-1) ?? UNRECOGNIZED;
}

function readRun(bot: BotDescription, { conclusion, commit }: CommitRun, posts: readonly RunPost[]): Reading {
  const refusal = posts.map(({ body }) => refusalIn(bot, body)).find(Boolean);
  if (refusal) return refusal;
  if (conclusion !== "success") return { kind: "refusal", reason: UNFINISHED[conclusion ?? ""] ?? "failed" };
  if (posts.length === 0) return { kind: "refusal", reason: "skipped" };
  const saysReviewed = (text: string): boolean =>
    bot.reviewed.length === 0 ||
    isFoundIn(text, bot.reviewed) ||
    commitsMatching(text, bot.reviewed).some((named) => commit.startsWith(named));
  const proofs = posts.filter(({ body, threads }) => [body, ...threads].some(saysReviewed));
  if (proofs.length === 0) return UNRECOGNIZED;
  if ((sharesAccount(bot) ? proofs : posts).some(({ threads }) => threads.length > 0)) return reviewReading();
  // Each text must say `clean` itself, or a linter's "No issues found" would clear the review beside it.
  const texts = proofs.map(({ body }) => body).filter((body) => body.trim() !== "");
  const others = texts.filter((text) => !isFoundIn(text, bot.clean));
  const isClean = bot.clean.length === 0 || (texts.length > 0 && others.length === 0);
  return reviewReading({ findings: isClean ? [] : [proseAssessment(readBody(others.join("\n\n")).lines)] });
}

const UNRECOGNIZED: Reading = { kind: "refusal", reason: "unrecognized" };

/** The conclusions that prove nothing, whatever the text says. A bot can fail its check for what it found. */
const UNFINISHED: Record<string, RefusalReason> = {
  skipped: "skipped",
  action_required: "skipped",
  cancelled: "failed",
  timed_out: "failed",
  stale: "failed",
  error: "failed",
};

function refusalIn({ refusals }: BotDescription, text: string): Reading | undefined {
  const reason = refusals.find(({ patterns }) => isFoundIn(text, patterns))?.reason;
  return reason && { kind: "refusal", reason };
}

function assessmentOf({ clean }: BotDescription, text: string): BodyFinding[] {
  return clean.length === 0 || isFoundIn(text, clean) ? [] : [proseAssessment(readBody(text).lines)];
}

/** A comment or a check owns no threads, so those on its commit are taken for its own. */
function unlessThreads(findings: BodyFinding[]): BodyFinding[] {
  return findings.map((finding) => ({ ...finding, threadBy: { count: 1 } }));
}
