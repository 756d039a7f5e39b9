import { GateError } from "../../../../model/errors.ts";
import { listed } from "../../../../model/text/text.ts";
import { flagOf, type SetupFacts, statusOf } from "../facts.ts";
import { fail, type Observation, ok, pasteable, unknown, unread, warn } from "../observation.ts";
import type { Permissions } from "../workflows/file.ts";
import type { GateStep, PermissionsBlock } from "../workflows/scan.ts";

type Needs = Record<string, "read" | "write">;

const READ_NEEDS: Needs = {
  actions: "read",
  checks: "read",
  contents: "read",
  "pull-requests": "read",
  statuses: "read",
};

const LEVELS = ["none", "read", "write"];

export function checkPermissions(gate: GateStep): Observation[] {
  if (hasOwnToken(gate)) {
    return [unknown(`${gate.path} passes a token of its own, whose permissions cannot be seen from here.`)];
  }
  const certain = needsOf(gate, (flag) => flag === true);
  const possible = needsOf(gate, (flag) => flag !== false);
  return gate.grants.flatMap((grant, depth) => {
    const { path, permissions } = grant;
    const fix = permissionsFix(grant, possible);
    // A called workflow that names none keeps its caller's.
    if (!permissions && depth > 0) return [];
    if (!permissions) {
      return [
        unknown(`${path} names no permissions, so it gets the repository's default, which may be read-only.`, fix),
      ];
    }
    const [lacks, mayLack] = [lacking(permissions, certain), lacking(permissions, possible)];
    if (lacks) return [fail(`${path} does not grant ${lacks}, which the gate needs.`, fix)];
    return mayLack
      ? [
          warn(
            `${path} does not grant ${mayLack}, which the gate needs whenever comment, post-threads or request is true.`,
            fix,
          ),
        ]
      : [];
  });
}

export function hasOwnToken({ inputs: { token = "" } }: GateStep): boolean {
  return token !== "" && !/^\$\{\{\s*(github\.token|secrets\.github_token)\s*\}\}$/i.test(token);
}

function permissionsLine(permissions: Record<string, string>): string {
  const entries = Object.entries(permissions).toSorted(([a], [b]) => a.localeCompare(b));
  return `permissions: { ${entries.map(([scope, level]) => `${scope}: ${level}`).join(", ")} }`;
}

function needsOf(gate: GateStep, isOn: (flag: boolean | undefined) => boolean): Needs {
  const requests = isOn(flagOf(gate, "request")) && !gate.inputs["request-token"];
  return {
    ...READ_NEEDS,
    ...(statusOf(gate) && { statuses: "write" }),
    ...((requests || isOn(flagOf(gate, "comment")) || isOn(flagOf(gate, "post-threads"))) && {
      "pull-requests": "write",
    }),
  };
}

function grants(permissions: Permissions, scope: string, level: string): boolean {
  const given = typeof permissions === "string" ? permissions.replace(/-all$/, "") : permissions?.[scope];
  return LEVELS.indexOf(given ?? "none") >= LEVELS.indexOf(level);
}

function lacking(permissions: Permissions, needs: Needs): string {
  const lacks = Object.entries(needs).filter(([scope, level]) => !grants(permissions, scope, level));
  return listed(lacks.map(([scope, level]) => `"${scope}: ${level}"`));
}

/** It keeps what is granted already, which other steps may need. */
function permissionsFix({ path, job, permissions }: PermissionsBlock, needs: Needs): string {
  const kept = typeof permissions === "object" ? { ...permissions } : {};
  const added = Object.entries(needs).filter(([scope, level]) => !grants(kept, scope, level));
  const where = job ? `In the job ${job} of ${path}` : `At the top level of ${path}`;
  return pasteable(
    `${where}${permissions ? ", in place of its permissions" : ""}:`,
    permissionsLine({ ...kept, ...Object.fromEntries(added) }),
  );
}

export function checkToken(facts: SetupFacts, isInWorkflow: boolean): Observation[] {
  const { overview, policyFile, requiredChecks, disabled, open, trialRead, recent } = facts;
  const parts = [overview, trialRead, ...recent.failures, open, policyFile, requiredChecks, disabled];
  const errors = parts.filter((part) => part instanceof GateError).filter(({ reason }) => reason !== "policy");
  const refusal = errors.find(({ reason }) => reason === "forbidden" || reason === "unauthorized");
  if (refusal) {
    const fix = isInWorkflow
      ? pasteable("In the job that runs doctor:", permissionsLine(READ_NEEDS))
      : pasteable(
          `Give the token read access to ${Object.keys(READ_NEEDS).join(", ")}, or unset GH_TOKEN and GITHUB_TOKEN and sign in:`,
          "gh auth login",
        );
    return [fail(refusal.message, fix)];
  }
  if (errors[0]) return unread(errors[0]);
  return [ok(`${isInWorkflow ? "This job's" : "Your"} token can read what the gate needs.`)];
}
