import {
  type DirectiveLine,
  directiveId,
  directivesIn,
  editDirectives,
} from "../../../model/stored/directives-section.ts";
import type { DirectiveSource } from "../../../verdict/conversation/directives.ts";

/** What one answer does to the directives, on the word of one trusted remark. */
export interface DirectiveChange {
  source: DirectiveSource;
  /** Text that is fit to post. */
  give: string | undefined;
  /** An id. */
  lift: string | undefined;
}

/** People outrank bots. */
export function outranks(a: Pick<DirectiveSource, "authorKind">, b: Pick<DirectiveSource, "authorKind">): boolean {
  return a.authorKind === "human" && b.authorKind === "bot";
}

export function findDirective(description: string, id: string): DirectiveLine | undefined {
  return directivesIn(description).find(({ text }) => directiveId(text) === id);
}

/** Applying the same changes again changes nothing. */
export function applyChanges(description: string, changes: readonly DirectiveChange[]): string {
  return changes.reduce(applyChange, description);
}

function applyChange(description: string, { source, give, lift }: DirectiveChange): string {
  const standing = give === undefined ? undefined : findDirective(description, directiveId(give));
  // A person who repeats a bot's directive makes it theirs, so that a bot can no longer lift it.
  const added = give !== undefined && (!standing || outranks(source, standing)) ? [{ ...source, text: give }] : [];
  const ended = [lift, ...added.map(({ text }) => directiveId(text))];
  return editDirectives(
    description,
    added,
    (line) => ended.includes(directiveId(line.text)) && !outranks(line, source),
  );
}
