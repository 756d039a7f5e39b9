/** A commit status, as the gate posts it. */
export interface GateStatus {
  state: "success" | "pending" | "failure" | "error";
  description: string;
}

/** A commit status, as it was read. */
export interface PostedStatus {
  state: string;
  description: string;
}

export function isSameStatus(posted: PostedStatus | null, status: GateStatus): boolean {
  return posted?.state === status.state && posted.description === status.description;
}
