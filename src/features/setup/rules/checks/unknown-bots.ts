import { type Account, fullLogin, isSameAccount } from "../../../../model/snapshot/account.ts";
import { POLICY_PATHS } from "../../../../model/snapshot/repository-files.ts";
import type { Snapshot } from "../../../../model/snapshot/snapshot.ts";
import { count } from "../../../../model/text/text.ts";
import type { Policy } from "../../../../policy/policy.ts";
import { sharesAccount } from "../../../../reviewers/described.ts";
import { allBots } from "../../../../reviewers/named.ts";
import { isAmong } from "../../../../reviewers/registry.ts";
import type { Reviewer } from "../../../../reviewers/reviewer.ts";
import { type Observation, pasteable, warn } from "../observation.ts";

/** Linters and code scanning open threads under these accounts, and there is no review to wait for. */
const NO_REVIEWERS = ["github-actions[bot]", "github-advanced-security[bot]"];

/** The bots that review here, and whose reviews the gate cannot read. `named` are the reviewers that it waits for. */
export function undescribedBots(
  policy: Policy,
  named: readonly Reviewer[],
  snapshots: readonly Snapshot[],
): Observation[] {
  const readable = allBots(policy.bots);
  const countsByApproval = (account: Account): boolean =>
    named.some((reviewer) => reviewer.is(account)) &&
    snapshots.some(({ reviews }) => reviews.some((it) => it.state === "approved" && isSameAccount(it.author, account)));
  const accounts = new Map(snapshots.flatMap(reviewingBots).map((account) => [account.login, account]));
  return [...accounts.values()]
    .filter((account) => !isAmong(account, [...NO_REVIEWERS, ...policy.ignoreAuthors]))
    .filter((account) => !readable.some((bot) => bot.is(account)) && !countsByApproval(account))
    .map((account) => {
      const reviewed = snapshots.filter((it) => reviewingBots(it).some((bot) => isSameAccount(bot, account)));
      return warn(
        `${fullLogin(account)} reviewed ${reviewed.length} of ${count(snapshots.length, "recent pull request")}, and the gate cannot tell when it has finished. Describe it, or list it in ignore-authors if its threads need not block.`,
        startOfDescription(account, reviewed),
      );
    });
}

/** The workflows whose review cannot be told from what any other workflow posts. */
export function indistinctWorkflows(named: readonly Reviewer[]): Observation[] {
  const descriptions = new Set(named.flatMap(({ description }) => description ?? []));
  return [...descriptions]
    .filter((bot) => sharesAccount(bot) && bot.reviewed.length === 0)
    .map(({ name, account }) =>
      warn(
        `${name} posts as ${fullLogin(account)}, like every workflow, so what another one posts during its run is taken for its review.`,
        pasteable(`Complete this under ${name} in the policy file:`, "reviewed: # words that only its review says"),
      ),
    );
}

/** A bare approval is left out, since bots that merge give those. */
function reviewingBots({ reviews, threads, author }: Snapshot): Account[] {
  const written = reviews.filter(({ state, body }) => state !== "approved" && body.trim() !== "");
  return [...written, ...threads.map(({ opening }) => opening)]
    .map((post) => post.author)
    .filter((account) => account.kind === "bot" && !isSameAccount(account, author));
}

/** `reviewed` is left empty, which is a mistake in the policy until someone has filled it in. */
function startOfDescription(account: Account, reviewed: readonly Snapshot[]): string {
  const name = account.login.toLowerCase().slice(0, 40);
  const checks = reviewed
    .flatMap(({ checks }) => checks?.checkRuns ?? [])
    .filter(({ app }) => app?.slug === account.login);
  const checkNames = [...new Set(checks.map((check) => check.name))].slice(0, 3);
  return pasteable(
    `Complete this in ${POLICY_PATHS[0]}, and add ${name} to reviewers:`,
    "bots:",
    `  ${name}:`,
    `    account: ${fullLogin(account)}`,
    ...checkNames.map((check) => `    # check: ${JSON.stringify(check)}`),
    "    reviewed: # words that each of its finished reviews says",
  );
}
