import { GateError } from "../model/errors.ts";

export class PolicyError extends GateError {
  /** The line of the mistake in the file, if it has one. */
  readonly line: number | undefined;
  /** The repository's own policy file, also when the mistake is in one that it extends. */
  readonly source: string | undefined;

  constructor(message: string, { line, source }: Partial<Pick<PolicyError, "line" | "source">> = {}) {
    super("policy", message);
    this.line = line;
    this.source = source;
  }
}

/** A live run fetches what is lacking and tries again, so only a replay ever shows this. */
export function lacksFacts(): PolicyError {
  return new PolicyError(
    "This policy needs facts that the snapshot does not hold, so save it again under this policy.",
  );
}

/** The work's result or its `PolicyError`. Anything else still throws. */
export function orPolicyError<T>(work: () => T): T | PolicyError {
  try {
    return work();
  } catch (error) {
    if (error instanceof PolicyError) return error;
    throw error;
  }
}
