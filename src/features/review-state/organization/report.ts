import * as z from "zod";
import { Actor } from "../../../model/report/obstacle.ts";
import { Unread } from "../../../model/report/unread.ts";
import { Time } from "../../../model/time.ts";
import { SweepReport } from "../sweep/report.ts";

export const OpenReport = SweepReport.shape.pullRequests.element.extend({
  stuckSince: Time.nullable().describe("Its last push, or when it was marked ready. Null if it passes or is a draft."),
  actor: Actor.nullable().describe(
    "Who must act first. nobody: it waits for a review or a check. Null if it is not stuck.",
  ),
});
export type OpenReport = z.infer<typeof OpenReport>;

export const OrganizationReport = SweepReport.extend({
  organization: z.string(),
  pullRequests: z.array(OpenReport).describe("All that are open, those that have been stuck longest first."),
  unread: z.array(Unread),
});
export type OrganizationReport = z.infer<typeof OrganizationReport>;
