export const ERROR_REASONS = [
  "usage",
  "policy",
  "unauthorized",
  "forbidden",
  "wrong-login",
  "lost-claim",
  "not-found",
  "refused",
  "rate-limited",
  "timeout",
  "network",
  "server-error",
  "bad-response",
  "changed-while-reading",
  "run-unknown",
  "other-commit",
  "over-limit",
  "cancelled",
  "file",
  "workspace",
  "internal",
] as const;
export type ErrorReason = (typeof ERROR_REASONS)[number];

const TRANSIENT: readonly ErrorReason[] = [
  "timeout",
  "network",
  "server-error",
  "bad-response",
  "changed-while-reading",
];

/** A failure that the user can act on. Its message is one sentence with the cause and the remedy. */
export class GateError extends Error {
  readonly reason: ErrorReason;

  constructor(reason: ErrorReason, message: string) {
    super(message);
    this.reason = reason;
  }

  /** Trying again may work. After a write, it also means that the write may have landed. */
  get isTransient(): boolean {
    return TRANSIENT.includes(this.reason);
  }
}

/** The user's own mistake. */
export class UsageError extends GateError {
  constructor(message: string) {
    super("usage", message);
  }
}

/** Errors of the whole run, not of one pull request, so that going on to the next would fail too. */
export function stopsEveryRead({ reason }: { reason: string }): boolean {
  return reason === "rate-limited" || reason === "cancelled";
}

/** Settles with the work's result or its `GateError`. Anything else is a bug, and still throws. */
export async function orError<T>(work: Promise<T>): Promise<T | GateError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof GateError) return error;
    throw error;
  }
}
