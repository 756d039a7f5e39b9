import { fullLogin } from "../model/account.ts";
import { parseSlashCommand, type SlashCommand } from "../model/slash-command.ts";
import type { Comment } from "../model/snapshot.ts";
import { isAmong } from "../reviewers/registry.ts";
import type { Case } from "./case.ts";
import { isInOwnWords, isKnownAuthority, isPullRequestAuthor } from "./trust.ts";

export type Posted<Verb extends SlashCommand["verb"]> = Extract<SlashCommand, { verb: Verb }> & { comment: Comment };

/** The comments that can carry a command or a marker, oldest first. Who wrote them is for each rule to weigh. */
export function admissibleComments({ snapshot, policy }: Case): Comment[] {
  return snapshot.comments.filter((comment) => isInOwnWords(comment) && !isAmong(comment.author, policy.ignoreAuthors));
}

export function commandsIn<Verb extends SlashCommand["verb"]>(given: Case, verb: Verb): Posted<Verb>[] {
  const isWanted = (command: SlashCommand | undefined): command is Extract<SlashCommand, { verb: Verb }> =>
    command?.verb === verb;
  return admissibleComments(given).flatMap((comment) => {
    const command = parseSlashCommand(comment.body);
    return isWanted(command) ? [{ ...command, comment }] : [];
  });
}

/** Someone whose command did nothing is waiting for it to work. A later command of any kind ends the notice. */
export function commandNotices(given: Case): string[] {
  const comment = admissibleComments(given).findLast(({ body }) => parseSlashCommand(body));
  const problem = comment && problemWith(comment, given);
  return problem ? [`The last command from ${fullLogin(comment.author)} did nothing: ${problem}.`] : [];
}

function problemWith({ author, body }: Comment, given: Case): string | undefined {
  const command = parseSlashCommand(body);
  if (command?.verb === "invalid") return command.problem;
  if (command?.verb !== "resolve" || isPullRequestAuthor(author, given)) return undefined;
  return isKnownAuthority(author, given) === false ? "it takes the author, or write permission" : undefined;
}
