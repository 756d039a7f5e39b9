import type { Verdict } from "../model/report/verdict.ts";
import { passes } from "../model/report/verdict.ts";
import { REFRESH_COMMAND } from "../model/text/slash-command.ts";
import type { RuleContext } from "./context.ts";

/** Whether the status that `gate-status` names lets the pull request pass while the verdict does not, or the reverse. */
export function isGateStatusStale(
  { snapshot, policy }: Pick<RuleContext, "snapshot" | "policy">,
  verdict: Verdict,
): boolean {
  const name = policy.gateStatus?.toLowerCase();
  // A run that posts this status is about to correct it, and a preset answers another question than the gate does.
  if (!name || name === policy.statusContext?.toLowerCase() || policy.origin.isPreset) return false;
  if (!snapshot.checks || snapshot.state !== "open") return false;
  const shown = snapshot.checks.statuses.find(({ context }) => context.toLowerCase() === name);
  return (shown?.state === "success") !== passes({ verdict });
}

export function gateStatusNotices(context: RuleContext, verdict: Verdict): string[] {
  if (!isGateStatusStale(context, verdict)) return [];
  return [
    `The status ${context.policy.gateStatus} disagrees with this verdict, so comment ${REFRESH_COMMAND} to update it.`,
  ];
}
