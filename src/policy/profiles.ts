import type { Rules } from "./policy.ts";

/** What each `profile` sets. Any key or input outranks it. */
export const PROFILES: Record<Rules["profile"], Partial<Rules>> = {
  strict: {},
  balanced: { minSeverity: "low" },
};
