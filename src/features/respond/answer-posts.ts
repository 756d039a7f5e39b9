import { ANSWERS_MARKER, OUTCOME_LABELS, type Recorded } from "../../model/stored/answers-marker.ts";
import { writeMarker } from "../../model/stored/marker.ts";
import { clip, oneLine, pathAndLine } from "../../model/text/text.ts";
import { codeSpan, WORD_JOINER } from "../../render/escape.ts";
import { safeUrl } from "../../render/inert.ts";
import { postedText } from "../../render/posted.ts";
import { type AuthorAnswer, answerKey } from "./answers-input.ts";

/** The marker repeats this much of a reason, for reports. */
const MAX_RECORDED_REASON = 200;

/** An answer in the conversation, which has to say what it is about. */
export interface Addressed extends AuthorAnswer {
  about: { author: string; path: string | null; line: number | null; url: string };
  /** The commit on which a check is answered. */
  head?: string;
}

export function replyBody(answer: AuthorAnswer): string {
  return signed(paragraphOf(answer, ""), [answer]);
}

export function commentBody(answers: readonly Addressed[]): string {
  return signed(answers.map((answer) => paragraphOf(answer, ` · ${subjectOf(answer)}`)).join("\n\n"), answers);
}

/** One line for the description, where a keyword before a reference to an issue would close it on merge. */
export function directiveText(text: string): string {
  const line = postedLine(text);
  if (!/#|gh-|:\/\//i.test(line)) return line;
  return line.replace(/c(?=lose)|f(?=ix)|r(?=esolve)/gi, `$&${WORD_JOINER}`);
}

function signed(text: string, answers: readonly (AuthorAnswer & Pick<Addressed, "head">)[]): string {
  const recorded = answers.flatMap((answer): Recorded[] => {
    const { id, outcome, commit, head } = answer;
    const reason = clip(postedLine(answer.reason), MAX_RECORDED_REASON);
    return outcome === "seen" ? [] : [{ id, outcome, commit, reason, key: answerKey(answer), head }];
  });
  const prefix = answers[0]?.prefix;
  return `${prefix ? `${postedLine(prefix)} ` : ""}${text}\n\n${writeMarker(ANSWERS_MARKER, recorded)}`;
}

/** The reason starts on a line of its own, so that a list or a code block which opens it is still one. */
function paragraphOf({ outcome, commit, reason }: AuthorAnswer, subject: string): string {
  return `**${OUTCOME_LABELS[outcome]}**${commit ? ` in ${commit}` : ""}${subject}\n\n${postedText(reason)}`;
}

function subjectOf({ id, about: { author, path, line, url } }: Addressed): string {
  const place = path === null ? "" : ` at ${codeSpan(postedLine(pathAndLine(path, line)))}`;
  return `[${id}](${safeUrl(url) ?? ""}) from ${codeSpan(postedLine(author))}${place}`;
}

/** It is escaped as a list item, so that backticks at its start are not taken for a code block. */
function postedLine(text: string): string {
  return oneLine(postedText(`- ${oneLine(text)}`).slice(1));
}
