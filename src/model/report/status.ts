/** A commit status, as the gate posts it. */
export interface GateStatus {
  state: "success" | "pending" | "failure" | "error";
  description: string;
  /** The end of its link, after `#`. A status is posted again when this changes, so that the link stays current. */
  anchor?: string | undefined;
}

/** A commit status, as it was read. */
export interface PostedStatus {
  state: string;
  description: string;
  anchor?: string | undefined;
}

export function isSameStatus(posted: PostedStatus | null, status: GateStatus): boolean {
  const isSameAnchor = status.anchor === undefined || posted?.anchor === status.anchor;
  return posted?.state === status.state && posted.description === status.description && isSameAnchor;
}

export function anchorOf(link: string | null | undefined): string | undefined {
  return link?.split("#")[1];
}
