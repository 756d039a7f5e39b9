import type { Comment } from "../../model/snapshot/snapshot.ts";
import { hasGateMarker } from "../../model/stored/gate-comment.ts";
import { parseSlashCommands, type SlashCommand, type Verb } from "../../model/text/slash-command.ts";
import { allBots } from "../../reviewers/named.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { BotDescription } from "../../reviewers/reviewer.ts";
import { startsWithTrigger } from "../../reviewers/signals.ts";
import type { RuleContext } from "../context.ts";
import { isInOwnWords } from "../trust.ts";

export type Posted<V extends Verb> = Extract<SlashCommand, { verb: V }> & { comment: Comment };

/** The comments that can carry a command or a marker, oldest first. Who wrote them is for each rule to weigh. */
function admissibleComments(context: RuleContext): Comment[] {
  return context.snapshot.comments.filter((comment) => isAdmissible(comment, context));
}

export function isAdmissible(comment: Comment, { policy }: RuleContext): boolean {
  return isInOwnWords(comment) && !hasGateMarker(comment) && !isAmong(comment.author, policy.ignoreAuthors);
}

/** People ask for the next review and answer the last one in one comment, so a trigger's line is no text before a command. */
export function withoutTriggers(body: string, described: readonly BotDescription[]): string {
  if (!/\/review-gate/i.test(body)) return body;
  const bots = allBots(described);
  return body.replace(/^.+/gm, (line) => (bots.some((bot) => startsWithTrigger(bot, line)) ? "" : line));
}

export function commandsIn<V extends Verb>(context: RuleContext, verb: V): Posted<V>[] {
  const isWanted = (command: SlashCommand): command is Extract<SlashCommand, { verb: V }> => command.verb === verb;
  return admissibleComments(context).flatMap((comment) =>
    parseSlashCommands(withoutTriggers(comment.body, context.policy.bots))
      .filter(isWanted)
      .map((command) => ({ ...command, comment })),
  );
}
