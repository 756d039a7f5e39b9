import { SECOND } from "../model/time.ts";
import type { Rules } from "./policy.ts";

/** What each `profile` sets. Any key or input outranks it. */
export const PROFILES: Record<Rules["profile"], Partial<Rules>> = {
  strict: {},
  balanced: { minSeverity: "low", changedFindings: "close", repeats: "merge", grace: 45 * SECOND },
};
