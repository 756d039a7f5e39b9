import type { Usage } from "../../command/command.ts";
import { access, expectLogin, policy, policyToken } from "../../command/common-inputs.ts";
import { input } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { policyKeys } from "../../policy/rule-inputs.ts";

/** Whoever starts the server sets what an agent must not: the token, the account and the rules. */
export const MCP_USAGE: Usage = {
  name: "mcp",
  summary: "Serve todo, respond, request_review and rerun_checks to an MCP client, on standard input and output",
  examples: [
    ["mcp", "as a client's command, started in the checkout"],
    ["mcp --repository acme/shop --expect-login shop-agent", "flags hold for every call"],
  ],
  exitCodes: "0 the client has gone, 64 usage",
  inputs: {
    ...access,
    expectLogin,
    checkWorkspace: input(
      kinds.flag,
      "false",
      "Have `todo` stop if the checkout is not the pull request's pushed head.",
    ),
    policy,
    policyToken,
    ...policyKeys,
  },
};
