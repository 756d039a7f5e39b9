import * as z from "zod";
import type { CheckRun, CommitStatus, WorkflowRun } from "../../model/snapshot/checks.ts";
import { Time } from "../../model/time.ts";
import { ifSupported } from "../client/query-fitter.ts";
import { ACTOR, Author } from "./account.ts";
import { type List, Word } from "./list.ts";

const CheckRunNode = z
  .object({
    __typename: z.literal("CheckRun"),
    databaseId: z.number(),
    name: z.string(),
    status: Word,
    conclusion: Word.nullable(),
    startedAt: Time.nullable(),
    completedAt: Time.nullable(),
    title: z.string().nullable(),
    summary: z.string().nullable(),
    text: z.string().nullable(),
    detailsUrl: z.string().nullable(),
    isRequired: z.boolean().default(false),
    checkSuite: z.object({
      databaseId: z.number().nullable(),
      app: z.object({ databaseId: z.number().nullable(), slug: z.string() }).nullable(),
      workflowRun: z.object({ databaseId: z.number() }).nullable(),
    }),
  })
  .transform(
    ({ checkSuite: { databaseId: suiteId, app, workflowRun }, ...check }): CheckRun => ({
      id: check.databaseId,
      name: check.name,
      runId: workflowRun?.databaseId ?? null,
      suiteId,
      app: app && { id: app.databaseId, slug: app.slug },
      // GitHub can show a finished job as still running. An app's check with a conclusion may really be running again.
      status: workflowRun && check.conclusion ? "completed" : check.status,
      conclusion: check.conclusion,
      startedAt: check.startedAt,
      completedAt: check.completedAt,
      title: check.title,
      summary: workflowRun ? null : check.summary,
      details: workflowRun ? null : check.text,
      required: check.isRequired,
      url: check.detailsUrl,
    }),
  );

const StatusNode = z
  .object({
    __typename: z.literal("StatusContext"),
    context: z.string(),
    state: Word,
    description: z.string().nullable(),
    creator: Author,
    createdAt: Time,
    targetUrl: z.string().nullable(),
    isRequired: z.boolean().default(false),
  })
  .transform(
    ({ context, state, creator, createdAt, ...status }): CommitStatus => ({
      context,
      state,
      description: status.description ?? "",
      creator,
      createdAt,
      required: status.isRequired,
      url: status.targetUrl,
    }),
  );

/** The check runs and commit statuses of a commit's rollup. */
export const CONTEXTS: List<CheckRun | CommitStatus> = {
  field: "contexts",
  isCounted: true,
  totals: "checkRunCountsByState { state count } statusContextCountsByState { state count }",
  fields({ number }) {
    const required = number ? `isRequired(pullRequestNumber: ${number})` : "";
    return `__typename
      ... on CheckRun { databaseId name status conclusion startedAt completedAt title summary text detailsUrl ${required}
        checkSuite { databaseId app { databaseId slug } workflowRun { databaseId } } }
      ... on StatusContext { context state description createdAt targetUrl creator ${ACTOR} ${required} }`;
  },
  node: z.discriminatedUnion("__typename", [CheckRunNode, StatusNode]),
};

/** A run with no jobs shows only here. Other apps' suites become null: an empty one may never complete. */
export const SUITES: List<WorkflowRun | null> = {
  field: "checkSuites",
  isCounted: true,
  fields: () => `status conclusion updatedAt
    workflowRun { databaseId event url createdAt ${ifSupported("runAttempt")}
      workflow { databaseId name resourcePath } }`,
  node: z
    .object({
      status: Word,
      conclusion: Word.nullable(),
      updatedAt: Time,
      workflowRun: z
        .object({
          databaseId: z.number(),
          event: z.string(),
          url: z.string(),
          createdAt: Time,
          runAttempt: z.number().optional(),
          workflow: z.object({ databaseId: z.number(), name: z.string(), resourcePath: z.string() }),
        })
        .nullable(),
    })
    .transform(
      ({ workflowRun: run, ...progress }): WorkflowRun | null =>
        run && {
          id: run.databaseId,
          workflowId: run.workflow.databaseId,
          workflow: run.workflow.name,
          workflowPath: run.workflow.resourcePath,
          event: run.event,
          attempt: run.runAttempt ?? null,
          createdAt: run.createdAt,
          url: run.url,
          ...progress,
        },
    ),
};
