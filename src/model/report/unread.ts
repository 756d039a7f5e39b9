import * as z from "zod";
import { ReportReason } from "./verdict.ts";

/** What a command that reads many repositories passed over, and why. */
export const Unread = z.object({
  repository: z.string().nullable(),
  pullRequest: z.number().nullable().describe("Null when it is about a whole repository, or about all the rest."),
  reason: ReportReason,
  message: z.string(),
});
export type Unread = z.infer<typeof Unread>;
