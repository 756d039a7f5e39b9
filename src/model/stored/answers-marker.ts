import * as z from "zod";
import { type MarkerFormat, readMarker } from "./marker.ts";

/** The outcomes that close a finding. */
export const Closing = z.enum(["fixed", "rebutted", "deferred"]);
export type Closing = z.infer<typeof Closing>;

export const AnswerOutcome = z.enum([...Closing.options, "answered", "question", "seen"]);
export type AnswerOutcome = z.infer<typeof AnswerOutcome>;

export function isClosing(outcome: AnswerOutcome): outcome is Closing {
  return Closing.options.some((closing) => closing === outcome);
}

/** An agent often posts with its user's token. This default prefix tells its comments from the user's. */
export const AGENT_PREFIX = "[Agent] ";

const Recorded = z.object({
  id: z.string(),
  outcome: AnswerOutcome.exclude(["seen"]),
  /** The whole id of a fix's commit. */
  commit: z.string().optional(),
  /** The opening of the reason, on one line. */
  reason: z.string(),
  key: z.string(),
  /** The commit on which a check was answered. */
  head: z.string().optional(),
});
export type Recorded = z.infer<typeof Recorded>;

/** Ends a reply in a thread, with one answer, and a comment in the conversation, with any number. */
export const ANSWERS_MARKER: MarkerFormat<Recorded[]> = { kind: "answers", version: 1, schema: z.array(Recorded) };

/** An answer opens with one of these, in bold, after its prefix. */
export const OUTCOME_LABELS = {
  fixed: "Fixed",
  rebutted: "Not changed",
  deferred: "Deferred",
  answered: "Answered",
  question: "Question",
  seen: "Seen",
};

const OPENING = new RegExp(`^(?:.{1,120} )?\\*\\*(?:${Object.values(OUTCOME_LABELS).join("|")})\\*\\*`);

/** Parses the marker, whoever wrote it. Rules use `recordedAnswers`, which checks the author. */
export function recordedIn(body: string): Recorded[] {
  // A workflow that repeats someone's comment below words of its own must not answer for them.
  const opensAsAnswer = body.startsWith(AGENT_PREFIX) || OPENING.test(body);
  return (opensAsAnswer && readMarker(ANSWERS_MARKER, body)?.data) || [];
}

/** An answer that `respond` posted, whatever its prefix, or what an agent wrote by itself under the default one. */
export function isSignedByAgent(body: string): boolean {
  return body.startsWith(AGENT_PREFIX) || recordedIn(body).length > 0;
}
