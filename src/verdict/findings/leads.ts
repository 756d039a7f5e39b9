import type { Finding, Lead } from "../../model/report.ts";
import { reviewsIn } from "../../reviewers/activity.ts";
import type { RuleContext } from "../context.ts";
import type { ActiveReviewer } from "./finding-ids.ts";

/** Why each reviewer's newest review withholds approval, unless that is one of the findings already. */
export function leadsOf(
  active: readonly ActiveReviewer[],
  findings: readonly Finding[],
  { snapshot }: RuleContext,
): Lead[] {
  return active.flatMap(({ reviewer, activity }) => {
    const newest = reviewsIn(activity).at(-1);
    if (!newest?.lead || findings.some(({ source, url }) => source === "assessment" && url === newest.url)) return [];
    const outdated = newest.commit !== snapshot.head;
    return [{ reviewer: reviewer.name, text: newest.lead, url: newest.url ?? snapshot.url, outdated }];
  });
}
