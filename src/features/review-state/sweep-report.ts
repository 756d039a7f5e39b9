import * as z from "zod";
import { Report } from "../../model/report.ts";

export const SweepReport = Report.extend({
  pullRequests: z.array(Report).describe("Those that were refreshed. The outer verdict is the worst of theirs."),
  skipped: z.array(z.number()).describe("Left for the next sweep, to spare the API budget."),
});
export type SweepReport = z.infer<typeof SweepReport>;
