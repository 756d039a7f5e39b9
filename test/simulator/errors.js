/** GitHub says no. `kind` is a GraphQL error type, or the HTTP status where only REST can be the caller. */
export class Refusal extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** The client asked for something that GitHub has and the simulator lacks. */
export class Unmodelled extends Error {
  constructor(what) {
    super(`The simulator does not model ${what}.`);
    this.what = what;
  }
}

export function rejectUnmodelled(parameters, describe) {
  const name = Object.keys(parameters).find((key) => parameters[key] != null);
  if (name) throw new Unmodelled(describe(name));
}
