import type { Comment } from "../../model/snapshot/snapshot.ts";
import { hasGateMarker } from "../../model/stored/gate-comment.ts";
import { parseSlashCommands, type SlashCommand, type Verb } from "../../model/text/slash-command.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import { isInOwnWords } from "../trust.ts";

export type Posted<V extends Verb> = Extract<SlashCommand, { verb: V }> & { comment: Comment };

/** The comments that can carry a command or a marker, oldest first. Who wrote them is for each rule to weigh. */
export function admissibleComments(context: RuleContext): Comment[] {
  return context.snapshot.comments.filter((comment) => isAdmissible(comment, context));
}

export function isAdmissible(comment: Comment, { policy }: RuleContext): boolean {
  return isInOwnWords(comment) && !hasGateMarker(comment) && !isAmong(comment.author, policy.ignoreAuthors);
}

export function commandsIn<V extends Verb>(context: RuleContext, verb: V): Posted<V>[] {
  const isWanted = (command: SlashCommand): command is Extract<SlashCommand, { verb: V }> => command.verb === verb;
  return admissibleComments(context).flatMap((comment) =>
    parseSlashCommands(comment.body)
      .filter(isWanted)
      .map((command) => ({ ...command, comment })),
  );
}
