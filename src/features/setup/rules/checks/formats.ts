import { listed } from "../../../../model/text/text.ts";
import { botsInUse, isOfBot } from "../bot-history.ts";
import { gatePolicy, type SetupFacts } from "../facts.ts";
import { fail, type Observation, ok, pasteable, unknown, unread } from "../observation.ts";
import { requiredHistories } from "./reviewers.ts";

export function checkFormats(facts: SetupFacts): Observation[] {
  const { recent, repository } = facts;
  const policy = gatePolicy(facts, "reviewers");
  const required = typeof policy === "string" ? [] : requiredHistories(policy, facts).filter(isOfBot);
  const bots = [...new Set([...facts.bots, ...required])];
  // Some bots' accounts also work as coding agents, and what those write is no review.
  const reviewing = bots.filter((bot) => bot.reviewed > 0 || required.includes(bot));
  const failures = reviewing.flatMap(({ reviewer, unreadable }) => {
    const [first] = unreadable;
    if (first === undefined) return [];
    return fail(
      `A review by ${reviewer.label} could not be read, on ${listed(
        unreadable.map((it) => `#${it}`),
        "and",
        5,
      )}. The gate does not take such a review for a clean one, so a person has to answer or waive it.`,
      pasteable(
        reviewer.description
          ? `Add that review's words to reviewed or refusals, under ${reviewer.label} in the policy file. They are in this snapshot:`
          : "Upgrade review-gate. If that does not help, report it with this snapshot, less any private text in it:",
        `review-gate review-state ${repository}#${first} --save-snapshot snapshot.json`,
      ),
    );
  });
  if (failures.length > 0) return failures;
  if (recent.failures[0]) return unread(recent.failures[0]);
  const labels = botsInUse(bots).map(({ reviewer }) => reviewer.label);
  return [
    labels.length > 0
      ? ok(`Every recent review by ${listed(labels)} could be read.`)
      : unknown("There is no review by a bot to try yet."),
  ];
}
