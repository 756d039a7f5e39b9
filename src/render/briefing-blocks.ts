import type { Briefing, ConversationComment, Directive, Tally } from "../model/report/report.ts";
import { clip, count, oneLine } from "../model/text/text.ts";
import { type Block, type Line, list, section } from "./view.ts";

const MAX_SHOWN = 10;

/** Nothing at all for a pull request that no agent has worked on and where nobody waits for an answer. */
export function briefingBlocks({ comments, directives, tally }: Briefing): Block[] {
  const hasAnswers = tally !== null && tally.fixed + tally.rebutted + tally.deferred > 0;
  return [
    ...section("Comments without an answer", remarks(comments.filter((comment) => comment.awaitsReply))),
    ...section("Directives", remarks(directives.map(withVettedLink))),
    ...tallyBlocks(hasAnswers ? tally : null),
  ];
}

export function tallyBlocks(tally: Tally | null): Block[] {
  if (!tally) return [];
  const { rounds, fixed, rebutted, deferred, remaining, humanThreadsOpen } = tally;
  const people = count(humanThreadsOpen, "person's thread", "people's threads");
  const line = `${count(rounds, "round")}: ${fixed} fixed, ${rebutted} rebutted, ${deferred} deferred, ${remaining} remaining, ${people} still open.`;
  return section("Tally", [{ type: "text", line }]);
}

function remarks(items: readonly (ConversationComment | Directive)[]): Block[] {
  const lines = items
    .slice(-MAX_SHOWN)
    .map(
      ({ id, author, trusted, text, url }): Line => [
        { text: id, style: "code", href: url },
        ` ${author}${trusted === false ? " (not trusted)" : ""}: ${clip(oneLine(text), 160)}`,
      ],
    );
  const left = items.length - MAX_SHOWN;
  return list(left > 0 ? [...lines, `The report lists ${left} more.`] : lines);
}

/** A line that someone typed into the description can link anywhere. */
function withVettedLink(directive: Directive): Directive {
  return directive.trusted === false ? { ...directive, url: null } : directive;
}
