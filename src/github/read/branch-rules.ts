import * as z from "zod";
import { GateError, orError } from "../../model/errors.ts";
import type { RequiredCheck } from "../../model/snapshot/checks.ts";
import type { CopilotRule } from "../../model/snapshot/snapshot.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";
import { GitHubError, type Purpose } from "../client/failures.ts";
import { REPOSITORY, repositoryQuery } from "./paging.ts";

const RequiredByRule = z
  .object({ required_status_checks: z.array(z.object({ context: z.string(), integration_id: z.number().nullish() })) })
  .transform((rule) => rule.required_status_checks.map((check) => required(check.context, check.integration_id)));

const Rule = z.union([
  z.object({ type: z.literal("required_status_checks"), parameters: RequiredByRule }),
  z.object({
    type: z.literal("pull_request"),
    parameters: z.object({ required_review_thread_resolution: z.boolean().optional() }).optional(),
  }),
  z.object({
    type: z.literal("copilot_code_review"),
    parameters: z.object({ review_on_push: z.boolean().optional() }).optional(),
  }),
  // A list of required checks that cannot be read must not pass for a rule of another type.
  z.object({ type: z.string().refine((type) => type !== "required_status_checks") }).transform(() => undefined),
]);

const Branch = z
  .object({
    // All that matters here is optional, so these tell a branch from an empty answer.
    name: z.string(),
    protected: z.boolean(),
    protection: z
      .object({
        required_status_checks: z
          .object({
            enforcement_level: z.string().optional(),
            contexts: z.array(z.string()).default([]),
            checks: z.array(z.object({ context: z.string(), app_id: z.number().nullish() })).default([]),
          })
          .optional(),
      })
      .optional(),
  })
  .transform(({ protection }): RequiredCheck[] => {
    const classic = protection?.required_status_checks;
    if (!classic || classic.enforcement_level === "off") return [];
    const unpinned = classic.contexts.filter((name) => !classic.checks.some((check) => check.context === name));
    return [...classic.checks.map((it) => required(it.context, it.app_id)), ...unpinned.map((name) => required(name))];
  });

/** What a branch demands. However many of these are asked, its rulesets are read once. */
export class BranchRules {
  readonly #github: GitHub;
  readonly #repository: string;
  readonly #branch: string;
  #rules: Promise<z.infer<typeof Rule>[]> | undefined;

  constructor(github: GitHub, repository: string, branch: string) {
    this.#github = github;
    this.#repository = repository;
    this.#branch = branch;
  }

  /** Rulesets and classic protection. The branch itself shows the latter to tokens that are not an admin's. */
  async requiredChecks(): Promise<RequiredCheck[]> {
    const purpose = { to: "read which checks are required", needs: "contents: read" };
    const rules = await this.#rulesets(purpose);
    const classic = await this.#github.get({
      purpose,
      route: "GET /repos/{owner}/{repo}/branches/{branch}",
      parameters: { ...ownerAndRepo(this.#repository), branch: this.#branch },
      schema: Branch,
    });
    return [...rules.flatMap((rule) => (rule?.type === "required_status_checks" ? rule.parameters : [])), ...classic];
  }

  /** "Require conversation resolution", in a ruleset or in classic protection. False if the token may not read the latter. */
  async requiresResolvedThreads(): Promise<boolean> {
    const purpose = { to: "read whether conversations must be resolved", needs: "contents: read" };
    const rules = await this.#rulesets(purpose);
    if (rules.some((it) => it?.type === "pull_request" && it.parameters?.required_review_thread_resolution))
      return true;
    const ref = `ref(qualifiedName: ${JSON.stringify(`refs/heads/${this.#branch}`)})`;
    const Ref = z.object({ refUpdateRule: z.object({ requiresConversationResolution: z.boolean() }).nullable() });
    const answer = await this.#github.query({
      purpose,
      document: repositoryQuery(
        "Protection",
        `${REPOSITORY} { ${ref} { refUpdateRule { requiresConversationResolution } } }`,
      ),
      variables: ownerAndRepo(this.#repository),
      schema: z.object({ repository: z.object({ ref: Ref.nullable() }) }),
      tolerate: ({ type, path }) => type === "FORBIDDEN" && path?.at(-1) === "refUpdateRule",
    });
    return answer.repository.ref?.refUpdateRule?.requiresConversationResolution ?? false;
  }

  async copilotRule(): Promise<CopilotRule> {
    const purpose = { to: "read whether a ruleset asks for Copilot's review", needs: "metadata: read" };
    const rules = (await this.#rulesets(purpose)).filter((rule) => rule?.type === "copilot_code_review");
    if (rules.length === 0) return "never";
    return rules.some((rule) => rule.parameters?.review_on_push) ? "on-push" : "on-opening";
  }

  /** The active rules, from the rulesets of every level. */
  async #rulesets(purpose: Purpose): Promise<z.infer<typeof Rule>[]> {
    this.#rules ??= this.#github.list({
      purpose,
      route: "GET /repos/{owner}/{repo}/rules/branches/{branch}",
      parameters: { ...ownerAndRepo(this.#repository), branch: this.#branch },
      schema: z.array(Rule),
    });
    const rules = await orError(this.#rules);
    if (!(rules instanceof GateError)) return rules;
    if (meansNoRulesets(rules)) return [];
    throw rules;
  }
}

/** An old server lacks the route, and a private repository on a free plan is told to upgrade. */
function meansNoRulesets(error: GateError): boolean {
  return error instanceof GitHubError && (error.status === 404 || /^Upgrade to/i.test(error.detail));
}

/** An id of -1 stands for any app. */
function required(name: string, appId?: number | null): RequiredCheck {
  return { name, appId: appId && appId > 0 ? appId : null };
}
