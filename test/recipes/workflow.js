// What GitHub does with a workflow file and act does not: match the event's activity type, and limit the token.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "../runner.js";

export const SELF = "OWNER/review-gate";

const PULL_REQUEST_TYPES = ["opened", "synchronize", "reopened"];
const DEFAULT_TYPES = { pull_request: PULL_REQUEST_TYPES, pull_request_target: PULL_REQUEST_TYPES };

export const readYaml = (...path) => parse(readFileSync(join(ROOT, ...path), "utf8"));

export const stepsOf = (workflow) => Object.values(workflow.jobs).flatMap((job) => job.steps ?? []);

/** Maps each event that starts the workflow to its filters. */
export function triggersOf({ on }) {
  const isMap = typeof on === "object" && !Array.isArray(on);
  return isMap ? on : Object.fromEntries([on].flat().map((name) => [name, null]));
}

export function listensTo(workflow, { name, payload }) {
  const triggers = triggersOf(workflow);
  const types = triggers[name]?.types ?? DEFAULT_TYPES[name];
  return name in triggers && (!types || !payload.action || types.includes(payload.action));
}

/** act has one token for a run, so it gets the most that any job asks for. */
export function permissionsOf(workflow, { readOnly }) {
  const granted = {};
  for (const job of Object.values(workflow.jobs)) {
    for (const [scope, level] of Object.entries(job.permissions ?? workflow.permissions ?? {})) {
      if (level !== "none" && granted[scope] !== "write") granted[scope] = readOnly ? "read" : level;
    }
  }
  return granted;
}

/** The manifest of the review-gate action that a step uses, if it uses one. */
export function manifestOf({ uses = "" }) {
  const folder = new RegExp(`^${SELF}(.*)@v1$`).exec(uses)?.[1];
  return folder === undefined ? undefined : readYaml(folder, "action.yml");
}

/** Sets inputs on each review-gate step that takes them. */
export function tune(workflow, inputs) {
  for (const step of stepsOf(workflow)) {
    const taken = Object.entries(inputs).filter(([name]) => manifestOf(step)?.inputs[name]);
    if (taken.length > 0) step.with = { ...step.with, ...Object.fromEntries(taken) };
  }
}
