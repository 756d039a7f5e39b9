import { type Input, type Inputs, type Kind, optional, required } from "../model/inputs/input.ts";
import * as kinds from "../model/inputs/kinds.ts";
import { accountNamed } from "../model/snapshot/account.ts";
import { plain } from "../model/text/text.ts";
import { BOT_NAME } from "../reviewers/named.ts";
import { REFUSAL_REASONS, type RefusalReason } from "../reviewers/reading.ts";
import type { BotDescription } from "../reviewers/reviewer.ts";
import { keysOf, type YamlEntry, type YamlReader } from "./yaml-reader.ts";

const ALLOWED = "texts with more than * in them";
const LINES = /[\r\n]/;
const phrases = kinds.listOf(kinds.text("text", `${ALLOWED}, and no {commit}`, /^(?!.*\{commit\}).*[^*\s]/i), LINES);
const phrasesWithCommit = kinds.listOf(
  kinds.text("text", `${ALLOWED}, and {commit} at most once`, /^(?!.*\{commit\}.*\{commit\}).*[^*\s]/i),
  LINES,
);

/** A bare login is refused, because a person can register a bot's name. */
const account: Kind<BotDescription["account"]> = {
  placeholder: "login",
  allowed: "an app as name[bot], or a user as @login",
  schema: kinds.parsedBy((typed) => {
    const login = typed.replace(/^app\/(.+)/i, "$1[bot]");
    return /^(?:@?[\w-]+\[bot\]|@[\w-]+)$/i.test(login) ? accountNamed(login.replace(/^@/, "")) : undefined;
  }),
};

const workflow: Kind<string> = {
  placeholder: "file",
  allowed: "the name of a workflow's file, such as review.yml",
  schema: kinds.parsedBy((typed) => /(?:^|\/)([^/\p{Cc}]+\.ya?ml)$/iu.exec(typed)?.[1]),
};

/** What stands in a description, beside `refusals` and `severities`. */
export const botKeys = {
  account: required(account, "Whose posts and checks count."),
  check: optional(kinds.statusName, "The proof is the account's check or status of this name on the commit."),
  workflow: optional(workflow, "The proof is what the account posted during a successful run of this file."),
  reviewed: optional(phrasesWithCommit, "What the proof must say. A comment must name its commit, at `{commit}`."),
  clean: optional(phrases, "A review that opened no thread and does not say this is one finding."),
  trigger: optional(
    kinds.text("comment", "a comment of one short line", /^[^\p{Cc}]{1,200}$/u),
    "The comment that asks it.",
  ),
};

const refusal = (meaning: string): Input<string[] | undefined> => optional(phrases, `What it says when ${meaning}.`);

export const refusalKeys = {
  limited: refusal("it is out of quota"),
  "too-large": refusal("the change is too large"),
  failed: refusal("it failed"),
  paused: refusal("it has paused"),
  skipped: refusal("it skipped the commit"),
  "nothing-to-review": refusal("there is nothing to review, which passes"),
} satisfies Record<RefusalReason, unknown>;

const level = optional(phrases, "What the first line of such a thread holds.");
export const severityKeys = { nit: level, low: level, medium: level, high: level, critical: level };

/** The value of `bots`. Throws a `PolicyError`. */
export function parseBots(yaml: YamlReader, node: unknown): BotDescription[] {
  const names = new Set<string>();
  return [...yaml.mapping(node, "bots")].map(([name, entry]) => {
    if (!BOT_NAME.test(name)) {
      throw yaml.error(entry.key, `${plain(name) || "this"} cannot name a bot, so use letters, digits and hyphens`);
    }
    if (names.has(name.toLowerCase())) throw yaml.error(entry.key, `${name} is described twice, so remove one`);
    names.add(name.toLowerCase());
    return parseBot(yaml, name, entry);
  });
}

function parseBot(yaml: YamlReader, name: string, { key, value }: YamlEntry): BotDescription {
  const entries = yaml.mapping(value, "a bot", [...keysOf(botKeys), "refusals", "severities"]);
  const { account, check, workflow, reviewed = [], clean = [], trigger } = yaml.filledValues(entries, botKeys);
  if (!account) throw yaml.error(key, `${name} has no account, so add one, such as account: ${name}[bot]`);
  if (check && workflow)
    throw yaml.error(entries.get("workflow")?.key, `${name} has both check and workflow, so remove one`);
  if (!workflow && reviewed.length === 0) {
    throw yaml.error(
      key,
      `nothing could prove that ${name} has finished, so add reviewed, with words that its review says`,
    );
  }
  const table = <I extends Inputs>(field: string, keys: I) =>
    yaml.filledValues(yaml.mapping(entries.get(field)?.value, field, keysOf(keys)), keys);
  const given = table("refusals", refusalKeys);
  const refusals = REFUSAL_REASONS.map((reason) => ({ reason, patterns: given[reason] ?? [] }));
  return {
    name,
    account,
    check,
    workflow,
    reviewed,
    refusals,
    clean,
    severities: table("severities", severityKeys),
    trigger,
  };
}
