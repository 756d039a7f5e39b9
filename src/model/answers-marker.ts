import * as z from "zod";
import { type MarkerFormat, readMarker } from "./marker.ts";

/** The outcomes that close a finding. */
export const Closing = z.enum(["fixed", "rebutted", "deferred"]);
export type Closing = z.infer<typeof Closing>;

export const AnswerOutcome = z.enum([...Closing.options, "question", "seen"]);
export type AnswerOutcome = z.infer<typeof AnswerOutcome>;

export function isClosing(outcome: AnswerOutcome): outcome is Closing {
  return Closing.options.some((closing) => closing === outcome);
}

/** An agent often posts with its user's token, so this is what tells their words apart. */
export const AGENT_PREFIX = "[Agent] ";

const Recorded = z.object({
  id: z.string(),
  outcome: AnswerOutcome.exclude(["seen"]),
  commit: z.string().optional(),
  /** The opening of the reason, on one line. */
  reason: z.string(),
  key: z.string(),
});
export type Recorded = z.infer<typeof Recorded>;

/** Ends a reply in a thread, with one answer, and a comment in the conversation, with any number. */
export const ANSWERS_MARKER: MarkerFormat<Recorded[]> = { kind: "answers", version: 1, schema: z.array(Recorded) };

/** Whether its author is to be believed is for the caller to say. */
export function recordedIn(body: string): Recorded[] {
  return (body.startsWith(AGENT_PREFIX) && readMarker(ANSWERS_MARKER, body)?.data) || [];
}
