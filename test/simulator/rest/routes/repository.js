import { found, paged, repositoryJson, route } from "../route.js";

/** The `permission` field predates two of the roles, and only `role_name` shows them. */
const LEGACY_PERMISSIONS = { maintain: "write", triage: "read" };

const pagedVariables = (call, variables) =>
  paged(
    call,
    Object.entries(variables).map(([name, value]) => ({ name, value })),
    "variables",
  );

export const repositoryRoutes = [
  route("GET", null, ({ repository }) => ({ body: { ...repositoryJson(repository), topics: repository.topics } })),

  route("GET /actions/variables", "variables: read", (call) => pagedVariables(call, call.repository.variables)),
  route("GET /actions/organization-variables", "variables: read", (call) =>
    pagedVariables(call, call.repository.organizationVariables),
  ),

  route("GET /collaborators/{login}/permission", null, ({ repository, params: { login } }) => {
    const role = repository.permissionOf(login);
    const permission = LEGACY_PERMISSIONS[role] ?? role;
    return { body: { permission, role_name: role === "none" ? "" : role, user: { login } } };
  }),

  // Each check comes from a ruleset of its own, so that a long list spans pages.
  route("GET /rules/branches/{branch*}", null, (call) => {
    const rules = call.repository.requirementsOf(call.params.branch).ruleset.map(({ context, appId }, index) => ({
      type: "required_status_checks",
      ruleset_id: index + 1,
      parameters: {
        strict_required_status_checks_policy: false,
        required_status_checks: [{ context, integration_id: appId }],
      },
    }));
    return paged(call, [...rules, ...call.repository.rules]);
  }),

  route("GET /branches/{branch*}", "contents: read", ({ repository, params: { branch } }) => {
    const commit = found(repository.findBranch(branch), "Branch not found");
    const { classic, ruleset } = repository.requirementsOf(branch);
    const enabled = classic.length > 0;
    const required = {
      enforcement_level: enabled ? "non_admins" : "off",
      contexts: classic.map(({ context }) => context),
      checks: classic.map(({ context, appId = null }) => ({ context, app_id: appId })),
    };
    return {
      body: {
        name: branch,
        commit: { sha: commit.oid },
        protected: enabled || ruleset.length > 0,
        protection: { enabled, required_status_checks: required },
      },
    };
  }),
];
