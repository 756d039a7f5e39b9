import { isLeftToGitHub } from "../model/report/obstacle.ts";
import type { Report } from "../model/report/report.ts";
import type { PostedStatus } from "../model/report/status.ts";
import { passes } from "../model/report/verdict.ts";
import type { CommitStatus } from "../model/snapshot/checks.ts";
import { readStatusLink } from "../model/stored/status-link.ts";
import { REFRESH_COMMAND } from "../model/text/slash-command.ts";
import type { RuleContext } from "./context.ts";

type Setting = Pick<RuleContext, "snapshot" | "policy">;

/** The status that `gate-status` names, or else one whose link shows that a gate with `post-threads` posted it. */
export function gateStatusName({ snapshot, policy }: Setting): string | undefined {
  return policy.gateStatus ?? snapshot.checks?.statuses.find(({ url }) => readStatusLink(url).note?.threads)?.context;
}

/** The status of that name among the head's checks. */
export function shownGateStatus(setting: Setting): CommitStatus | undefined {
  const name = gateStatusName(setting)?.toLowerCase();
  return setting.snapshot.checks?.statuses.find(({ context }) => context.toLowerCase() === name);
}

/** The gate's status on the head: the one that this run posts, if it posts one. */
export function gateStatusOf(setting: Setting): Pick<PostedStatus, "state" | "note"> | undefined {
  const { snapshot, policy } = setting;
  if (policy.statusContext) return snapshot.status ?? undefined;
  const shown = shownGateStatus(setting);
  return shown && { state: shown.state, ...readStatusLink(shown.url) };
}

/** Whether the gate's status lets the pull request pass while this report does not, or the reverse. */
export function isGateStatusStale(setting: Setting, report: Pick<Report, "verdict" | "obstacles">): boolean {
  const { snapshot, policy } = setting;
  const name = gateStatusName(setting)?.toLowerCase();
  // A run that posts this status is about to correct it, and a preset answers another question than the gate does.
  if (!name || name === policy.statusContext?.toLowerCase() || policy.origin.isPreset) return false;
  if (!snapshot.checks || snapshot.state !== "open") return false;
  return (shownGateStatus(setting)?.state === "success") !== (passes(report) || isLeftToGitHub(report));
}

export function gateStatusNotices(setting: Setting, report: Pick<Report, "verdict" | "obstacles">): string[] {
  if (!isGateStatusStale(setting, report)) return [];
  return [
    `The status ${gateStatusName(setting)} disagrees with this verdict, so comment ${REFRESH_COMMAND} to update it.`,
  ];
}
