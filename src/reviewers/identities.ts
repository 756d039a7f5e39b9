import { botIdentity, type Reviewer } from "./reviewer.ts";

// Bots whose reviews are not read. Knowing them still makes their threads trusted and keeps their checks out of CI.

export const claude: Reviewer = {
  name: "claude[bot]",
  label: "Claude",
  is: botIdentity(209825114, "claude"),
  appId: 1236702,
  triggers: ["@claude review"],
};

export const qodo: Reviewer = {
  name: "qodo-code-review[bot]",
  label: "Qodo",
  is: botIdentity(151058649, "qodo-code-review", "qodo-merge-pro", "qodo-free-for-open-source-projects"),
  appId: 484649,
  triggers: [],
};

export const devin: Reviewer = {
  name: "devin-ai-integration[bot]",
  label: "Devin",
  is: botIdentity(158243242, "devin-ai-integration"),
  appId: 811515,
  triggers: ["@devin review"],
};

export const sourcery: Reviewer = {
  name: "sourcery-ai[bot]",
  label: "Sourcery",
  is: botIdentity(58596630, "sourcery-ai"),
  appId: 48477,
  triggers: ["@sourcery-ai review"],
};
